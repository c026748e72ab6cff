import { charactersOf } from "./characters.ts";
import { encodeUbbi } from "./encode.ts";
import { addsUb, kindOf, ruleFor, type UbbiRule } from "./rules.ts";

/** One character of a translation, with the `ub` before it ("" if none) and the rule that decided. */
export interface UbbiPiece {
  ub: string;
  character: string;
  rule: UbbiRule;
}

export const UBBI_RULES: Record<UbbiRule, string> = {
  "short-word": "A word of one or two characters gets ub before each character.",
  vowel: "ub goes before a vowel, or before the first of a run of vowels.",
  "vowel-run": "A vowel that follows a vowel gets no ub of its own.",
  "final-e": "An e that is the word's last character gets no ub.",
  "non-vowel": "Consonants, digits and punctuation get no ub.",
};

/** The translation piece by piece: joined, the pieces are `encodeUbbi(text)`. */
export function explainUbbi(text: string): UbbiPiece[] {
  return Array.from(text.matchAll(/\s|\S+/g), ([word]) => explainWord(word)).flat();
}

function explainWord(word: string): UbbiPiece[] {
  const characters = [...charactersOf(word)];
  const encoded = encodeUbbi(word);
  const kind = (index: number) => kindOf(characters[index]);
  let end = 0;
  const take = (length: number) => {
    end += length;
    return encoded.slice(end - length, end);
  };
  return characters.map((character, at) => {
    const rule = ruleFor([kind(at - 2), kind(at - 1), kind(at), kind(at + 1), kind(at + 2)]);
    return { ub: take(addsUb(rule) ? 2 : 0), character: take(character.length), rule };
  });
}
