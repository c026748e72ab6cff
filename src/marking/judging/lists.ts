// Judges a list of numbers by the slot that it is bound to. Other answers may stand among its items.
import { PASS, review } from "../finding.ts";
import { isEcho, type PlacedNumber } from "../reading/number-slots.ts";
import { agrees, isRoughly } from "./agreement.ts";
import { Binding, MISSING, WRONG } from "./binding.ts";
import { type Judge, type ListFact, type Sighting, valuesIn } from "./facts.ts";
import { areEvenlyParted, isBare, ListSlots } from "./list-slots.ts";

type Seen = Sighting<ListFact>;

export function judgeLists(all: Seen[]): Judge<ListFact> {
  const places = new ListSlots(
    all.flatMap(({ reply, fact }) => reply.numbers.map((number) => ({ number, isItem: isItemOf(fact, number) }))),
  );
  const slotsIn = ({ reply, fact }: Seen) =>
    new Map([...(fact.values.length > 0 ? places.shapesIn(reply) : []), ...places.slotsIn(reply)]);
  const filled = all.filter(({ fact }) => fact.values.length > 0).map((each) => ({ each, slots: slotsIn(each) }));
  const binding = new Binding(
    filled.map(({ each, slots }) => ({
      slots: slots.keys(),
      isRight: (slot) => fitOf(each, slots.get(slot)) === "yes",
      liking: (slot) => Number(slots.get(slot)?.length === each.fact.values.length),
    })),
  );

  const candidates = [...new Set(all.flatMap(({ fact }) => fact.values))];
  const namesEveryCandidate = ({ reply, fact }: Seen) =>
    candidates.length > fact.values.length &&
    candidates.every((value) => reply.numbers.some((each) => isValue(each, value, fact)));
  // In one short list, a few other numbers may look like items too many. A slot that has some does so for every list.
  const isAlwaysAmiss = (slot: string) =>
    filled.every(
      ({ each, slots }) => !hasEveryItem(each.fact, each.reply.numbers) || isRunOf(each.fact, slots.get(slot)),
    );

  return (sighting) => {
    const { reply, fact } = sighting;
    const slots = slotsIn(sighting);
    const slot = binding.slotIn(slots) ?? "";
    const bound = fact.isOptional && binding.isRightOnce(binding.tallyOf(slot)) ? undefined : slots.get(slot);
    if (bound && fitOf(sighting, bound) === "yes") {
      const isReversed =
        bound.length > 0 && bound.every((each) => places.isDenied(each)) && namesEveryCandidate(sighting);
      return isReversed
        ? review("The expected items are those that it denies. Is the list the right way round?")
        : PASS;
    }
    if (!bound && fact.values.length === 0 && (binding.slots.length > 0 || fact.isOptional)) return PASS;
    if (lacksOnlyZeros(sighting, slots))
      return review("It leaves out the items that are 0. Does it give them in words?");
    // What runs down in a dialogue may be shown once more, when it is gone.
    if (fact.turn !== undefined && bound?.at(-1)?.value === 0 && fitOf(sighting, bound.slice(0, -1)) === "yes")
      return review("It ends with a 0 that is not asked for. Is that fair?");
    if (fact.values.length === 0 || !hasEveryItem(fact, reply.numbers)) return bound ? WRONG : MISSING;
    // A slot may give a few short lists by chance.
    const { right } = binding.tallyOf(binding.slots[0]);
    const isSettled =
      right > filled.length / 2 || (bound && bound.length >= fact.values.length && hasEveryItem(fact, bound));
    if (bound && right > 1 && isSettled) return WRONG;
    const hasOtherAnswers = [...slots.values()].some((numbers) => fitOf(sighting, numbers) === "maybe");
    return !hasOtherAnswers && [...slots].some(([slot, numbers]) => isRunOf(fact, numbers) && isAlwaysAmiss(slot))
      ? WRONG
      : review("Every item is there, but they do not stand together. Is the list right?");
  };
}

function isValue({ value, token }: PlacedNumber, expected: number, fact: ListFact): boolean {
  return agrees({ value, text: token.text }, expected, fact);
}

function isItemOf(fact: ListFact, number: PlacedNumber): boolean {
  return fact.values.some((value) => isValue(number, value, fact));
}

function hasEveryItem(fact: ListFact, numbers: PlacedNumber[]): boolean {
  return fact.values.every((value) => numbers.some((each) => isValue(each, value, fact)));
}

/** Whether one slot has all the items, with one or two too many or in another order. */
function isRunOf(fact: ListFact, numbers: PlacedNumber[] = []): boolean {
  const spare = numbers.length - fact.values.length;
  return spare >= 0 && spare <= 2 && hasEveryItem(fact, numbers) && (spare === 0 || areEvenlyParted(numbers));
}

function lacksOnlyZeros(sighting: Seen, slots: Map<string, PlacedNumber[]>): boolean {
  const { fact, reply } = sighting;
  const values = fact.values.filter((value) => value !== 0);
  if (values.length === fact.values.length || values.length === 0) return false;
  // Each needs a line without an item to stand in.
  return [...slots.values()].some(
    (numbers) =>
      numbers.length === values.length &&
      fitOf({ ...sighting, fact: { ...fact, values } }, numbers) === "yes" &&
      reply.ownLines.some((line) => numbers.every((each) => each.line !== line)),
  );
}

/** Whether a slot holds the items in order, and only other answers besides. It is "maybe" if one is printed like an item. */
function fitOf(sighting: Seen, numbers: PlacedNumber[] = []): "yes" | "maybe" | "no" {
  const { fact } = sighting;
  if (numbers.length < fact.values.length) return "no";
  const values = fact.anyOrder ? fact.values.toSorted((one, other) => one - other) : fact.values;
  const printed = fact.anyOrder ? numbers.toSorted((one, other) => one.value - other.value) : numbers;
  const [items, rest]: PlacedNumber[][] = [[], []];
  for (const number of printed)
    (items.length < values.length && isValue(number, values[items.length], fact) ? items : rest).push(number);
  if (items.length < values.length) return "no";
  if (rest.length === 0) return "yes";
  if (!areOtherAnswers(rest, numbers, sighting)) return "no";
  return rest.every((number) => standsApart(number, items)) ? "yes" : "maybe";
}

/** A total under a list is no item of it, unless the total is given elsewhere. */
function areOtherAnswers(rest: PlacedNumber[], slot: PlacedNumber[], { reply, siblings }: Seen): boolean {
  const answers = siblings.map((each) => (each.kind === "list" ? [] : valuesIn([each])));
  if (rest.length > answers.length) return false;
  const isGivenElsewhere = (value: number) =>
    reply.varyingNumbers.some((each) => isRoughly(each, value) && !isEcho(each) && !slot.includes(each));
  const owed = answers.flatMap((values) => (values.length === 1 && !isGivenElsewhere(values[0]) ? values : []));
  return rest.length <= owed.length && rest.every((each) => owed.some((value) => isRoughly(each, value)));
}

function standsApart(number: PlacedNumber, items: PlacedNumber[]): boolean {
  return isBare(number)
    ? number.line.tokens.filter(({ value }) => value !== undefined).length === 1
    : items.every(({ wording }) => wording !== number.wording);
}
