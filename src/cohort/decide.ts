import { totals } from "../marking/report.ts";
import { type DecidedCriterion, isMarked, type Marked, openReviews, type Result } from "../results/result.ts";
import { excerpt } from "../text.ts";
import { DecisionsFile } from "./decisions-file.ts";
import { FILES, type OutFolder } from "./out-folder.ts";
import { type Decision, keyOf, readDecisions, type Versions } from "./read-decisions.ts";

export interface Decided {
  results: Result[];
  applied: number;
  warnings: string[];
  /** The row of decisions.csv that settles a review. */
  rowOf(id: string, criterion: string): number | undefined;
}

/** Gives a person the last word: applies decisions.csv, and adds a row to it for each review that has none. */
export function decide(results: Result[], out: OutFolder, passReviews: boolean): Decided {
  const file = new DecisionsFile(out.read(FILES.decisions));
  const shown = out.recall<Versions>("versions") ?? {};
  const { decisions, warnings } = readDecisions(file, results, shown);
  const marked = results.filter(isMarked);
  const rows = listReviews(file, marked);
  out.write(FILES.decisions, file.toBytes());
  out.remember("versions", { ...shown, ...Object.fromEntries(marked.map(({ id, version }) => [id, version])) });

  const settle = (result: Marked): Marked => {
    const criteria = result.criteria.map((criterion) =>
      overrule(criterion, decisions.get(keyOf(result.id, criterion.id)), passReviews),
    );
    return { ...result, ...totals(criteria), criteria };
  };
  return {
    results: results.map((result) => (isMarked(result) ? settle(result) : result)),
    applied: decisions.size,
    warnings,
    rowOf: (id, criterion) => rows.get(keyOf(id, criterion)),
  };
}

function overrule(criterion: DecidedCriterion, decision: Decision | undefined, passReviews: boolean): DecidedCriterion {
  const { verdict: was, max } = criterion;
  if (decision) {
    const { points, comment } = decision;
    return {
      ...criterion,
      verdict: points === max ? "pass" : "fail",
      points,
      decision: { by: "person", was, comment },
    };
  }
  if (was !== "review" || !passReviews) return criterion;
  return { ...criterion, verdict: "pass", points: max, decision: { by: "benefit of the doubt", was, comment: "" } };
}

/** Returns the row of each review, by `keyOf`. */
function listReviews(file: DecisionsFile, results: Marked[]): Map<string, number> {
  const versions = new Map(results.map(({ id, version }) => [id.toLowerCase(), version]));
  const current = file.rows().filter(({ id, version }) => !version || version === versions.get(id.toLowerCase()));
  const rows = new Map(current.map(({ id, criterion, number }) => [keyOf(id, criterion), number]));
  for (const result of results) {
    const { id, version } = result;
    for (const criterion of openReviews(result)) {
      const key = keyOf(id, criterion.id);
      if (rows.has(key)) continue;
      const student = excerpt(result.student, 200);
      const doubt = doubtOf(criterion);
      rows.set(
        key,
        file.add({ student, id, criterion: criterion.id, max: file.decimal(criterion.max), doubt, version }),
      );
    }
  }
  return rows;
}

function doubtOf({ checks, title }: DecidedCriterion): string {
  const check = checks.find(({ verdict }) => verdict === "review");
  return excerpt(check?.evidence?.problem ?? check?.label ?? title, 200);
}
