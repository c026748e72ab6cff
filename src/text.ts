/** Spells out the characters that a terminal would obey instead of showing. */
export function printable(text: string): string {
  return text.replace(/[^\t\n -~\xa0-\uffff]|[\u202a-\u202e\u2066-\u2069]/g, (control) => {
    return `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** The start of a user's text, short and safe enough for a one-line message. */
export function excerpt(text: string, length = 40): string {
  const start = text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
  return printable(start).replaceAll("\n", "\\n");
}

export function quote(text: string): string {
  return `"${excerpt(text)}"`;
}

/** `count(1, "year")` is "1 year", and `count(0, "year")` is "0 years". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** 1000000 becomes "1,000,000". */
export function withCommas(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A pattern that matches this text and nothing else. */
export function literalPattern(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
