// Cuts a line into words, numbers and marks.
import { stripVTControlCharacters } from "node:util";
import type { NumberFormat } from "./number-formats.ts";

export interface Token {
  kind: "word" | "number" | "mark";
  /** In lower case. */
  text: string;
  /** Set on a number, and on a word that is one, such as "five". */
  value?: number;
  start: number;
  end: number;
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
/** A capital starts a new word, since students leave out spaces: "RedThanks", "WILDCard". */
const WORD = String.raw`NaN|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+(?:['’]t\b)?|\p{Lu}+(?:['’]T\b)?(?!\p{Ll})`;

/** Takes out colour codes and carriage returns, and leaves one space between words. */
export function linesOf(printed: string): string[] {
  const plain = printed.includes("\x1b") ? stripVTControlCharacters(printed) : printed;
  return plain
    .replace(/[ \t\r]{2,}|[\t\r]/g, " ")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A function that cuts lines, and remembers them: a program prints most of its lines again and again. */
export function tokeniser(format: NumberFormat): (line: string) => Token[] {
  const pattern = new RegExp(`(${format.pattern})|(${WORD})|\\S`, "gu");
  const known = new Map<string, Token[]>();
  return (line) => {
    let tokens = known.get(line);
    if (tokens) return tokens;
    tokens = [];
    for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
      const [found, number, word] = match;
      const text = found.toLowerCase();
      const spelt = word ? NUMBER_WORDS.indexOf(text) : -1;
      const value = number ? format.valueOf(number) : spelt >= 0 ? spelt : undefined;
      tokens.push({
        kind: number ? "number" : word ? "word" : "mark",
        text,
        value,
        start: match.index,
        end: pattern.lastIndex,
      });
    }
    known.set(line, tokens);
    return tokens;
  };
}

/** Whether a mark parts one clause from the next. A row of dots only leads the eye from a label to its value. */
export function endsClause(tokens: Token[], at: number): boolean {
  const { kind, text } = tokens[at];
  if (text === ".") return tokens[at - 1]?.text !== "." && tokens[at + 1]?.text !== ".";
  return kind === "mark" && ";!?|".includes(text);
}

/** Where a row of tokens stands in a line. */
export function placesOf(part: Token[], line: Token[]): number[] {
  const places: number[] = [];
  for (let start = 0; part.length > 0 && start + part.length <= line.length; start++) {
    if (part.every(({ text }, at) => line[start + at].text === text)) places.push(start);
  }
  return places;
}
