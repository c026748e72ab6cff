import type { SourceText } from "../../cohort/marked-class.ts";
import type { CriterionResult, Report } from "../../marking/report.ts";
import { highlight } from "../../reports/views/highlight.ts";
import { isMarked } from "../../results/result.ts";
import { runAfterInput } from "../after-input.ts";
import type { Work } from "../protocol.ts";

export interface Place {
  file: string;
  line: number;
}

/** A shorter string, such as "is", is found in too much output to tell which line printed it. */
const SHORTEST_TELLING_STRING = 4;

/** The file to show for a criterion, and its lines in question: those that the marker names, or that print what it read. */
export function inQuestion({ result, sources }: Work, criterion?: CriterionResult): { file?: string; places: Place[] } {
  const evidence = (criterion?.checks ?? []).flatMap(
    ({ verdict, evidence }) => (verdict !== "skipped" && evidence) || [],
  );
  const named = evidence.flatMap(({ source }) => (source ? { file: source.file, line: source.line } : []));
  const answeredBy = isMarked(result) ? result.answeredBy : {};
  const answer = criterion && fileThatAnswers(criterion, result.criteria, answeredBy);
  const printed = evidence.map(({ printed = "" }) => printed).join("\n");
  const runs = evidence.map((each) => runAfterInput(each) ?? "").join("\n");
  const printing = (text: string, files: SourceText[]) => files.flatMap((source) => linesThatPrint(text, source));

  const own = sources.filter(({ path }) => path === answer);
  const likeliest = [named, printing(printed, own), printing(runs, own)].find(({ length }) => length > 0);
  const places = likeliest ?? printing(printed, sources);
  // As in "Look at Q2.java, which has no main method".
  const mentioned = sources.find(({ path }) => evidence.some(({ problem }) => problem?.includes(path)))?.path;
  return { file: places.at(0)?.file ?? answer ?? mentioned ?? Object.values(answeredBy).at(0), places };
}

/** A criterion has its question's title, and `answeredBy` has the ids. Where every question was found, the orders agree. */
function fileThatAnswers(criterion: CriterionResult, all: CriterionResult[], answeredBy: Report["answeredBy"]) {
  const titles = [...new Set(all.flatMap(({ question }) => question ?? []))];
  const answers = Object.entries(answeredBy);
  const byId = answers.find(([question]) => criterion.id.startsWith(`${question}.`));
  const byOrder = titles.length === answers.length ? answers[titles.indexOf(criterion.question ?? "")] : undefined;
  return (byId ?? byOrder)?.[1];
}

function linesThatPrint(printed: string, { path, text }: SourceText): Place[] {
  if (printed.trim() === "") return [];
  return highlight(text).flatMap((pieces, at) => {
    const strings = pieces.filter(({ kind }) => kind === "string").map(({ text }) => text.slice(1, -1));
    // What stands between escapes and format specifiers is printed as it is.
    const parts = strings.flatMap((string) => string.split(/\\.|%[-\d.,]*[a-z]/)).map((part) => part.trim());
    const telling = parts.filter(({ length }) => length >= SHORTEST_TELLING_STRING);
    return telling.length > 0 && telling.every((part) => printed.includes(part)) ? { file: path, line: at + 1 } : [];
  });
}
