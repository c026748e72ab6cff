// A rough look at whether a program answers a question at all. It places programs, and gives no points.

import { Habits } from "../reading/habits.ts";
import { bestFormat } from "../reading/number-formats.ts";
import { indexesOf } from "../reading/text-slots.ts";
import { Vocabulary } from "../reading/words.ts";
import { printedIn, type Transcript } from "../transcript.ts";
import { agrees } from "./agreement.ts";
import type { Fact } from "./facts.ts";
import { judgeDrawing, judgeSequence } from "./series.ts";

/** The share of the expected answers that stand anywhere in these transcripts, outside banners and echoes. */
export function likeness(cases: { transcript: Transcript; facts: Fact[] }[]): number {
  const printouts = cases.map(({ transcript: { given, turns, start } }) => ({
    given,
    printed: printedIn(turns.slice(start)),
    isWhole: true,
  }));
  const isNear = (expected: number) => (value: number) => agrees({ value }, expected, { within: 0.051 });
  const numbersOf = (fact: Fact) => (fact.kind === "number" ? [fact.value] : fact.kind === "list" ? fact.values : []);
  const format = bestFormat(
    cases.map(({ facts }, at) => ({ printed: printouts[at].printed, wanted: facts.flatMap(numbersOf).map(isNear) })),
  );
  const habits = new Habits(printouts, format);
  const isAlwaysExpected = ({ expected }: Fact) =>
    cases.every(({ facts }) => facts.some((fact) => fact.expected === expected));

  const shares = cases.flatMap(({ facts }, at) => {
    const reply = habits.read(printouts[at]);
    const found = new Map<string, boolean>();
    for (const fact of facts) {
      const lines = isAlwaysExpected(fact) || fact.kind === "list" ? reply.lines : reply.ownLines;
      const hasNumber = (expected: number) =>
        lines.some(({ tokens }) => tokens.some(({ value }) => value !== undefined && isNear(expected)(value)));
      const hasWords = (words: string[]) => {
        const vocabulary = new Vocabulary([[true, words]], habits.tokensOf);
        return lines.some((line) =>
          vocabulary.mentionsIn(line).some(({ from }) => !line.echo.includes(line.tokens[from])),
        );
      };
      let isThere: boolean;
      if (fact.kind === "aside" || ("mayGoUnsaid" in fact && fact.mayGoUnsaid)) continue;
      if (fact.kind === "number" || fact.kind === "list") isThere = numbersOf(fact).every(hasNumber);
      else if (fact.kind === "text")
        isThere = lines.some(({ text }) => fact.ways.some((way) => indexesOf(way, text).length > 0));
      else if (fact.kind === "choice") isThere = hasWords(fact.options[fact.chosen]);
      else if (fact.kind === "whether")
        isThere = hasWords(fact.about ?? [...fact.words, ...fact.opposites, "yes", "no", "not"]);
      else if (fact.kind === "sequence") isThere = judgeSequence(fact, reply).verdict !== "fail";
      else if (fact.kind === "drawing") isThere = judgeDrawing(fact, reply).verdict !== "fail";
      else continue;
      // Under several fair readings, one is enough.
      const name = fact.called ?? fact.expected;
      found.set(name, isThere || found.get(name) === true);
    }
    return [...found.values()];
  });
  return shares.filter(Boolean).length / Math.max(1, shares.length);
}
