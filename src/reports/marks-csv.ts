import { gradeOf, isMarked, openReviews, type Result, statusOf } from "../results/result.ts";
import { printable } from "../text.ts";
import { spreadsheet } from "./csv.ts";
import { lateness, regrades } from "./remarks.ts";

/** A row for each student and a column for each criterion. */
export function marksCsv(results: Result[]): string {
  const criteria = results.find(isMarked)?.criteria.map(({ id }) => id) ?? [];
  const header = ["student", "id", "grade", "max", "status", "late", ...criteria, "reason"];
  const rows = results.map((result) => {
    const doubt = result.wholeGrade ? "" : "review";
    const points = new Map(result.criteria.map((one) => [one.id, one.verdict === "review" ? doubt : one.points]));
    return [
      printable(result.student),
      result.id,
      gradeOf(result),
      result.max,
      statusOf(result),
      result.late ? "late" : "",
      ...criteria.map((id) => points.get(id)),
      printable(reasonOf(result)),
    ];
  });
  return spreadsheet([header, ...rows]);
}

/** Why there is no grade, or what to know about it. */
function reasonOf(result: Result): string {
  const open = openReviews(result).map(({ id }) => id);
  return [
    ...(isMarked(result) ? [] : [result.problem]),
    ...(open.length > 0 ? [`Waits for a decision on ${open.join(", ")}.`] : []),
    ...(result.lateBy ? [`Handed in ${lateness(result)}.`] : []),
    ...(result.draft ? ["A draft, never submitted for grading."] : []),
    ...regrades(result),
  ].join(" ");
}
