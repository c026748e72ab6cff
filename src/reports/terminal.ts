import type { CriterionResult, Evidence, Report, Verdict } from "../marking/report.ts";
import { count, printable } from "../text.ts";

export type Paint = (format: "bold" | "dim" | "green" | "red" | "yellow", text: string) => string;

const COLOURS = { pass: "green", fail: "red", review: "yellow" } as const;

/** A report for the student: each criterion with its points, and the evidence where any were lost. */
export function reportAsText(report: Report, paint: Paint): string {
  const width = Math.max(...report.criteria.map(({ id }) => id.length));
  const tally = (verdict: Verdict) => report.criteria.filter((criterion) => criterion.verdict === verdict).length;
  const waiting = report.undecided > 0 ? ` ${count(report.undecided, "more point")} for a person to decide.` : "";
  return [
    paint("bold", oneLine(`${report.title}: ${report.student}`)),
    "",
    ...report.criteria.map(withoutRepeats).flatMap((criterion) => criterionLines(criterion, width, paint)),
    "",
    ...report.notes.map((note) => `Note: ${oneLine(note)}`),
    paint(
      "bold",
      `${report.points} of ${report.max} points: ${tally("pass")} passed, ${tally("fail")} failed.${waiting}`,
    ),
    "",
  ].join("\n");
}

/** A program that does not compile fails criterion after criterion for one reason. That is shown once. */
function withoutRepeats(criterion: CriterionResult, at: number, all: CriterionResult[]): CriterionResult {
  const isRepeat = at > 0 && JSON.stringify(criterion.checks) === JSON.stringify(all[at - 1].checks);
  if (criterion.verdict === "pass" || !isRepeat) return criterion;
  return { ...criterion, title: `${criterion.title} (for the same reason)`, checks: [] };
}

function criterionLines(
  { id, title, verdict, points, max, checks }: CriterionResult,
  width: number,
  paint: Paint,
): string[] {
  const score = `${verdict === "review" ? "?" : points}/${max}`;
  const heading = `${paint(COLOURS[verdict], verdict.padEnd(6))} ${score.padStart(8)}  ${oneLine(id.padEnd(width))}  ${oneLine(title)}`;
  const details = checks.flatMap(({ label, verdict, evidence }) => {
    if (!evidence || verdict === "skipped") return [];
    const rows = evidenceRows(evidence).map(([name, text]) => {
      return `      ${paint("dim", name.padEnd(9))} ${printable(text).replaceAll("\n", `\n${" ".repeat(16)}`)}`;
    });
    return [`    ${paint(COLOURS[verdict], verdict === "fail" ? "failed:" : "unsure:")} ${oneLine(label)}`, ...rows];
  });
  return [heading, ...details];
}

function evidenceRows({ input, expected, printed, problem, source, hint }: Evidence): [string, string][] {
  const at = source && `${source.file}:${source.line}  ${source.text}`;
  const rows = Object.entries({ input, expected, printed, problem, at, hint });
  return rows.filter((row): row is [string, string] => row[1] !== undefined);
}

function oneLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}
