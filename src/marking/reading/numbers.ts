import { NUMBER, numberKeys } from "./number-keys.ts";
import type { Reply } from "./reply.ts";
import { Bag } from "./words.ts";

export interface PrintedNumber {
  value: number;
  /** As printed: "1,234.50". */
  text: string;
  /** The text since the number or full stop before it, or else the heading above it. In lower case. */
  before: string;
  /** The text up to the next number or full stop. In lower case. */
  after: string;
  /** The whole line that it stands in, in lower case. */
  line: string;
}

const FULL_STOP = /(?<![.])[.!?](?:\s|$)/;

/** The numbers that depend on the input, each with the words that label it. */
export function numbersIn(reply: Reply): PrintedNumber[] {
  const constants = new Bag(reply.background.numbers);
  const numbers: PrintedNumber[] = [];
  let label = "";
  for (const { text, isConstant } of reply.lines) {
    const line = text.toLowerCase();
    const gaps = text.split(NUMBER).map((gap) => gap.toLowerCase().split(FULL_STOP));
    const keys = numberKeys(text);
    for (const [at, printed] of (text.match(NUMBER) ?? []).entries()) {
      // With no words of its own, a number shares the label of its sum ("Total = 5 + 2 = 7") or its heading.
      const gap = gaps[at].at(-1) ?? "";
      if (/\p{L}{2}/u.test(gap) || (at === 0 && /\p{L}{2}/u.test(line))) label = gap;
      if (isConstant || constants.take(keys[at])) continue;
      const value = Number(/,\d\d$/.test(printed) ? printed.replace(",", ".") : printed.replaceAll(",", ""));
      numbers.push({ value, text: printed, before: label, after: gaps[at + 1][0], line });
    }
    if (gaps.length === 1 && /\p{L}/u.test(line)) label = line;
  }
  return numbers;
}

/** The words that say what a number is: those before it in its clause, or else those after it. */
export function labelOf({ before, after }: PrintedNumber): string {
  const clauseBefore = before.split(/[,;]|\band\b/).at(-1) ?? "";
  return /\p{L}{2}/u.test(clauseBefore) ? clauseBefore : after.split(/[,;]|\band\b/)[0];
}
