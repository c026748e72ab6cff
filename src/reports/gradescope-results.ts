import { forStudents, type Report, roundPoints } from "../marking/report.ts";
import { count, printable } from "../text.ts";
import { outline, type ShownCriterion } from "./outline.ts";
import { reasonLines } from "./terminal.ts";

/** Gradescope renders output as HTML unless it is told otherwise. */
const asText = (lines: string[]) => ({ output: printable(lines.join("\n")), output_format: "text" });

/** A report as Gradescope's results.json. An open review has no score and no status, and says so. */
export function gradescopeResults(report: Report, passReviews: boolean) {
  const { points, undecided, criteria, notes } = forStudents(report);
  const doubt = passReviews
    ? `The marker was unsure of ${count(undecided, "point")}, and gave you the benefit of the doubt.`
    : `This score is not final: a person has yet to decide on ${count(undecided, "more point")}.`;
  return {
    score: passReviews ? roundPoints(points + undecided) : points,
    ...asText([report.title, ...(undecided > 0 ? [doubt] : []), ...notes]),
    tests: outline(criteria).flatMap(({ entries }) => entries.map((entry) => testOf(entry, passReviews))),
  };
}

/** Gradescope takes no results without a score, so what cannot be opened gets 0 until it is handed in again. */
export function unmarkedResults(problem: string) {
  const lines = [`This submission could not be marked: ${problem}`, "Its score is 0 until you hand it in again."];
  return { score: 0, ...asText(lines), tests: [] };
}

function testOf(entry: ShownCriterion, passReviews: boolean) {
  const { id, title, verdict, points, max } = entry.criterion;
  // Several questions may each have a criterion of one title, such as "Displays the results".
  const name = `${id}: ${title}`;
  const test = { name, visibility: "visible", ...asText(reasonLines(entry, (_format, text) => text)) };
  if (verdict !== "review") {
    return { ...test, score: points, max_score: max, status: verdict === "pass" ? "passed" : "failed" };
  }
  return passReviews
    ? { ...test, name: `${name} (benefit of the doubt)`, score: max, max_score: max, status: "passed" }
    : { ...test, name: `${name} (${count(max, "point")} for a person to decide)` };
}
