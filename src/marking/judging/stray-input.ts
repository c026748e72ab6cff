// Text that is cut out of the input with the wrong bounds takes its neighbours along, in every case alike.
import { type Finding, fail, review } from "../finding.ts";
import type { Reply } from "../reading/reply.ts";
import { indexesOf, type PlacedText } from "../reading/text-slots.ts";
import { endsClause, type Token } from "../reading/tokens.ts";
import { wordsOf } from "../reading/words.ts";
import { ofKind, type Sighting, type TextFact } from "./facts.ts";

/** Finds the "to" of "stays in to Montreal" and the "i" of "Canada i", but not the "to" of "moved to Montreal". */
export function strayInput(
  { reply, siblings }: Sighting<TextFact>,
  { text, line, start, end }: PlacedText,
): Finding | undefined {
  const source = reply.printout.given.find(
    (typed) => indexesOf(text, typed).length === 1 && typed.length > text.length,
  );
  if (!source) return undefined;
  const [from] = indexesOf(text, source);
  const typed = reply.habits.tokensOf(source);
  const expected = ofKind("text", siblings).map(({ ways }) => ways[0].toLowerCase());
  const sides = [
    {
      isAfter: false,
      printed: line.tokens.filter((each) => each.end <= start).reverse(),
      given: typed.filter((each) => each.end <= from).reverse(),
    },
    {
      isAfter: true,
      printed: line.tokens.filter((each) => each.start >= end),
      given: typed.filter((each) => each.start >= from + text.length),
    },
  ];
  for (const { isAfter, printed, given } of sides) {
    let same = 0;
    while (same < given.length && printed[same]?.text === given[same].text) same++;
    const taken = given.slice(0, same).filter(({ kind }) => kind !== "mark");
    // A program that says the input again in its own sentence goes on to another of its values.
    if (taken.some((each) => each.kind === "number" || expected.includes(each.text)) || same === given.length) continue;
    const next: Token | undefined = printed[same];
    const isScrap =
      next?.kind === "word" &&
      (isAfter ? given[same].text.startsWith(next.text) : given[same].text.endsWith(next.text));
    const problem = `"${text}" has other words of the input stuck to it.`;
    if (isScrap && (taken.length > 0 || next.text !== "a")) return fail(problem);
    if (taken.length === 0) continue;
    const isDangling = !next || next.text === ":" || endsClause(line.tokens, line.tokens.indexOf(next));
    const isOutOfOrder = typed.some(
      (each) => each.kind === "word" && each.text === next?.text && !expected.includes(each.text),
    );
    if (isDangling || (isOutOfOrder && !isAfter)) return fail(problem);
    if (isAfter) return review(`Does "${taken.map((each) => each.text).join(" ")}" belong after "${text}"?`);
  }
  return undefined;
}

/** Whether a word of the input is printed only with its neighbours there, as part of the input said again. */
export function isOnlyInEcho(text: string, { printout, ownLines }: Reply): boolean {
  const word = text.toLowerCase();
  const neighboursIn = (line: string) =>
    wordsOf(line).flatMap((each, at, words) => (each === word ? { before: words[at - 1], after: words[at + 1] } : []));
  const typed = printout.given.flatMap(neighboursIn);
  const printed = ownLines.flatMap((line) => neighboursIn(line.text));
  const isEchoed = ({ before, after }: (typeof printed)[number]) =>
    typed.some((each) => (before && each.before === before) || (after && each.after === after));
  return printed.length > 0 && printed.every(isEchoed);
}
