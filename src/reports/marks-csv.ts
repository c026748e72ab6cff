import { gradeOf, isMarked, openReviews, type Result, statusOf } from "../results/result.ts";
import { printable } from "../text.ts";
import { spreadsheet } from "./csv.ts";

/** A row for each student and a column for each criterion. */
export function marksCsv(results: Result[]): string {
  const criteria = results.find(isMarked)?.criteria.map(({ id }) => id) ?? [];
  const header = ["student", "id", "grade", "max", "status", "late", ...criteria, "reason"];
  const rows = results.map((result) => {
    const points = new Map(result.criteria.map((one) => [one.id, one.verdict === "review" ? "review" : one.points]));
    return [
      printable(result.student),
      result.id,
      gradeOf(result),
      result.max,
      statusOf(result),
      result.late ? "late" : "",
      ...criteria.map((id) => points.get(id)),
      printable(whyNoGrade(result)),
    ];
  });
  return spreadsheet([header, ...rows]);
}

function whyNoGrade(result: Result): string {
  if (!isMarked(result)) return result.problem;
  const open = openReviews(result).map(({ id }) => id);
  return open.length > 0 ? `Waits for a decision on ${open.join(", ")}.` : "";
}
