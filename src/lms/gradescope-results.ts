import { type CheckResult, type CriterionResult, forStudents, type Report, roundPoints } from "../marking/report.ts";
import { count, printable } from "../text.ts";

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
    tests: criteria.map((criterion) => testOf(criterion, passReviews)),
  };
}

/** Gradescope takes no results without a score, so what cannot be opened gets 0 until it is handed in again. */
export function unmarkedResults(problem: string) {
  const lines = [`This submission could not be marked: ${problem}`, "Its score is 0 until you hand it in again."];
  return { score: 0, ...asText(lines), tests: [] };
}

function testOf({ title, verdict, points, max, checks }: CriterionResult, passReviews: boolean) {
  const evidence = checks.filter((check) => check.verdict !== "pass").flatMap(evidenceLines);
  const test = { name: title, visibility: "visible", ...asText(evidence) };
  if (verdict !== "review") {
    return { ...test, score: points, max_score: max, status: verdict === "pass" ? "passed" : "failed" };
  }
  return passReviews
    ? { ...test, name: `${title} (benefit of the doubt)`, score: max, max_score: max, status: "passed" }
    : { ...test, name: `${title} (${count(max, "point")} for a person to decide)` };
}

function evidenceLines({ label, verdict, evidence = {} }: CheckResult): string[] {
  if (verdict === "skipped") return [`Not tried: ${label}`];
  const { input, expected, printed, problem, hint, source } = evidence;
  const line = source && `${source.file}, line ${source.line}: ${source.text}`;
  const fields = { input, expected, printed, problem, source: line, hint };
  const given = Object.entries(fields).filter(([, text]) => text !== undefined);
  return [label, ...given.map(([term, text]) => `  ${term}: ${text?.replaceAll("\n", "\n    ")}`)];
}
