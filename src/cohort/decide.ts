import { Failure } from "../failure.ts";
import type { Result } from "../results/result.ts";
import { applyDecisions } from "./decisions/apply.ts";
import { commentedLine, subjectKey } from "./decisions/decision.ts";
import { DecisionStore } from "./decisions/store.ts";
import type { OutFolder } from "./out-folder.ts";

export interface Decided {
  results: Result[];
  applied: number;
  warnings: string[];
  /** The row of decisions.csv that settles a review. */
  rowOf(id: string, criterion: string): number | undefined;
}

/** Stops a run once, to say what decisions.csv had lost and has been given back. */
export class DecisionsRestored extends Failure {
  constructor(readonly repair: string) {
    super(`${repair}\nThen run this again.`);
  }
}

/** Gives a person the last word: applies decisions.csv, and adds a row to it for each review that has none. */
export function decide(results: Result[], out: OutFolder, passReviews: boolean): Decided {
  const store = new DecisionStore(out, results);
  const { entries, warnings, repair, deletions = [] } = store.read();
  if (repair) throw new DecisionsRestored(repair);
  const rows = store.rowNumbers();
  const all = [...entries.values()].flatMap((ofStudent) => [...ofStudent]);
  return {
    results: results.map((result) => applyDecisions(result, entries.get(result.id), passReviews)),
    applied: all.filter(([subject, { points }]) => points !== null || commentedLine(subject)).length,
    warnings: [...deletions, ...warnings],
    rowOf: (id, criterion) => rows.get(subjectKey(id, criterion)),
  };
}
