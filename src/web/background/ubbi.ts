import { decodeUbbi, encodeUbbi, explainUbbi } from "../../programs/index.ts";
import { quote } from "../../text.ts";
import { shownText } from "../shown-text.ts";
import type { Inputs } from "../tab.ts";

export const MOST_CHARACTERS_EXPLAINED = 300;

/** Runs on to the end of a word, because the rules look at whole words. */
const START = new RegExp(`^.{0,${MOST_CHARACTERS_EXPLAINED}}\\S*`, "su");

export function translateAndExplain({ text, direction }: Inputs) {
  const decoding = direction === "decode";
  if (!decoding && direction !== "encode") return { problem: `${quote(direction)} is neither encode nor decode.` };
  const plain = decoding ? decodeUbbi(text) : text;
  const encoded = encodeUbbi(plain);
  const start = START.exec(plain)?.[0] ?? "";
  const pieces = explainUbbi(start);
  return {
    answer: shownText(decoding ? plain : encoded),
    pieces: pieces.slice(0, MOST_CHARACTERS_EXPLAINED),
    explainedInFull: start === plain && pieces.length <= MOST_CHARACTERS_EXPLAINED,
    followsTheRules: !decoding || encoded === text,
  };
}
