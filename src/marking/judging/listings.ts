// A listing, such as a table or a copy of the data, holds many numbers. One of them may be the right one by chance.
import { isEcho, type PlacedNumber } from "../reading/number-slots.ts";
import { isRoughly } from "./agreement.ts";
import { type NumberFact, ofKind, type Sighting, valuesIn } from "./facts.ts";
import type { NumberBinding } from "./number-binding.ts";

type Seen = Sighting<NumberFact>;
type Test = (number: PlacedNumber) => boolean;

/** Whether the right number stands only among several others that are no answers. */
export function isOnlyListed({ reply, siblings }: Seen, isRight: Test): boolean {
  const answers = ofKind("number", siblings).map(({ value }) => value);
  const others = reply.numbers.filter((each) => !isRight(each) && !answers.some((value) => isRoughly(each, value)));
  const isListed = ({ wording, column, line }: PlacedNumber) => {
    const alike = others.filter((each) => each.wording === wording);
    const isRow = !line.text.includes("=") && alike.filter((each) => each.line === line).length > 2;
    return isRow || alike.filter((each) => each.column === column).length > 1;
  };
  return reply.numbers.filter(isRight).every(isListed);
}

/** Whether a listing gives the right number, and a sentence that looks like the answer gives another. */
export function isStatedOtherwise(
  { reply, fact, siblings }: Seen,
  bound: PlacedNumber,
  isRight: Test,
  binding: NumberBinding,
): boolean {
  const known = siblings.map((each) => valuesIn([each]));
  const isIn = (values: number[], number: PlacedNumber) => values.some((value) => isRoughly(number, value));
  const isItem: Test = (number) => known.some((values) => values.length > 1 && isIn(values, number));
  const isAnswer: Test = (number) => known.some((values) => values.length === 1 && isIn(values, number));
  const isListed: Test = (number) =>
    reply.numbers.some(
      (each) => each !== number && each.wording === number.wording && (each.line !== number.line || isItem(each)),
    );
  if (!reply.numbers.filter(isRight).every(isListed)) return false;
  const isOffByOne: Test = (number) =>
    number.index > bound.index && Math.abs(number.value - fact.value) === 1 && !isEcho(number);
  return reply.varyingNumbers.some(
    (number) => !isAnswer(number) && !isListed(number) && (isOffByOne(number) || binding.isOftenRight(number, reply)),
  );
}
