import { stripVTControlCharacters } from "node:util";

/** A word, or a number with its decimals. */
const TOKEN = /\d+(?:\.\d+)?|[\p{L}\p{M}]+/gu;

/** Where a space is missing: "RedThanks", "of2", "5red", "97.It". A code such as 5R or r2d2 stays whole. */
const RUN_TOGETHER = /(?<=[a-z]|[a-z\d][.!])(?=[A-Z][a-z])|(?<=[a-zA-Z]{2})(?=\d)|(?<=\d)(?=[a-zA-Z]{2})/g;

/** Takes out colour codes, and parts words that were printed with nothing between them. */
export function tidied(text: string): string {
  return stripVTControlCharacters(text).replaceAll("\r", "").replace(RUN_TOGETHER, " ");
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(TOKEN) ?? [];
}

/** Where a phrase stands whole in a text, in any case and with any spacing. */
export function occurrences(phrase: string, text: string): { start: number; end: number }[] {
  const [first, ...rest] = tidied(phrase).toLowerCase().trim().split(/\s+/);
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
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at, at + 4)];
  const isInNumber = /\d\|(\.\d|,\d{3})|\d(\.\|\d|,\|\d{3})/.test(`${before}|${after}`);
  return isInNumber || (/[\p{L}\d]$/u.test(before) && /^[\p{L}\d]/u.test(after));
}

/** Blanks out the first few occurrences of a phrase. */
export function without(phrase: string, text: string, times = Number.POSITIVE_INFINITY): string {
  let rest = text;
  for (const { start, end } of occurrences(phrase, text).slice(0, times)) {
    rest = rest.slice(0, start) + rest.slice(start, end).replace(/[^\n]/g, " ") + rest.slice(end);
  }
  return rest;
}

/** Blanks out words, each as many times as the list holds it. */
export function withoutWords(words: string[], text: string): string {
  const left = new Bag(words);
  return text.replace(TOKEN, (word) => (left.take(word.toLowerCase()) ? " " : word));
}

/** What every list holds, as often as every list holds it. */
export function common(lists: string[][]): string[] {
  return lists.reduce((shared, list) => {
    const left = new Bag(list);
    return shared.filter((item) => left.take(item));
  });
}

/** Strings, each with its count. */
export class Bag {
  readonly #counts = new Map<string, number>();

  constructor(items: string[]) {
    for (const item of items) this.#counts.set(item, (this.#counts.get(item) ?? 0) + 1);
  }

  take(item: string): boolean {
    const count = this.#counts.get(item) ?? 0;
    if (count > 0) this.#counts.set(item, count - 1);
    return count > 0;
  }
}
