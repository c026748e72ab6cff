import { charactersOf } from "./characters.ts";

export const UBBI_RULES = {
  "short-word": "A word of one or two characters gets ub before each character.",
  vowel: "ub goes before a vowel, or before the first of a run of vowels.",
  "vowel-run": "A vowel that follows a vowel gets no ub of its own.",
  "final-e": "An e that is the word's last character gets no ub.",
  "non-vowel": "Consonants, digits and punctuation get no ub.",
};

export type UbbiRule = keyof typeof UBBI_RULES;

export interface UbbiReading {
  /** The handout does not say which rule wins in `me`. We say `ubmube`; this makes it `ubme`. */
  finalEOutranksShortWord?: boolean;
}

const VOWELS = new Set("aeiouAEIOU");

/** Translates text into Ubbi dubbi. White space separates the words, and is kept as it is. */
export function encodeUbbi(text: string, reading: UbbiReading = {}): string {
  return text.replace(/\S+/g, (word) => encodeCharacters(charactersOf(word), reading).join(""));
}

/** Each character of one word, with its `ub` if it gets one: h, e, n give h, ube, n. */
export function encodeCharacters(word: string[], reading: UbbiReading = {}): string[] {
  const inCapitals = isInCapitals(word);
  return word.map((character, at) => {
    if (!addsUb(ruleFor(word, at, reading))) return character;
    if (!isCapital(character)) return `ub${character}`;
    // Among capitals, ub is in capitals too: NASA is NUBASUBA, and NASA's is NUBASUBA's.
    if (inCapitals || isCapital(word[at - 1]) || isCapital(word[at + 1])) return `UB${character}`;
    // A capital on its own moves to the front: Apple is Ubapple.
    return `Ub${smallForm(character)}`;
  });
}

/** The rule that decides whether the character at this place in a word gets `ub`. The first that fits wins. */
export function ruleFor(word: string[], at: number, reading: UbbiReading = {}): UbbiRule {
  const isFinalE = at === word.length - 1 && (word[at] === "e" || word[at] === "E");
  if (word.length <= 2 && !(isFinalE && reading.finalEOutranksShortWord)) return "short-word";
  if (!VOWELS.has(word[at])) return "non-vowel";
  if (at > 0 && VOWELS.has(word[at - 1])) return "vowel-run";
  return isFinalE ? "final-e" : "vowel";
}

export function addsUb(rule: UbbiRule): boolean {
  return rule === "short-word" || rule === "vowel";
}

/** A word is in capitals if it has two or more, and no small letter: `U.S.A.` is, and `I` is not. */
function isInCapitals(word: string[]): boolean {
  return !word.some(isSmall) && word.filter(isCapital).length >= 2;
}

function isCapital(character = ""): boolean {
  return character !== character.toLowerCase() && !isSmall(character);
}

function isSmall(character: string): boolean {
  return character !== character.toUpperCase();
}

/** A few capitals, such as "İ", could not be had back from their small form, so they stay as they are. */
function smallForm(capital: string): string {
  const small = capital.toLowerCase();
  return small.toUpperCase() === capital ? small : capital;
}
