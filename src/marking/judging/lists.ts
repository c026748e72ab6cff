// Judges a list of numbers. Its slot is a row of numbers, a column of them, or all those of some wordings.
import { PASS, review } from "../finding.ts";
import { claimsIn } from "../reading/claims.ts";
import { grouped, type PlacedNumber } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Line } from "../reading/reply.ts";
import { agrees, isRoughly } from "./agreement.ts";
import { Binding, MISSING, WRONG } from "./binding.ts";
import { type Fact, type Judge, type ListFact, type Sighting, valuesIn } from "./facts.ts";

/** A colon or an equals sign parts a row: in "Factors of 12: 2, 3" the list starts after it. */
function partOf({ wording, column, line, at }: PlacedNumber): string {
  let parts = 0;
  for (let back = at - 1, numbersLeft = column; numbersLeft > 0; back--) {
    if (line.tokens[back].value !== undefined) numbersLeft--;
    else if (":=".includes(line.tokens[back].text)) parts++;
  }
  return `${wording}:${parts}`;
}

/** The numbers that a line denies, as the 7 of "It is divisible by 2 and 3, but not by 7". */
function deniedIn({ text }: Line): string[] {
  return claimsIn([text], /\d+(?:\.\d+)?/).flatMap(({ items, isDenied }) => (isDenied ? items : []));
}

export function judgeLists(all: Sighting<ListFact>[]): Judge<ListFact> {
  // "The first root is 2 and the second is 3": wordings that mostly hold items make one slot together.
  const seen = all.flatMap(({ reply, fact, siblings }) => {
    const others = otherAnswers(siblings);
    return reply.numbers.map((number) => ({
      number,
      isItem: isItemOf(fact, number),
      isOtherAnswer: others.some((value) => isRoughly(number, value)),
    }));
  });
  const columns = [...grouped(seen, ({ number }) => partOf(number))];
  const ofItems = new Set(
    columns.flatMap(([key, each]) => (each.filter(({ isItem }) => isItem).length > each.length * 0.7 ? key : [])),
  );

  // The largest of a list is always one of its items, but it is another answer.
  const ofOtherAnswers = new Set(
    columns.flatMap(([key, each]) => (each.every(({ isOtherAnswer }) => isOtherAnswer) ? key : [])),
  );

  const denials = remembering(deniedIn);
  const isDenied = ({ line, token }: PlacedNumber) => denials(line).includes(token.text);
  const isAffirmed = (number: PlacedNumber) => !isDenied(number) && !number.line.echo.includes(number.token);
  const saysWhatIsLeftOut = seen.some(({ number, isItem }) => !isItem && isDenied(number));

  const candidates = [...new Set(all.flatMap(({ fact }) => fact.values))];
  const namesEveryCandidate = ({ reply, fact }: Sighting<ListFact>) =>
    candidates.length > fact.values.length &&
    candidates.every((value) => reply.numbers.some((each) => isValue(each, value, fact)));

  // Every list may start alike, as the primes do, so constant numbers count here.
  // Any line with two numbers looks like a row of a table, so that is no evidence against an empty list.
  const slotsIn = ({ reply: { numbers }, fact, siblings }: Sighting<ListFact>) =>
    new Map([
      ...(saysWhatIsLeftOut ? [["affirmed", numbers.filter(isAffirmed)] as const] : []),
      ...(fact.values.length > 0 ? [...tableColumns(numbers), ...lessOtherAnswers(numbers, fact, siblings)] : []),
      ...grouped(numbers, ({ wording, column }) => `${wording}@${column}`),
      ...grouped(numbers, partOf),
      ...grouped(
        numbers.filter((number) => ofItems.has(partOf(number))),
        () => "items",
      ),
      ...grouped(
        numbers.filter((number) => ofItems.has(partOf(number)) && !ofOtherAnswers.has(partOf(number))),
        () => "items alone",
      ),
    ]);
  const binding = new Binding(
    all
      .filter(({ fact }) => fact.values.length > 0)
      .map((sighting) => {
        const slots = slotsIn(sighting);
        return { slots: slots.keys(), isRight: (slot) => isList(sighting.fact, slots.get(slot) ?? []) };
      }),
  );

  return (sighting) => {
    const { reply, fact } = sighting;
    const slots = slotsIn(sighting);
    const bound = slots.get(binding.slotIn(slots) ?? "");
    if (bound?.length && isList(fact, bound) && bound.every(isDenied) && namesEveryCandidate(sighting))
      return review("The expected items are those that it denies. Is the list the right way round?");
    if (bound ? isList(fact, bound) : fact.values.length === 0 && (binding.slots.length > 0 || fact.isOptional))
      return PASS;
    if (bound && binding.tallyOf(binding.slots[0]).right > 1) return WRONG;
    const hasEvery =
      fact.values.length > 0 && fact.values.every((value) => reply.numbers.some((each) => isValue(each, value, fact)));
    const hasMore = [...slots.values()].some(
      (numbers) => numbers.length >= fact.values.length && isRunOf(fact, numbers),
    );
    if (hasEvery && !hasMore) return review("Every item is there, but they do not stand together. Is the list right?");
    return bound || hasEvery ? WRONG : MISSING;
  };
}

