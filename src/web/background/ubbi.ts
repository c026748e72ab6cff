import { decodeUbbi, encodeUbbi, explainUbbi } from "../../programs/index.ts";
import { printout } from "../printout.ts";
import type { Inputs } from "../program.ts";

export const MOST_CHARACTERS_EXPLAINED = 300;

/** Runs on to the end of a word, because the rules look at whole words. */
const START = new RegExp(`^.{0,${MOST_CHARACTERS_EXPLAINED}}\\S*`, "su");

export function translateAndExplain({ text, direction }: Inputs) {
  const decoding = direction === "decode";
  const plain = decoding ? decodeUbbi(text) : text;
  const encoded = encodeUbbi(plain);
  const start = START.exec(plain)?.[0] ?? "";
  const pieces = explainUbbi(start);
  return {
    answer: printout(decoding ? plain : encoded),
    pieces: pieces.slice(0, MOST_CHARACTERS_EXPLAINED),
    explainedInFull: start === plain && pieces.length <= MOST_CHARACTERS_EXPLAINED,
    followsTheRules: !decoding || encoded === text,
  };
}
