// Gives each printed number its wording: the words that lead to it, which stay the same from case to case.
import type { Line } from "./reply.ts";
import { endsClause, type Token } from "./tokens.ts";

export interface PlacedNumber {
  value: number;
  token: Token;
  line: Line;
  /** Its place among the numbers of its reply. */
  index: number;
  /** The index of its token in the line. */
  at: number;
  /** "the total price is" for the number in "The total price is $155.95". */
  wording: string;
  /** Numbers with no word between them share a wording. This is its place in that row, from 0. */
  column: number;
}

const LONGEST_WORDING = 4;

export function isEcho({ line, token }: PlacedNumber): boolean {
  return line.echo.includes(token);
}

/** Only a program's `ownWords` make a wording, since the others come from the input. */
export function numbersInLines(lines: Line[], ownWords: Set<string>): PlacedNumber[] {
  const isOwn = ({ text, value }: Token) => text.length > 1 && value === undefined && ownWords.has(text);
  const numbers: PlacedNumber[] = [];
  let above: string[] = [];
  for (const line of lines) {
    const { tokens } = line;
    let words: string[] = [];
    let row: { wording: string; length: number } | undefined;
    const countBefore = numbers.length;
    for (const [at, token] of tokens.entries()) {
      if (token.value !== undefined) {
        if (!row) {
          const after = tokens.slice(at + 1, at + 3).find(isOwn)?.text;
          const wording = words.length > 0 ? words.slice(-LONGEST_WORDING) : after ? ["#", after] : [...above, "\n"];
          row = { wording: wording.join(" "), length: 0 };
        }
        numbers.push({
          value: token.value,
          token,
          line,
          index: numbers.length,
          at,
          wording: row.wording,
          column: row.length++,
        });
        words = [];
      } else if (isOwn(token)) {
        words.push(token.text);
        row = undefined;
      } else if (token.text !== "|" && endsClause(tokens, at) && tokens[at + 1]?.kind === "word") {
        words = [];
      }
    }
    // A label may stand on the line above its value.
    if (words.length > 0) above = numbers.length === countBefore ? words.slice(-LONGEST_WORDING) : [];
  }
  return numbers;
}

/**
 * The slots that items fill, each under several names. Lines come and go between cases, so an item is counted among
 * those of its wording from the first, from the last, and as one of so many.
 */
export function slotsOf<Item>(items: Item[], wordingOf: (item: Item) => string): Map<string, Item> {
  const slots = new Map<string, Item>();
  for (const [wording, alike] of grouped(items, wordingOf)) {
    for (const [at, item] of alike.entries()) {
      slots
        .set(`${wording}|${at}`, item)
        .set(`${wording}|${at - alike.length}`, item)
        .set(`${wording}|${at}/${alike.length}`, item);
    }
  }
  return slots;
}

export function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
