// Templates for computed text: a line with a hole where the text stood, which can be laid over other cases' lines.
import type { Line } from "./reply.ts";

const HOLE = "\u0001";
/** A place for a number, or for another of the case's texts. */
const ANYTHING = "\u0002";
const ECHO = "\u0003";
// biome-ignore lint/suspicious/noControlCharactersInRegex: the marks above, which no printed line is meant to hold.
const GAP = /([\u0001-\u0003])/;

/** Where a text stands in a line, in any letter case. */
export function indexesOf(text: string, line: string): number[] {
  const [part, whole] = [text.toLowerCase(), line.toLowerCase()];
  const indexes: number[] = [];
  if (part === "" || whole.length !== line.length) return indexes;
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) indexes.push(at);
  return indexes;
}

/** Whether the characters on both sides of an index belong to one word or one number. */
export function isMidWord(line: string, index: number): boolean {
  return /^(\p{L}\p{Ll}|\p{Lu}\p{Lu}|\d\d)$/u.test(line.slice(Math.max(0, index - 1), index + 1));
}

/** Where a text stands in a line in its own letter case, and not within a longer word or number. */
export function exactIndexesOf(text: string, line: string): number[] {
  return indexesOf(text, line).filter(
    (at) => line.startsWith(text, at) && !isMidWord(line, at) && !isMidWord(line, at + text.length),
  );
}

/** "Robin stays in Montreal for 11 years" gives "(anything) stays in (hole) for (anything) years" for the city. */
export function templateAt(line: string, start: number, end: number, given: string[], others: string[]): string {
  const general = (part: string) => {
    let rest = part;
    for (const typed of given) rest = replaced(rest, typed, ECHO, false);
    for (const other of others) rest = replaced(rest, other, ANYTHING, other.length > 3);
    return rest.replace(/\d+(\.\d+)?/g, ANYTHING);
  };
  return general(line.slice(0, start)) + HOLE + general(line.slice(end));
}

function replaced(line: string, text: string, mark: string, mayBeMidWord: boolean): string {
  const isWhole = (at: number) => !isMidWord(line, at) && (mayBeMidWord || !isMidWord(line, at + text.length));
  let rest = line;
  let limit = line.length;
  for (const at of indexesOf(text, line).filter(isWhole).reverse()) {
    if (at + text.length > limit) continue;
    rest = rest.slice(0, at) + mark + rest.slice(at + text.length);
    limit = at;
  }
  return rest;
}

/** What a line has in a template's hole. */
export interface PlacedText {
  text: string;
  line: Line;
  start: number;
  end: number;
}

/** A function that lays a template over a line, if it fits. Each gap is as short as it can be. */
export function fitting(template: string): (line: Line, given: string[]) => PlacedText | undefined {
  const [first, ...rest] = template.split(GAP);
  return (line, given) => {
    const { text } = line;
    if (!text.startsWith(first) || !text.endsWith(rest[rest.length - 1])) return undefined;
    let placed: PlacedText | undefined;
    let at = first.length;
    for (let part = 0; part < rest.length; part += 2) {
      const [gap, fixed] = [rest[part], rest[part + 1]];
      const echo = gap === ECHO ? given.find((typed) => indexesOf(typed, text).includes(at)) : undefined;
      const from = at + (echo?.length ?? 1);
      const end =
        part + 2 === rest.length ? text.length - fixed.length : fixed ? text.indexOf(fixed, from) : wordEnd(text, from);
      if (end < from) return undefined;
      if (gap === HOLE) placed = { text: text.slice(at, end), line, start: at, end };
      at = end + fixed.length;
    }
    return placed;
  };
}

/** Two gaps with nothing between them part where a word does: "Montreal11". */
function wordEnd(text: string, from: number): number {
  let end = from;
  while (end < text.length && isMidWord(text, end)) end++;
  return end;
}
