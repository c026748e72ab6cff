// The ways to write a number. A program keeps to one, so it is chosen once, from all that the program prints.

export interface NumberFormat {
  pattern: string;
  valueOf(printed: string): number;
}

/** A minus sign counts only where it cannot be a dash. */
const MINUS = String.raw`(?<![\p{L}\d.)-])[-−][$€£]?`;
const THIN_SPACES = String.raw`\u00a0\u202f\u2009'’`;

function format(groupMarks: string, decimalMarks: string, minus = MINUS): NumberFormat {
  const whole = String.raw`(?:\d{1,3}(?:[${groupMarks}]\d{3})+(?!\d)|\d+)`;
  const [groups, decimal] = [new RegExp(`[${groupMarks}$€£]`, "gu"), new RegExp(`[${decimalMarks}]`, "u")];
  return {
    pattern: String.raw`(?:${minus})?(?:${whole}(?:[${decimalMarks}]\d+)?(?:[Ee][-+]?\d+)?|(?<![\p{L}\d.])\.\d+)`,
    valueOf: (printed) => Number(printed.replace(groups, "").replace(decimal, ".").replace("−", "-")),
  };
}

/** The usual one first: 1,234.5; then 1 234,5; 1.234,5; commas that only part a list; and "Total :-5", which is 5. */
const FORMATS = [
  format(`,${THIN_SPACES}`, "."),
  format(` ${THIN_SPACES}`, ",."),
  format(".", ","),
  format(THIN_SPACES, "."),
  format(`,${THIN_SPACES}`, ".", `(?<!:)${MINUS}`),
];

export const [USUAL_FORMAT, , , LIST_FORMAT] = FORMATS;

/** The format in which these texts hold the most of what is wanted of them. So "(18,77)" may be one number or two. */
export function bestFormat(texts: { printed: string; wanted: ((value: number) => boolean)[] }[]): NumberFormat {
  const unclear = texts.filter(({ printed, wanted }) => wanted.length > 0 && /\d(,\d|\D\d{3})|:-/.test(printed));
  let best = { format: USUAL_FORMAT, misses: Number.POSITIVE_INFINITY };
  for (const format of unclear.length > 0 ? FORMATS : []) {
    const pattern = new RegExp(format.pattern, "gu");
    const missed = unclear.flatMap(({ printed, wanted }) => {
      const values = (printed.match(pattern) ?? []).map(format.valueOf);
      return wanted.filter((isIt) => !values.some(isIt));
    });
    if (missed.length < best.misses) best = { format, misses: missed.length };
    if (best.misses === 0) break;
  }
  return best.format;
}
