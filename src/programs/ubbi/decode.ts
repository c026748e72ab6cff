import { encodeUbbi } from "./rules.ts";

/** `ub` and a character, once or twice. Whatever is not a to z may belong to the character, as an accent does. */
const LIKE_A_SHORT_WORD = /^(ub)(.[^a-z]*)(?:(ub)(.[^a-z]*))?$/i;

/** Undoes `encodeUbbi`. Where two words encode alike (`as`, `aubs`), the shorter wins. */
export function decodeUbbi(text: string): string {
  return text.replace(/\S+/g, (word) => decodeShortWord(word) ?? decodeLongWord(word));
}

/** Guesses the word of one or two characters, and checks the guess by encoding it. */
function decodeShortWord(word: string): string | undefined {
  const match = LIKE_A_SHORT_WORD.exec(word);
  if (!match) return undefined;
  const [, firstUb, first, secondUb, second] = match;
  const guess = withoutUb(firstUb, first) + (second ? withoutUb(secondUb, second) : "");
  return encodeUbbi(guess) === word ? guess : undefined;
}

function decodeLongWord(word: string): string {
  // Taking the whole run of vowels keeps the word's own "ub" safe: "rubouble" is "rouble".
  return word.replace(/(ub)([aeiou])([aeiou]*)/gi, (_, ub, vowel, run) => withoutUb(ub, vowel) + run);
}

/** `Ub` gives its capital back: Ubapple is Apple. */
function withoutUb(ub: string, character: string): string {
  return ub === "Ub" ? character.toUpperCase() : character;
}
