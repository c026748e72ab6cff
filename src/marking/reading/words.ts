// Matches an assignment's words against a program's. The denials are the only words that the engine knows itself.
import { distance } from "fastest-levenshtein";
import type { Token } from "./tokens.ts";

export const DENIAL =
  /\b(?:not?|non(?:e)?|n[ei]{1,2}ther|nor|never|nothing|without|cannot|nope|isnt|arent|doesnt|dont|cant|false|pas|ni|aucune?)\b|[ns]['’`´�]n?t\b|[:=?|] ?n$|[✗✘❌]|\[ \]/i;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\d+(?:\.\d+)?|[\p{L}\p{M}]+/gu) ?? [];
}

/** Whether a printed word is the given one, with any ending: "saved" and "savings" for "save", "point" for "points". A short word starts many others, as "even" does "evenly", so only the usual endings count for it, unless `isStart`. */
export function isFormOf(given: string, printed: string, isStart = given.length > 4): boolean {
  if (given === printed) return true;
  if (given.length < 3 || given[0] !== printed[0]) return false;
  if (printed.startsWith(given)) return isStart || /^.?(s|e?d|ing|er|est)$|^ure$/.test(printed.slice(given.length));
  if (given.length === 3 || !printed.startsWith(given.slice(0, -1))) return false;
  const ending = printed.slice(given.length - 1);
  return { e: /^ings?$/, y: /^ie[sd]$/, s: /^(|e?d|ing)$/ }[given.slice(-1)]?.test(ending) ?? false;
}

/** Whether a printed word is a misspelling of the given one: "yelow", "eigth". */
export function isSlipOf(given: string, printed: string): boolean {
  if (given.length < 4 || given[0] !== printed[0] || Math.abs(given.length - printed.length) > 2) return false;
  const hasSameLetters = [...given].sort().join() === [...printed].sort().join();
  return distance(given, printed) <= (given.length >= 6 || hasSameLetters ? 2 : 1);
}

/** A word or phrase of an assignment, found in a line. */
export interface Mention<Meaning> {
  meaning: Meaning;
  /** The indexes of its first token, and of the one after its last. */
  from: number;
  to: number;
}

/** Finds what an assignment's words and phrases mean in lines. The longest phrase wins, and uses up its words. */
export class Vocabulary<Meaning> {
  readonly #phrases: { meaning: Meaning; parts: Token[]; capital?: string }[];
  readonly #known = new Map<Token[], Mention<Meaning>[]>();

  constructor(
    entries: [meaning: Meaning, phrases: readonly string[]][],
    tokensOf: (line: string) => Token[],
    private readonly areStarts?: true,
  ) {
    this.#phrases = entries
      .flatMap(([meaning, phrases]) =>
        phrases.map((phrase) => ({ meaning, parts: tokensOf(phrase), capital: /^[A-Z]\W?$/.exec(phrase)?.[0][0] })),
      )
      .filter(({ parts }) => parts.length > 0)
      .sort((one, other) => other.parts.length - one.parts.length);
  }

  mentionsIn({ text, tokens }: { text: string; tokens: Token[] }): Mention<Meaning>[] {
    let mentions = this.#known.get(tokens);
    if (mentions) return mentions;
    mentions = [];
    for (let from = 0; from < tokens.length; from++) {
      let longest = from;
      for (const { meaning, parts, capital } of this.#phrases) {
        const to = endOf(parts, tokens, from, this.areStarts);
        // Letter case counts only in a lone capital, which tells grade A from the article.
        if (to === undefined || to < longest || (capital && text[tokens[from].start] !== capital)) continue;
        mentions.push({ meaning, from, to });
        longest = to;
      }
      from = Math.max(from, longest - 1);
    }
    this.#known.set(tokens, mentions);
    return mentions;
  }
}

/** Where a phrase ends if it starts at this token. Marks between its words do not matter: "draw-2", "Draw +2". */
function endOf(parts: Token[], tokens: Token[], from: number, areStarts?: true): number | undefined {
  let at = from;
  for (const part of parts) {
    while (at > from && part.kind !== "mark" && tokens[at]?.kind === "mark" && !".,;".includes(tokens[at].text)) at++;
    const token = tokens[at++];
    if (!token || (part.value === undefined ? !isFormOf(part.text, token.text, areStarts) : part.value !== token.value))
      return;
  }
  return at;
}
