import { charactersOf } from "./characters.ts";
import { addsUb, encodeCharacters, ruleFor, type UbbiRule } from "./rules.ts";

/** One character of a translation, with the `ub` before it ("" if none) and the rule that decided. */
export interface UbbiPiece {
  ub: string;
  character: string;
  rule: UbbiRule;
}

/** The translation piece by piece: joined, the pieces are `encodeUbbi(text)`. */
export function explainUbbi(text: string): UbbiPiece[] {
  return [...text.matchAll(/(\s)|\S+/g)].flatMap(([word, space]) =>
    space ? [{ ub: "", character: space, rule: "non-vowel" }] : explainWord(charactersOf(word)),
  );
}

function explainWord(word: string[]): UbbiPiece[] {
  return encodeCharacters(word).map((encoded, at) => {
    const rule = ruleFor(word, at);
    const ub = addsUb(rule) ? encoded.slice(0, 2) : "";
    return { ub, character: encoded.slice(ub.length), rule };
  });
}