function isValue({ value, token }: PlacedNumber, expected: number, fact: ListFact): boolean {
  return agrees({ value, text: token.text }, expected, fact);
}

function isItemOf(fact: ListFact, number: PlacedNumber): boolean {
  return fact.values.some((value) => isValue(number, value, fact));
}

function isList(fact: ListFact, numbers: PlacedNumber[]): boolean {
  if (numbers.length !== fact.values.length) return false;
  const values = fact.anyOrder ? fact.values.toSorted((one, other) => one - other) : fact.values;
  const printed = fact.anyOrder ? numbers.toSorted((one, other) => one.value - other.value) : numbers;
  return values.every((value, at) => isValue(printed[at], value, fact));
}

/** Whether one slot has all the items, with one or two too many or in another order. */
function isRunOf(fact: ListFact, numbers: PlacedNumber[]): boolean {
  return (
    numbers.length <= fact.values.length + 2 &&
    fact.values.every((value) => numbers.some((each) => isValue(each, value, fact)))
  );
}

function otherAnswers(siblings: Fact[]): number[] {
  return siblings
    .filter(({ kind }) => kind !== "list")
    .map((each) => valuesIn([each]))
    .flatMap((values) => (values.length === 1 ? values : []));
}

/** A bare total on the line above a bare list, or below it, is no item of the list. */
function lessOtherAnswers(numbers: PlacedNumber[], fact: ListFact, siblings: Fact[]): [string, PlacedNumber[]][] {
  const others = otherAnswers(siblings);
  const bare = numbers.filter(({ line }) => !/\p{L}/u.test(line.text));
  const spare = bare.length - fact.values.length;
  if (spare < 1 || spare > others.length) return [];
  const isOther = (number: PlacedNumber) =>
    others.some((value) => isRoughly(number, value)) &&
    number.line.tokens.filter(({ value }) => value !== undefined).length === 1;
  return Array.from({ length: spare + 1 }, (_, before): [string, PlacedNumber[]][] => {
    const items = bare.slice(before, before + fact.values.length);
    return bare.toSpliced(before, items.length).every(isOther) ? [[`bare ${before}/${spare}`, items]] : [];
  }).flat();
}

/** The rows of a table may each have other words, such as who won the round, but they have as many numbers. */
function tableColumns(numbers: PlacedNumber[]): [string, PlacedNumber[]][] {
  const rows = [...grouped(numbers, ({ line }) => line).values()].filter(({ length }) => length > 1);
  return [...grouped(rows, ({ length }) => length)].flatMap(([width, alike]) =>
    alike[0].map((_, at): [string, PlacedNumber[]] => [`column ${at}/${width}`, alike.map((row) => row[at])]),
  );
}
