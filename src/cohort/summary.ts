import type { Filled } from "../lms/gradebook.ts";
import { isMarked, openReviews, type Result, statusOf } from "../results/result.ts";
import { count, excerpt } from "../text.ts";
import type { Decided } from "./decide.ts";
import { FILES, type OutFolder } from "./out-folder.ts";

const NAME_LENGTH = 80;

const who = (name: string, id: string) => `${excerpt(name, NAME_LENGTH)} (${excerpt(id)})`;

/** A heading with an indented line for each item, or nothing where there are none. */
const list = (heading: string, items: string[]) =>
  items.length > 0 ? [heading, ...items.map((item) => `  ${item}`)] : [];

/** The lines that tell the assistant what was done and what is left for them. */
export function classSummary(out: OutFolder, { results, applied }: Decided, reused: number): string[] {
  const having = (status: string) => results.filter((result) => statusOf(result) === status);
  const waiting = having("review").length;
  const reviews = results.flatMap(openReviews).length;
  const unchanged = reused > 0 ? `, ${reused} unchanged since the last run` : "";
  return [
    `${results[0].title}: ${count(results.length, "submission")}${unchanged}.`,
    `Graded: ${having("graded").length}${applied > 0 ? `, with ${count(applied, "decision")} of yours` : ""}.`,
    ...(waiting > 0
      ? list(`No grade yet: ${count(waiting, "student")} with ${count(reviews, "doubtful verdict")}.`, [
          `Put their points in ${out.path(FILES.decisions)} and run this again, or add --review pass.`,
        ])
      : []),
    ...list(`Not marked, so no grade: ${having("not marked").length}.`, results.flatMap(problemLine)),
  ];
}

function problemLine(result: Result): string[] {
  return isMarked(result) ? [] : [`${who(result.student, result.id)}: ${excerpt(result.problem, 300)}`];
}

export function gradebookSummary(out: OutFolder, filled: Filled, max: number | null): string[] {
  const { graded, column, maximum, kept, withoutRow, withoutSubmission } = filled;
  const scale = maximum === max ? `, out of ${max}` : `, scaled from ${max} points to ${maximum}`;
  const keptLines = (isDisputed: boolean) =>
    kept
      .filter(({ grade }) => (grade !== undefined) === isDisputed)
      .map(
        ({ student, old, grade }) =>
          `${who(student.name, student.id)}: ${excerpt(old)}${isDisputed ? ` stays, where the marker gives ${grade}` : ""}`,
      );
  const names = (students: { name: string; id: string }[]) => students.map(({ name, id }) => who(name, id));
  return [
    `Gradebook: ${out.path(FILES.gradebook)} has ${count(graded, "grade")} in "${excerpt(column, NAME_LENGTH)}"${graded > 0 ? scale : ""}.`,
    ...list("Other grades that were there already, and stay unless you add --overwrite:", keptLines(true)),
    ...list("Grades that were there already, and stay since the marker has none:", keptLines(false)),
    ...list("Submissions that match no row of the gradebook:", names(withoutRow)),
    ...list("Rows of the gradebook that match no submission:", names(withoutSubmission)),
  ];
}
