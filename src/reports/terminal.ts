import type { CheckResult, Evidence, Report, Verdict } from "../marking/report.ts";
import { count, printable } from "../text.ts";
import { type Entry, outline } from "./outline.ts";
import { shorten } from "./shorten.ts";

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

function entryLines({ criterion, shown, causesUnder, untried }: Entry, width: number, paint: Paint): string[] {
  const { id, title, verdict, points, max, hidden, checks } = criterion;
  const score = `${verdict === "review" ? "?" : points}/${max}`;
  const asides = [
    ...causesUnder.map((earlier) => `${shown.length > 0 ? "also " : ""}for the reason under ${earlier}`),
    ...untried.map((label) => `not tried, because of another fault: ${label}`),
    ...(hidden && verdict !== "pass" && checks.length === 0 ? ["its cases are hidden"] : []),
  ];
  return [
    `${paint(COLOURS[verdict], verdict.padEnd(6))} ${score.padStart(8)}  ${oneLine(id.padEnd(width))}  ${oneLine(title)}`,
    ...shown.flatMap((check) => checkLines(check, paint)),
    ...asides.map((aside) => `    ${paint("dim", oneLine(aside))}`),
  ];
}

function checkLines({ label, verdict, evidence = {} }: CheckResult, paint: Paint): string[] {
  const rows = evidenceRows(evidence).map(([name, text]) => {
    return `      ${paint("dim", name.padEnd(9))} ${printable(shorten(text)).replaceAll("\n", `\n${" ".repeat(16)}`)}`;
  });
  return [
    `    ${verdict === "fail" ? paint("red", "failed:") : paint("yellow", "unsure:")} ${oneLine(label)}`,
    ...rows,
  ];
}

function evidenceRows({ input, expected, printed, problem, source, hint, terminal }: Evidence): [string, string][] {
  const at = source && `${source.file}:${source.line}  ${source.text}`;
  // A student can repeat the whole run from its input, so it is printed only in place of an excerpt.
  const run = printed === undefined && !source ? terminal?.map(({ text }) => text).join("") : undefined;
  const rows = Object.entries({ input, expected, printed, run: run?.trimEnd() || undefined, problem, at, hint });
  return rows.filter((row): row is [string, string] => row[1] !== undefined);
}

function oneLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}
