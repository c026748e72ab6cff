import type { Reply } from "./reply.ts";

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

/** With thousands commas; with a decimal comma; or plain. A minus sign counts only where it cannot be a dash. */
const NUMBER =
  /(?:(?<![\w.)-])-)?(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|(?<![,\d])\d+,\d\d(?![,\d])|\d+(?:\.\d+)?(?:E-?\d+)?|(?<![\w.])\.\d+)/g;
const FULL_STOP = /(?<![.])[.!?](?:\s|$)/;

/** The numbers in the lines that depend on the input, each with the words that label it. */
export function numbersIn(reply: Reply): PrintedNumber[] {
  let heading = "";
  return reply.lines.flatMap(({ text, isConstant }) => {
    const above = heading;
    if (/\p{L}/u.test(text)) heading = text;
    if (isConstant) return [];
    const gaps = text.split(NUMBER);
    return Array.from(text.matchAll(NUMBER), ([printed], at) => ({
      value: Number(/,\d\d$/.test(printed) ? printed.replace(",", ".") : printed.replaceAll(",", "")),
      text: printed,
      before: (heading === text ? (gaps[at].split(FULL_STOP).at(-1) ?? "") : `${above} ${gaps[at]}`).toLowerCase(),
      after: gaps[at + 1].split(FULL_STOP)[0].toLowerCase(),
      line: text.toLowerCase(),
    }));
  });
}
