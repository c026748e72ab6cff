// A rough look at whether a program answers a question at all. It places programs, and gives no points.
import { Habits } from "../reading/habits.ts";
import { bestFormat } from "../reading/number-formats.ts";
import type { Line, Reply } from "../reading/reply.ts";
import { printoutOf } from "../reading/scenes.ts";
import { indexesOf } from "../reading/text-slots.ts";
import { Vocabulary } from "../reading/words.ts";
import type { Transcript } from "../transcript.ts";
import { numberTests } from "./agreement.ts";
import type { Fact } from "./facts.ts";
import { judgeDrawing, judgeSequence } from "./series.ts";

/** An answer that is rounded further than it may be is an answer all the same. */
const SLACK = 0.051;

/** The share of the expected answers that stand anywhere in these transcripts, outside banners and echoes. */
export function likeness(cases: { transcript: Transcript; facts: Fact[] }[]): number {
  const printouts = cases.map(({ transcript }) => ({ ...printoutOf(transcript), isWhole: true }));
  const format = bestFormat(
    cases.map(({ facts }, at) => ({ printed: printouts[at].printed, wanted: numberTests(facts, SLACK) })),
  );
  const habits = new Habits(printouts, format);
  const isAlwaysExpected = ({ expected }: Fact) =>
    cases.every(({ facts }) => facts.some((fact) => fact.expected === expected));

  const found = cases.flatMap(({ facts }, at) => {
    const reply = habits.read(printouts[at]);
    // Under several fair readings of one value, one is enough.
    const byName = new Map<string, boolean>();
    for (const fact of facts) {
      const name = fact.called ?? fact.expected;
      const isThere =
        byName.get(name) || isAnywhereIn(isAlwaysExpected(fact) ? reply.lines : reply.ownLines, fact, reply);
      if (isThere !== undefined) byName.set(name, isThere);
    }
    return [...byName.values()];
  });
  return found.filter(Boolean).length / Math.max(1, found.length);
}

/** Undefined for a fact that need not show. */
function isAnywhereIn(lines: Line[], fact: Fact, reply: Reply): boolean | undefined {
  const hasNumbers = (some: Line[]) =>
    numberTests([fact], SLACK).every((isIt) =>
      some.some(({ tokens }) => tokens.some(({ value }) => value !== undefined && isIt(value))),
    );
  const hasWords = (words: string[]) => {
    const vocabulary = new Vocabulary([[true, words]], reply.habits.tokensOf);
    return lines.some((line) => vocabulary.mentionsIn(line).some(({ from }) => !line.echo.includes(line.tokens[from])));
  };
  switch (fact.kind) {
    case "number":
      return fact.mayGoUnsaid ? undefined : hasNumbers(lines);
    case "list":
      return hasNumbers(reply.lines);
    case "text":
      return lines.some(({ text }) => fact.ways.some((way) => indexesOf(way, text).length > 0));
    case "choice":
      return fact.options[fact.chosen].length === 0 ? undefined : hasWords(fact.options[fact.chosen]);
    case "whether":
      return fact.mayGoUnsaid
        ? undefined
        : hasWords(fact.about ?? [...fact.words, ...fact.opposites, "yes", "no", "not"]);
    case "sequence":
      return judgeSequence(fact, reply).verdict !== "fail";
    case "drawing":
      return judgeDrawing(fact, reply).verdict !== "fail";
    default:
      return undefined;
  }
}
