import { roundPoints, type Verdict } from "../marking/report.ts";
import { type DecidedCriterion, type Marked, statusOf } from "../results/result.ts";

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
export function histogram(results: Marked[]): Band[] {
  const { max } = results[0];
  const width = [0.5, 1, 2, 5].find((step) => max / step <= 15) ?? 10 * Math.ceil(max / 150);
  return Array.from({ length: Math.floor(max / width) + 1 }, (_, band) => {
    const within = results.filter(({ points }) => Math.floor(points / width) === band);
    const graded = within.filter((result) => statusOf(result) === "graded").length;
    return { from: band * width, graded, review: within.length - graded };
  });
}

export interface Tally {
  id: string;
  title: string;
  students: Record<Verdict, { result: Marked; criterion: DecidedCriterion }[]>;
}

/** For each criterion, in the rubric's order, who got which verdict. */
export function tally(results: Marked[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const result of results) {
    for (const criterion of result.criteria) {
      const { id, title, verdict } = criterion;
      if (!tallies.has(id)) tallies.set(id, { id, title, students: { pass: [], fail: [], review: [] } });
      tallies.get(id)?.students[verdict].push({ result, criterion });
    }
  }
  return [...tallies.values()];
}

export interface Fault {
  criterion: string;
  label: string;
  students: number;
}

/** The checks that cost points, commonest first. */
export function faults(tallies: Tally[]): Fault[] {
  const all = tallies.flatMap(({ id, students }) => {
    const counts = new Map<string, number>();
    for (const { label, verdict } of students.fail.flatMap(({ criterion }) => criterion.checks)) {
      if (verdict === "fail") counts.set(label, (counts.get(label) ?? 0) + 1);
    }
    return [...counts].map(([label, students]) => ({ criterion: id, label, students }));
  });
  return all.sort((one, other) => other.students - one.students);
}
