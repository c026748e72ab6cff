import { roundPoints, totals } from "../../marking/report.ts";
import { type DecidedCriterion, isMarked, type Regrade, type Result, statusOf } from "../../results/result.ts";
import { ADJUSTMENT, commentedLine, WHOLE_GRADE } from "./decision.ts";
import type { Ruling } from "./read.ts";

/** Gives a person the last word on one student. `entries` are by subject. */
export function applyDecisions(result: Result, entries: Map<string, Ruling> | undefined, passReviews: boolean): Result {
  if (!entries && !(passReviews && statusOf(result) === "review")) return result;
  const criteria = result.criteria.map((criterion) => overrule(criterion, entries?.get(criterion.id), passReviews));
  const judged = isMarked(result) ? { ...result, ...totals(criteria), criteria } : result;

  const wholeGrade = regradeOf(entries?.get(WHOLE_GRADE));
  const adjustment = regradeOf(entries?.get(ADJUSTMENT));
  const comments = [...(entries ?? [])]
    .flatMap(([subject, { comment }]) => {
      const place = commentedLine(subject);
      return place ? { ...place, text: comment } : [];
    })
    .sort((one, other) => one.file.localeCompare(other.file, "en") || one.line - other.line);
  const decided = {
    ...judged,
    ...(wholeGrade && { wholeGrade }),
    ...(wholeGrade && isMarked(result) && { undecided: 0 }),
    ...(comments.length > 0 && { comments }),
  };

  const base = wholeGrade?.points ?? judged.points;
  if (base === null) return decided;
  // An LMS refuses a grade below zero or above its maximum.
  const points = roundPoints(Math.min(Math.max(base + (adjustment?.points ?? 0), 0), result.max ?? base));
  return { ...decided, ...(adjustment && { adjustment }), points };
}

function regradeOf(entry: Ruling | undefined): Regrade | undefined {
  return entry?.points == null ? undefined : { points: entry.points, reason: entry.comment };
}

function overrule(criterion: DecidedCriterion, entry: Ruling | undefined, passReviews: boolean): DecidedCriterion {
  const { verdict: was, max } = criterion;
  if (entry?.points != null) {
    const { points, comment } = entry;
    const verdict = points === max ? "pass" : "fail";
    return { ...criterion, verdict, points, decision: { by: "person", was, comment } };
  }
  if (entry?.outdated) {
    const evidence = { problem: entry.outdated };
    const doubt = { label: "An earlier decision still fits the rubric", verdict: "review", evidence } as const;
    return { ...criterion, verdict: "review", points: 0, checks: [doubt, ...criterion.checks] };
  }
  if (was !== "review" || !passReviews) return criterion;
  return { ...criterion, verdict: "pass", points: max, decision: { by: "benefit of the doubt", was, comment: "" } };
}
