import { encodeUbbi } from "./encode.ts";

/** Undoes `encodeUbbi`. Where two words encode alike (`as`, `aubs`), the shorter wins. */
export function decodeUbbi(text: string): string {
  // A text uses the same words again and again.
  const known = new Map<string, string>();
  return text.replace(/\S+/g, (word) => {
    const decoded = known.get(word) ?? decodeShortWord(word) ?? decodeLongWord(word);
    if (known.size < 10_000) known.set(word, decoded);
    return decoded;
  });
}

function decodeShortWord(word: string): string | undefined {
  const [, firstUb, first, secondUb, second] = /^(ub)([^a-z]+?|.[^a-z]*?)(?:(ub)(.[^a-z]*))?$/i.exec(word) ?? [];
  if (!first) return undefined;
  const guess = withoutUb(firstUb, first) + (second ? withoutUb(secondUb, second) : "");
  return encodeUbbi(guess) === word ? guess : undefined;
}

function decodeLongWord(word: string): string {
  // Taking the whole run of vowels keeps the word's own "ub" safe: "rubouble" is "rouble".
  return word.replace(/(ub)([aeiou])([aeiou]*)/gi, (_, ub, vowel, run) => withoutUb(ub, vowel) + run);
}

function withoutUb(ub: string, character: string): string {
  return ub === "Ub" ? character.toUpperCase() : character;
}
