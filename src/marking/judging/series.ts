// Judges output that grows with the input. Every case prints its start, so constant lines count here.
import { stripVTControlCharacters } from "node:util";
import { type Finding, PASS, review, worstOf } from "../finding.ts";
import type { Reply } from "../reading/reply.ts";
import { MISSING, WRONG } from "./binding.ts";
import type { DrawingFact, SequenceFact } from "./facts.ts";

const ITEM = /(?<![\w-])-\d+(?:\.\d+)?|\d+(?:\.\d+)?|\p{L}+/gu;
const itemsIn = (text: string): string[] => stripVTControlCharacters(text).toLowerCase().match(ITEM) ?? [];

export function judgeSequence({ items }: SequenceFact, { printout }: Reply): Finding {
  const wanted = itemsIn(items.join(" "));
  const typed = itemsIn(printout.given.join(" "));
  return standsAlone(wanted, itemsIn(printout.printed), (item, isBefore) => {
    // A heading may end with the input: "Up to 15: 1, 2, …".
    if (/\d/.test(item)) return isBefore && typed.includes(item) ? PASS : WRONG;
    return wanted.includes(item) ? review(`Is this "${item}" one item too many?`) : PASS;
  });
}

export function judgeDrawing({ lines }: DrawingFact, reply: Reply): Finding {
  const wanted = lines.map((line) => line.trimEnd());
  const symbols = new Set(wanted.join(""));
  const printed = reply.printout.printed.split("\n").map((line) => line.trimEnd());
  return standsAlone(wanted, printed, (line) => {
    if (![...line].every((symbol) => symbols.has(symbol))) return PASS;
    const isConstant = reply.lines.some(({ text, isConstant }) => isConstant && text === line);
    return isConstant ? review("Is the line beside the drawing part of it?") : WRONG;
  });
}

/** Whether `wanted` stands somewhere in `printed`, with neighbours that are no part of it. */
function standsAlone(
  wanted: string[],
  printed: string[],
  judgeNeighbour: (neighbour: string, isBefore: boolean) => Finding,
): Finding {
  const starts = [...printed.keys()].filter((start) => wanted.every((item, at) => printed[start + at] === item));
  const findings = starts.map((start) =>
    worstOf(
      [printed[start - 1], printed[start + wanted.length]].map((item, at) =>
        item ? judgeNeighbour(item, at === 0) : PASS,
      ),
    ),
  );
  const best = (verdict: Finding["verdict"]) => findings.find((finding) => finding.verdict === verdict);
  return best("pass") ?? best("review") ?? best("fail") ?? MISSING;
}
