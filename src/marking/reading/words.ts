/** A word, or a number with its decimals. */
const TOKEN = /\d+(?:\.\d+)?|[\p{L}\p{M}]+/gu;

/** Takes out colour codes, and parts words that were printed with nothing between them: "RedThanks". */
export function tidied(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character
  return text.replace(/\x1b\[[\d;]*[a-zA-Z]|\r/g, "").replace(/(?<=[a-z])(?=[A-Z][a-z])/g, " ");
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(TOKEN) ?? [];
}

/** Where a phrase stands whole in a text, in any case and with any spacing. */
export function occurrences(phrase: string, text: string): { start: number; end: number }[] {
  const [first, ...rest] = phrase.toLowerCase().trim().split(/\s+/);
  const lower = text.toLowerCase();
  const found = [];
  for (let start = first ? lower.indexOf(first) : -1; start >= 0; start = lower.indexOf(first, start + 1)) {
    let end = start + first.length;
    const continues = rest.every((word) => {
      const gapStart = end;
      while (/\s/.test(lower[end] ?? "")) end++;
      end += word.length;
      return end - word.length > gapStart && lower.startsWith(word, end - word.length);
    });
    if (continues && !joins(lower, start) && !joins(lower, end)) found.push({ start, end });
  }
  return found;
}

/** Whether the characters on both sides of this place belong to one word or number. */
function joins(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at, at + 2)];
  const isInDecimal = (/\d$/.test(before) && /^\.\d/.test(after)) || (/\d\.$/.test(before) && /^\d/.test(after));
  return isInDecimal || (/[\p{L}\d]$/u.test(before) && /^[\p{L}\d]/u.test(after));
}

/** Blanks out the first few occurrences of a phrase. */
export function without(phrase: string, text: string, times = Number.POSITIVE_INFINITY): string {
  let rest = text;
  for (const { start, end } of occurrences(phrase, text).slice(0, times)) {
    rest = rest.slice(0, start) + rest.slice(start, end).replace(/[^\n]/g, " ") + rest.slice(end);
  }
  return rest;
}

/** Blanks out words, each as many times as the bag holds it. */
export function withoutWords(bag: Bag, text: string): string {
  const left = bag.copy();
  return text.replace(TOKEN, (word) => (left.take(word.toLowerCase()) ? " " : word));
}

/** Strings, each with its count. */
export class Bag {
  #counts = new Map<string, number>();

  /** What every list holds, as often as every list holds it. */
  static commonTo(lists: string[][]): Bag {
    const common = new Bag();
    for (const item of new Set(lists[0])) {
      const least = Math.min(...lists.map((list) => list.filter((each) => each === item).length));
      if (least > 0) common.#counts.set(item, least);
    }
    return common;
  }

  take(item: string): boolean {
    const count = this.#counts.get(item) ?? 0;
    if (count > 0) this.#counts.set(item, count - 1);
    return count > 0;
  }

  copy(): Bag {
    const bag = new Bag();
    bag.#counts = new Map(this.#counts);
    return bag;
  }
}
