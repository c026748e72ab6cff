import type { Evidence, Report, Verdict } from "../marking/report.ts";
import { count, printable } from "../text.ts";
import { outline, type ShownCheck, type ShownCriterion } from "./outline.ts";
import { endOf, shorten } from "./shorten.ts";

export type Paint = (format: "bold" | "dim" | "green" | "red" | "yellow", text: string) => string;

const COLOURS = { pass: "green", fail: "red", review: "yellow" } as const;

/** Each criterion with its points, and the evidence where any were lost. For a student, pass `forStudents(report)`. */
export function reportAsText(report: Report, paint: Paint): string {
  const width = Math.max(...report.criteria.map(({ id }) => id.length));
  const tally = (verdict: Verdict) => report.criteria.filter((criterion) => criterion.verdict === verdict).length;
  const waiting = report.undecided > 0 ? ` ${count(report.undecided, "more point")} for a person to decide.` : "";
  return [
    paint("bold", oneLine(`${report.title}: ${report.student}`)),
    "",
    ...outline(report.criteria).flatMap(({ heading, entries }) => [
      ...(heading ? [paint("bold", oneLine(heading))] : []),
      ...entries.flatMap((entry) => entryLines(entry, width, paint)),
      "",
    ]),
    ...report.notes.map((note) => `Note: ${oneLine(note)}`),
    paint(
      "bold",
      `${report.points} of ${report.max} points: ${tally("pass")} passed, ${tally("fail")} failed.${waiting}`,
    ),
    "",
  ].join("\n");
}

function entryLines(entry: ShownCriterion, width: number, paint: Paint): string[] {
  const { id, title, verdict, points, max } = entry.criterion;
  const score = `${verdict === "review" ? "?" : points}/${max}`;
  return [
    `${paint(COLOURS[verdict], verdict.padEnd(6))} ${score.padStart(8)}  ${oneLine(id.padEnd(width))}  ${oneLine(title)}`,
    ...reasonLines(entry, paint).map((line) => `    ${line}`),
  ];
}

/** Why a criterion did not pass, a line at a time. */
export function reasonLines({ criterion, shown, causesUnder, untried }: ShownCriterion, paint: Paint): string[] {
  const { verdict, hidden, checks } = criterion;
  const asides = [
    ...causesUnder.map((earlier) => `${shown.length > 0 ? "also " : ""}for the reason under ${earlier}`),
    ...(untried.length > 0 ? [`not tried, because of another fault: ${untried.join("; ")}`] : []),
    ...(hidden && verdict !== "pass" && checks.length === 0 ? ["its cases are hidden"] : []),
  ];
  return [
    ...shown.flatMap((check) => checkLines(check, paint)),
    ...asides.map((aside) => paint("dim", oneLine(aside))),
  ];
}

function checkLines({ label, verdict, evidence = {}, isSameRun }: ShownCheck, paint: Paint): string[] {
  const rows = evidenceRows(evidence).flatMap(([name, text]) => {
    const lines = printable(shorten(text.replace(/\n+$/, ""))).split("\n");
    return lines.map((line, at) => `  ${paint("dim", (at === 0 ? name : "").padEnd(9))} ${line}`);
  });
  const heading = verdict === "fail" ? paint("red", "failed:") : paint("yellow", "unsure:");
  return [`${heading} ${oneLine(label)}${isSameRun ? paint("dim", " (in the same run)") : ""}`, ...rows];
}

function evidenceRows({ input, expected, printed, problem, source, hint, terminal }: Evidence): [string, string][] {
  const at = source && `${source.file}:${source.line}  ${source.text}`;
  // A student can repeat the whole run from its input, so it is printed only in place of an excerpt.
  const run = printed === undefined && !source ? terminal?.map(({ text }) => text).join("") : undefined;
  // What was read without a run, such as a comment, was not printed.
  const output = input === undefined ? { seen: printed } : { printed };
  const rows = Object.entries({ input, expected, ...output, run: run && endOf(run), problem, at, hint });
  return rows.filter((row): row is [string, string] => row[1] !== undefined);
}

function oneLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}
