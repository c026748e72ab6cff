/** All that the rules need to know about a character. */
export const SPACE = 0;
export const NON_VOWEL = 1;
export const VOWEL = 2;
export const E = 3;

export function kindOf(character: string | undefined): number {
  if (character === undefined || /^\s/.test(character)) return SPACE;
  if (/^[eE]$/.test(character)) return E;
  return /^[aiouAIOU]$/.test(character) ? VOWEL : NON_VOWEL;
}

/** The kinds of a character and of its two neighbours on each side. No rule looks further. */
export type Surroundings = [twoBefore: number, before: number, here: number, after: number, twoAfter: number];

/** Why a character gets `ub` before it (`short-word`, `vowel`), or why it does not. */
export type UbbiRule = "short-word" | "vowel" | "vowel-run" | "final-e" | "non-vowel";

export interface UbbiReading {
  /** The handout does not say which rule wins in `me`. We say `ubmube`; this makes it `ubme`. */
  finalEOutranksShortWord?: boolean;
}

export function ruleFor([twoBefore, before, here, after, twoAfter]: Surroundings, reading: UbbiReading = {}): UbbiRule {
  if (here === SPACE) return "non-vowel";

  const isFirst = before === SPACE;
  const isLast = after === SPACE;
  const isInShortWord = (isFirst && (isLast || twoAfter === SPACE)) || (isLast && twoBefore === SPACE);
  const isFinalE = here === E && isLast;

  if (isInShortWord && !(isFinalE && reading.finalEOutranksShortWord)) return "short-word";
  if (!isVowel(here)) return "non-vowel";
  if (isVowel(before)) return "vowel-run";
  return isFinalE ? "final-e" : "vowel";
}

export function addsUb(rule: UbbiRule): boolean {
  return rule === "short-word" || rule === "vowel";
}

function isVowel(kind: number): boolean {
  return kind === VOWEL || kind === E;
}
