// Judges a number: by the slot that it is bound to, and then by the labels on that slot and on the others.
import { type Finding, fail, PASS, review } from "../finding.ts";
import { labelsIn } from "../reading/labels.ts";
import { grouped, type PlacedNumber, slotsOf } from "../reading/number-slots.ts";
import type { Reply } from "../reading/reply.ts";
import { Vocabulary } from "../reading/words.ts";
import { AMONG_OTHERS, Binding, IN_ODD_PLACE, MISSING, WRONG, whenConstant } from "./binding.ts";
import { type AsideFact, type Fact, type NumberFact, type Sighting, type Tolerance, valuesIn } from "./facts.ts";

const SEVERAL: Finding = { ...fail("It prints several answers, and picks none."), looksRight: true };
const OWN = "(own)";
const UNLIKE = "(unlike)";

export function agrees(
  printed: { value: number; text?: string },
  expected: number,
  { within, decimals }: Tolerance,
): boolean {
  const areWhole = Number.isInteger(printed.value) && Number.isInteger(expected) && Math.abs(expected) < 2 ** 53;
  const gap = Math.abs(printed.value - expected) - (areWhole ? 0 : 1e-9 * Math.max(1, Math.abs(expected)));
  if (within !== undefined || decimals === undefined || gap <= 0) return gap <= (within ?? 0);
  const shown = printed.text === undefined ? decimals : decimalsOf(printed.text);
  // Past six digits, a float and a double part ways.
  const slack = Math.max(0.5 * 10 ** -Math.min(shown, decimals), decimals > 5 ? 1e-6 * Math.abs(expected) : 0);
  return shown >= Math.min(2, decimals) && gap <= slack;
}

function decimalsOf(text: string): number {
  return /[.,](\d+)$/.exec(text)?.[1].length ?? 0;
}

/** Whether a printed number is this value, however far it was rounded and whichever its sign. */
function isRoughly({ token, value }: PlacedNumber, other: number): boolean {
  return Math.abs(Math.abs(value) - Math.abs(other)) < Math.max(0.011, 10 ** -decimalsOf(token.text));
}

const slotKey = ({ wording, column }: PlacedNumber) => `${wording}@${column}`;

export class NumberJudge {
  readonly #all: Sighting<NumberFact>[];
  readonly #binding: Binding;
  readonly #vocabulary: Vocabulary<string> | undefined;
  readonly #slots = new Map<Reply, Map<string, PlacedNumber>>();
  /** A number that is printed for every input can answer nothing, unless its slot holds other numbers too. */
  readonly #varyingSlots = new Set<string>();
  readonly #labels = new Map<Reply, Map<PlacedNumber, string[]>>();
  readonly #judgeOf: (called: string) => NumberJudge | undefined;

