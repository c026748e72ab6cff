import { isRejected, parseSentence, restate, type Stay } from "../../programs/index.ts";
import { parseWholeNumber } from "../../programs/numbers.ts";
import { CURRENT_YEAR } from "../../programs/translate/rules.ts";
import { type ShownText, shownText } from "../shown-text.ts";
import type { Inputs } from "../tab.ts";

export const MOST_SENTENCES_DRAWN = 5;

interface Restated {
  answer?: ShownText;
  /** The first few sentences that could be read, and how many there are in all. */
  stays?: Stay[];
  total?: number;
  yearProblem?: string;
  sentenceProblem?: string;
}

/** Answers each line, as `translate --file` does. */
export function restateEachLine(inputs: Inputs): Restated {
  const year = inputs.year.trim() === "" ? undefined : parseWholeNumber(inputs.year, CURRENT_YEAR);
  if (isRejected(year)) return { yearProblem: year.reason };

  const lines = inputs.sentence.trimEnd().split(/\r\n?|\n/);
  const stays: Stay[] = [];
  const problems: string[] = [];
  lines.forEach((line, at) => {
    if (line.trim() === "") return;
    const stay = parseSentence(line, { year });
    if (!isRejected(stay)) stays.push(stay);
    else problems.push(lines.length > 1 ? `Line ${at + 1}: ${stay.reason}` : stay.reason);
  });
  const others = problems.length > 1 ? ` ${problems.length} lines in all could not be read.` : "";
  return {
    answer: shownText(stays.map(restate).join("\n")),
    stays: stays.slice(0, MOST_SENTENCES_DRAWN),
    total: stays.length,
    sentenceProblem: problems[0]?.concat(others),
  };
}
