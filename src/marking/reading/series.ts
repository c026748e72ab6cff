// Facts about output that grows with the input. Every sample prints its start, so these read the whole reply.
import { IS, requireShape } from "../definition.ts";
import { type Finding, review, worstOf } from "../finding.ts";
import type { Fact } from "./facts.ts";
import { tidied } from "./words.ts";

const ITEM = /(?<![\w-])-\d+(?:\.\d+)?|\d+(?:\.\d+)?|\p{L}+/gu;
const itemsIn = (text: string): string[] => tidied(text).toLowerCase().match(ITEM) ?? [];

/** The reply gives these words or numbers in a row, with any punctuation between them, and no more of their kind. */
export function sequence(items: readonly (string | number)[]): Fact {
  requireShape("sequence", { items }, { items: IS.inputs });
  const wanted = itemsIn(items.join(" "));
  return {
    expected: items.join(" "),
    holdsIn({ exchange }) {
      const typed = itemsIn(exchange.typed.join(" "));
      return standsAlone(wanted, itemsIn(exchange.after), (item, isBefore) => {
        // A heading may end with the input: "Up to 15: 1, 2, …".
        if (/\d/.test(item)) return isBefore && typed.includes(item);
        return !wanted.includes(item) || review(`Is this "${item}" one item too many?`);
      });
    },
  };
}

/** The reply has exactly these lines, one after another. Spaces at their ends do not count. */
export function drawing(lines: readonly string[]): Fact {
  requireShape("drawing", { lines }, { lines: IS.names });
  const wanted = lines.map((line) => line.trimEnd());
  const symbols = new Set(wanted.join(""));
  return {
    expected: wanted.join("\n"),
    holdsIn({ exchange, background }) {
      const printed = exchange.after.split(/\r?\n/).map((line) => line.trimEnd());
      return standsAlone(wanted, printed, (line) => {
        const isPart = line !== "" && [...line].every((symbol) => symbols.has(symbol));
        return !isPart || (background.lines.includes(line) && review("Is the line beside the drawing part of it?"));
      });
    },
  };
}

/** Whether `wanted` stands somewhere in `printed`, with neighbours that are apart from it. */
function standsAlone(
  wanted: string[],
  printed: string[],
  isApart: (neighbour: string, isBefore: boolean) => boolean | Finding,
): boolean | Finding {
  const starts = [...printed.keys()].filter((start) => wanted.every((item, at) => printed[start + at] === item));
  const sides = starts
    .map((start) =>
      [printed[start - 1], printed[start + wanted.length]].map((item, at) => !item || isApart(item, at === 0)),
    )
    .filter((both) => !both.includes(false));
  const doubts = sides.map((both) => both.filter((side) => typeof side !== "boolean"));
  return doubts.some(({ length }) => length === 0) || (doubts.length > 0 && worstOf(doubts[0]));
}
