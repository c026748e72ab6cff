import { roundPoints, type Verdict } from "../marking/report.ts";
import { type DecidedCriterion, type Marked, type Result, statusOf } from "../results/result.ts";

export function median(values: number[]): number | undefined {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? roundPoints((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2) : undefined;
}

export interface Band {
  from: number;
  graded: number;
  /** Those with an open review, by their points so far. */
  review: number;
}

/** About ten bands of a round width, each from its own mark up to the next band's. */
export function histogram(results: Result[], max: number): Band[] {
  const width = [0.5, 1, 2, 5].find((step) => max / step <= 15) ?? 10 * Math.ceil(max / 150);
  return Array.from({ length: Math.floor(max / width) + 1 }, (_, band) => {
    const within = results.filter(
      ({ points }) => points !== null && Math.floor(Math.min(points, max) / width) === band,
    );
    const graded = within.filter((result) => statusOf(result) === "graded").length;
    return { from: band * width, graded, review: within.length - graded };
  });
}

export interface CriterionTally {
  id: string;
  title: string;
  students: Record<Verdict, { result: Marked; criterion: DecidedCriterion }[]>;
}

/** For each criterion, in the rubric's order, who got which verdict. */
export function tally(results: Marked[]): CriterionTally[] {
  const tallies = new Map<string, CriterionTally>();
  for (const result of results) {
    for (const criterion of result.criteria) {
      const { id, title, verdict } = criterion;
      if (!tallies.has(id)) tallies.set(id, { id, title, students: { pass: [], fail: [], review: [] } });
      tallies.get(id)?.students[verdict].push({ result, criterion });
    }
  }
  return [...tallies.values()];
}

/** The criteria that a student failed, or that a person marked down. One that could not be tried is no fault. */
export function faultsOf({ criteria }: Result): DecidedCriterion[] {
  const wasTried = ({ checks }: DecidedCriterion) => !checks.length || checks.some((c) => c.verdict !== "skipped");
  return criteria.filter((criterion) => criterion.verdict === "fail" && (criterion.decision || wasTried(criterion)));
}

export interface CommonFault {
  id: string;
  title: string;
  students: number;
  /** The check that most of them failed, if they failed any. */
  usual?: { label: string; students: number };
}

export function commonestFaults(results: Marked[]): CommonFault[] {
  const failed = results.flatMap(faultsOf);
  return byFrequency(failed, ({ id }) => id).map((criteria) => {
    const checks = criteria.flatMap(({ checks }) => checks).filter(({ verdict }) => verdict === "fail");
    const [usual] = byFrequency(checks, ({ label }) => label);
    const { id, title } = criteria[0];
    return { id, title, students: criteria.length, usual: usual && { label: usual[0].label, students: usual.length } };
  });
}

/** Groups the items, with the largest group first. */
function byFrequency<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return [...groups.values()].sort((one, other) => other.length - one.length);
}