  constructor(all: Sighting<NumberFact>[], judgeOf: (called: string) => NumberJudge | undefined) {
    this.#all = all;
    this.#judgeOf = judgeOf;
    const [{ fact, reply }] = all;
    const rivals = new Map(
      all.flatMap(({ siblings }) => rivalsOf(fact, siblings)).map((each) => [nameOf(each), each.words ?? []]),
    );
    const entries: [string, string[]][] = [[OWN, fact.words ?? []], [UNLIKE, fact.unlike ?? []], ...rivals];
    if (entries.some(([, words]) => words.length > 0))
      this.#vocabulary = new Vocabulary(entries, reply.habits.tokensOf);

    for (const reply of new Set(all.map((each) => each.reply))) {
      if (reply.varyingNumbers.length === 0) continue;
      for (const slot of this.#slotsIn(reply).keys()) this.#varyingSlots.add(slot);
    }
    this.#slots.clear();
    const fillings = [...grouped(all, (each) => each.reply)].map(([reply, readings]) => {
      const slots = this.#slotsIn(reply);
      const wanted = readings.map((each) => this.#test(each));
      const at = (slot: string) => slots.get(slot) as PlacedNumber;
      return {
        slots: slots.keys(),
        isRight: (slot: string) => wanted.some((isIt) => isIt(at(slot))),
        liking: (slot: string) => this.#liking(reply, at(slot)),
      };
    });
    // A 0 that may go unsaid would bind to any 0, so those cases are judged by the others' slot.
    const saying = [...grouped(all, (each) => each.reply).values()].map((each) =>
      each.some(({ fact }) => !fact.mayGoUnsaid),
    );
    this.#binding = new Binding(fillings.filter((_, at) => saying[at]));
  }

  judge(sighting: Sighting<NumberFact>): Finding {
    const { reply, fact } = sighting;
    const isRight = this.#test(sighting);
    const slots = this.#slotsIn(reply);
    const bound = this.#boundIn(reply);
    if (bound && isRight(bound) && !this.#isChance(bound, slots)) {
      const alike = [...slots].filter(([, each]) => each !== bound && each.wording === bound.wording && !isRight(each));
      return alike.some(([slot]) => this.#binding.isAlternative(slot)) ? SEVERAL : this.#byWords(sighting, bound);
    }
    if (!bound && fact.mayGoUnsaid) {
      // Silence shows nothing in a program that never gives this number.
      const isEverGiven = this.#binding.slots.length > 0 || this.#all.every((each) => each.fact.mayGoUnsaid);
      return isEverGiven ? this.#byWords(sighting, undefined) : MISSING;
    }
    const elsewhere = [...slots].filter(([, number]) => number !== bound && isRight(number));
    if (elsewhere.some(([slot]) => this.#binding.isNeverWrong(slot)) && bound) return IN_ODD_PLACE;
    if (elsewhere.some(([, { line, token }]) => !line.echo.includes(token))) return AMONG_OTHERS;
    if (bound) return isRight(bound) ? AMONG_OTHERS : WRONG;
    const varying = new Set(reply.varyingNumbers);
    const isInBanner = reply.numbers.some(
      (each) => !varying.has(each) && isRight(each) && !each.line.echo.includes(each.token),
    );
    return isInBanner ? whenConstant(this.#all) : MISSING;
  }

  /** What the program gives for this number, right or wrong. Without a bound slot, whatever might be meant. */
  printedIn(reply: Reply): number[] {
    const bound = this.#boundIn(reply);
    if (bound && this.#binding.tallyOf(this.#binding.slots[0]).right > 1) return [bound.value];
    const labelled = reply.varyingNumbers.findLast((number) => String(this.#labelsOf(reply, number)) === OWN);
    return (labelled ? [labelled] : reply.varyingNumbers).map(({ value }) => value);
  }

  #test({ reply, fact }: Sighting<NumberFact>): (number: PlacedNumber) => boolean {
    const { follows } = fact;
    const followed = follows ? (this.#judgeOf(follows.called)?.printedIn(reply) ?? []).flatMap(follows.by) : [];
    const values = [fact.value, ...(fact.alsoRight ?? []), ...followed];
    return ({ value, token }) => values.some((each) => agrees({ value, text: token.text }, each, fact));
  }

  #slotsIn(reply: Reply): Map<string, PlacedNumber> {
    let slots = this.#slots.get(reply);
    if (slots) return slots;
    const varying = new Set(reply.varyingNumbers);
    slots = new Map(
      [...slotsOf(reply.numbers, slotKey)].filter(
        ([slot, number]) => varying.has(number) || this.#varyingSlots.has(slot),
      ),
    );
    this.#slots.set(reply, slots);
    return slots;
  }

  #boundIn(reply: Reply): PlacedNumber | undefined {
    const slots = this.#slotsIn(reply);
    return slots.get(this.#binding.slotIn(slots) ?? "");
  }

  /** An echo, or a slot that holds something else, is right now and then by chance: 0 times 0, or the square of 1. */
  #isChance(bound: PlacedNumber, slots: Map<string, PlacedNumber>): boolean {
    const { seen, right } = this.#binding.tallyOf(this.#binding.slotIn(slots) ?? "");
    return right < seen && (bound.line.echo.includes(bound.token) || (right === 1 && seen > 3));
  }

  #labelsOf(reply: Reply, number: PlacedNumber): string[] {
    if (!this.#vocabulary) return [];
    const labels = this.#labels.get(reply) ?? labelsIn(reply, this.#vocabulary);
    this.#labels.set(reply, labels);
    return labels.get(number) ?? [];
  }

  #liking(reply: Reply, number: PlacedNumber): number {
    const labels = this.#labelsOf(reply, number);
    return 2 * Number(labels.includes(OWN)) - Number(labels.some((label) => label !== OWN));
  }

  /** Behaviour cannot see two results that changed places, or a right debug line beside a wrong answer. */
  #byWords(sighting: Sighting<NumberFact>, bound: PlacedNumber | undefined): Finding {
    const { reply, fact, siblings } = sighting;
    const labels = bound ? this.#labelsOf(reply, bound) : [];
    const isLabelled = labels.includes(OWN);
    const isRight = this.#test(sighting);
    const others = reply.varyingNumbers.filter(
      (each) => !isRight(each) && !isRoughly(each, fact.value) && !isTyped(each, reply),
    );
    const ownLabelled = others.filter((each) => this.#labelsOf(reply, each).includes(OWN));

    for (const rival of rivalsOf(fact, siblings).filter((each) => labels.includes(nameOf(each)))) {
      const isRivals = (each: PlacedNumber) => valuesIn([rival]).some((value) => isRoughly(each, value));
      const hasOwnLabel = (each: PlacedNumber) => this.#labelsOf(reply, each).includes(nameOf(rival));
      const swapped = ownLabelled.find(isRivals);
      if (!swapped || others.some((each) => isRivals(each) && hasOwnLabel(each))) continue;
      const problem = `${bound?.token.text} and ${swapped.token.text} stand under each other's labels.`;
      // "Total: 274.90" and "Total with your discount: 233.67" may both be right.
      if (!isLabelled)
        return rival.kind === "number" || !isBefore(swapped, bound, reply) ? fail(problem) : review(problem);
      if (rival.kind === "number" || !isBefore(swapped, bound, reply)) return review(problem);
    }
    if (bound && !isLabelled && labels.length > 0 && !siblings.some((each) => isAlsoRight(each, bound, labels))) {
      const problem = `${bound.token.text} is right, but stands under the label of another value.`;
      if (labels.includes(UNLIKE)) return fail(problem);
      if (
        ownLabelled.length > 0 ||
        rivalsOf(fact, siblings).some((each) => each.kind === "number" && labels.includes(nameOf(each)))
      ) {
        return review(problem);
      }
    }

    const known = valuesIn(siblings);
    const competitor = others.find((each) => {
      const theirs = this.#labelsOf(reply, each);
      const isPure = String(theirs) === OWN;
      const isExplained = known.some((value) => isRoughly(each, value));
      if (!bound) return isPure && !isExplained;
      if (each.line === bound.line && each.wording === bound.wording) return false;
      const isLater = !isBefore(each, bound, reply);
      const isNear = Math.abs(each.value - fact.value) <= Math.abs(fact.value) / 2;
      if (!theirs.includes(OWN))
        return isLater && isNear && !isExplained && theirs.length === 0 && this.#isOftenRight(each, reply);
      if (isExplained) return isPure && (!isLabelled || (isLater && isNear));
      return isNear || (isPure && (isLater || !isLabelled));
    });
    if (!competitor) return PASS;
    return review(
      `It ${bound ? `prints the right ${bound.token.text}, but also ` : "prints "}${competitor.token.text}. Is that its answer?`,
    );
  }

  #isOftenRight(number: PlacedNumber, reply: Reply): boolean {
    const tallies = [...this.#slotsIn(reply)].flatMap(([slot, each]) =>
      each === number ? this.#binding.tallyOf(slot) : [],
    );
    return tallies.some(({ seen, right }) => right > 1 && right >= seen / 3);
  }
}

function rivalsOf(fact: NumberFact, siblings: Fact[]): (NumberFact | AsideFact)[] {
  return siblings.filter(
    (each): each is NumberFact | AsideFact =>
      (each.kind === "aside" || each.kind === "number") && each.words !== undefined && nameOf(each) !== nameOf(fact),
  );
}

function nameOf({ called, words }: NumberFact | AsideFact): string {
  return called ?? String(words);
}

/** With the largest equal to the smallest, either label is right. */
function isAlsoRight(sibling: Fact, bound: PlacedNumber, labels: string[]): boolean {
  return sibling.kind === "number" && sibling.value === bound.value && labels.includes(nameOf(sibling));
}

function isTyped({ value }: PlacedNumber, { printout, habits }: Reply): boolean {
  return printout.given.some((line) => habits.tokensOf(line).some((token) => token.value === value));
}

function isBefore(one: PlacedNumber, other: PlacedNumber | undefined, { numbers }: Reply): boolean {
  return other !== undefined && numbers.indexOf(one) < numbers.indexOf(other);
}
