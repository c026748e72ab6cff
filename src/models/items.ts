// Judges where values stand: in order, under their own labels, or in a written file.
import { type Finding, fail, PASS, review } from "../marking/finding.ts";
import { agrees } from "../marking/judging/agreement.ts";
import { MISSING } from "../marking/judging/binding.ts";
import { LIST_FORMAT, USUAL_FORMAT } from "../marking/reading/number-formats.ts";
import type { Reply } from "../marking/reading/reply.ts";
import { exactIndexesOf, indexesOf } from "../marking/reading/text-slots.ts";
import { linesOf, type Token, tokeniser } from "../marking/reading/tokens.ts";
import { Vocabulary } from "../marking/reading/words.ts";
import { shortened } from "../marking/transcript.ts";
import type { Conveyed, Item, LabelsFact, OrderFact } from "./key.ts";

const LONGEST_FILE_SHOWN = 500;

/** The values of a fact. A choice has none. */
export function itemsOf(fact: Conveyed): Item[] {
  if (fact.kind === "number" || fact.kind === "list") {
    const { decimals, within } = fact;
    return (fact.kind === "list" ? fact.values : fact.mayGoUnsaid ? [] : [fact.value]).map((value) => ({
      value,
      decimals,
      within,
    }));
  }
  if (fact.kind === "words" || fact.kind === "sequence") return fact.items;
  return fact.kind === "text" ? fact.ways.slice(0, 1) : fact.kind === "drawing" ? linesOf(fact.lines.join("\n")) : [];
}

export function judgeOrder(
  { items, isLast, keepsSpaces }: OrderFact,
  { lines, habits, numbers, printout }: Reply,
): Finding {
  if (keepsSpaces)
    return items.every((item) => printout.printed.includes(String(item)))
      ? PASS
      : review("Are the spaces in its text right?");
  const text = lines
    .slice(isLast ? -1 : 0)
    .map((line) => line.text)
    .join("\n");
  const tokens = habits.tokensOf(text);
  let from = 0;
  for (const item of items) from = endOf(item, text, tokens, from);
  if (Number.isFinite(from)) return PASS;
  if (items.some((item) => !Number.isFinite(endOf(item, text, tokens, 0)))) return MISSING;
  const wordings = new Set(
    numbers.filter((number) => items.some((item) => isNumber(item, number.token))).map(({ wording }) => wording),
  );
  // Labels of the student's own may make another order right.
  return (wordings.size > 1 || typeof items[0] === "string" ? review : fail)(
    "The values are there, but in another order.",
  );
}

export function judgeLabels({ texts }: LabelsFact, { lines, habits }: Reply): Finding {
  const vocabulary = new Vocabulary(
    texts.map(({ words }, at) => [at, words]),
    habits.tokensOf,
  );
  // Each label goes with the first of the texts that follows it on its line, or else with one before it.
  const pairs = lines.flatMap((line) =>
    vocabulary.mentionsIn(line).map(({ meaning, to }) => {
      const startsFrom = (at: number) => texts.map(({ text }) => endOf(text, line.text, [], at) - text.length);
      const later = startsFrom(line.tokens[to - 1].end);
      const starts = later.some(Number.isFinite) || to < line.tokens.length ? later : startsFrom(0);
      return {
        line,
        label: meaning,
        text: Number.isFinite(Math.min(...starts)) ? texts[starts.indexOf(Math.min(...starts))].text : undefined,
      };
    }),
  );
  const goesWith = (label: number, at: number) =>
    pairs.some((pair) => pair.label === label && pair.text === texts[at].text);
  const isUnder = (label: number, at: number) => goesWith(label, at) && !goesWith(label, label);
  for (const one of texts.keys()) {
    const other = texts.findIndex((_, at) => isUnder(one, at) && isUnder(at, one));
    if (other >= 0) return fail(`"${texts[one].text}" and "${texts[other].text}" stand under each other's labels.`);
  }
  // One known label is enough for a doubt, if it has the only mention of another text and none of its own.
  const misplaced = pairs.find(
    ({ line, label, text }) =>
      text !== undefined &&
      !goesWith(label, label) &&
      pairs.every((other) => other.line !== line || other.label === label) &&
      indexesOf(texts[label].text, line.text).length === 0 &&
      lines.every((other) => other === line || indexesOf(text, other.text).length === 0),
  );
  return misplaced ? review(`"${misplaced.text}" is right, but stands under the label of another value.`) : PASS;
}

/** What is only on the screen has not been written. */
export function judgeFile({ items, file = "", expected }: OrderFact, files: Record<string, string> = {}): Finding {
  if (!Object.hasOwn(files, file)) return { ...fail(`It does not write ${file}.`), trouble: "silence" };
  const text = linesOf(files[file]).join("\n");
  if (text === "") return { ...fail(`It leaves ${file} empty. Is the file closed?`), trouble: "silence" };
  const tokens = [USUAL_FORMAT, LIST_FORMAT].flatMap((format) => tokeniser(format)(text));
  if (items.every((item) => Number.isFinite(endOf(item, text, tokens, 0)))) return PASS;
  return fail({
    problem: `${file} does not hold all that it should.`,
    expected,
    printed: shortened(text, LONGEST_FILE_SHOWN),
  });
}

function isNumber(item: Item, { value, text }: Token): boolean {
  return typeof item !== "string" && value !== undefined && agrees({ value, text }, item.value, item);
}

/** Where the item's next place in the text ends, or infinity. */
function endOf(item: Item, text: string, tokens: Token[], from: number): number {
  if (typeof item !== "string")
    return tokens.find((token) => token.start >= from && isNumber(item, token))?.end ?? Number.POSITIVE_INFINITY;
  return (exactIndexesOf(item, text).find((at) => at >= from) ?? Number.POSITIVE_INFINITY) + item.length;
}
