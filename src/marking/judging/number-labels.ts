// Behaviour cannot see two results that changed places, or a right debug line beside a wrong answer. Labels can.
import { type Finding, fail, PASS, review } from "../finding.ts";
import { labelsIn } from "../reading/labels.ts";
import { isEcho, type PlacedNumber } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Reply } from "../reading/reply.ts";
import { Vocabulary } from "../reading/words.ts";
import { isRoughly } from "./agreement.ts";
import { type AsideFact, type Fact, type NumberFact, type Sighting, valuesIn } from "./facts.ts";

const OWN = "(own)";
const UNLIKE = "(unlike)";

/** Another value of the same reply, with labels of its own. */
type Rival = NumberFact | AsideFact;

interface Behaviour {
  isRight(number: PlacedNumber): boolean;
  /** Whether a number's slot gives the right value in a good part of the cases. */
  isOftenRight(number: PlacedNumber): boolean;
}

export class NumberLabels {
  readonly #labelsIn: (reply: Reply) => string[][];
  #alwaysTwice: boolean | undefined;

  constructor(private readonly all: Sighting<NumberFact>[]) {
    const [{ fact, reply }] = all;
    const rivals = new Map(
      [...new Set(all.map(({ siblings }) => siblings))]
        .flatMap((siblings) => rivalsOf(fact, siblings))
        .map((each) => [nameOf(each), each.words ?? []]),
    );
    const entries: [string, string[]][] = [[OWN, fact.words ?? []], [UNLIKE, fact.unlike ?? []], ...rivals];
    const vocabulary = new Vocabulary(entries, reply.habits.tokensOf, true);
    this.#labelsIn = remembering((each) => labelsIn(each, vocabulary));
  }

  /** Among slots that are right equally often, one with this value's label is preferred. */
  liking(reply: Reply, number: PlacedNumber): number {
    const labels = this.#of(reply, number);
    return 2 * Number(labels.includes(OWN)) - Number(labels.some((label) => label !== OWN));
  }

  lastLabelledIn(reply: Reply): PlacedNumber | undefined {
    return reply.varyingNumbers.findLast((number) => String(this.#of(reply, number)) === OWN);
  }

  /** Judges a reply whose bound slot is right, or that rightly leaves the number unsaid. */
  judge(sighting: Sighting<NumberFact>, bound: PlacedNumber | undefined, behaviour: Behaviour): Finding {
    const { reply, fact } = sighting;
    const isOther = (each: PlacedNumber) =>
      !behaviour.isRight(each) && !isRoughly(each, fact.value) && !isTyped(each, reply);
    const others = reply.varyingNumbers.filter(isOther);
    const mislabelled = bound && (this.#swap(sighting, bound, others) ?? this.#wrongLabel(sighting, bound, others));
    if (mislabelled) return mislabelled;
    // Under this value's label, a typed number may be the answer too, as the largest of them is.
    const isTypedAnswer = (each: PlacedNumber) =>
      bound !== undefined &&
      (bound.index < each.index || isTyped(bound, reply)) &&
      (!this.#of(reply, bound).includes(OWN) || (this.#isAlwaysTwice() && bound.index < each.index)) &&
      String(this.#of(reply, each)) === OWN &&
      !isRoughly(each, fact.value) &&
      !behaviour.isRight(each) &&
      !isEcho(each);
    const competitor = [...others, ...reply.varyingNumbers.filter(isTypedAnswer)].find((other) =>
      this.#competes(other, sighting, bound, behaviour),
    );
    if (!competitor) return PASS;
    return review(
      `It prints ${bound ? `the right ${bound.token.text}, but also ` : ""}${competitor.token.text}. ${bound ? "Which of the two is its answer?" : "Is that meant as an answer?"}`,
    );
  }

  /** Whether every reply has this value's label on two numbers, so that the second is no passing remark. */
  #isAlwaysTwice(): boolean {
    this.#alwaysTwice ??= this.all.every(
      ({ reply }) => this.#labelsIn(reply).filter((labels) => labels.includes(OWN)).length > 1,
    );
    return this.#alwaysTwice;
  }

  #of(reply: Reply, number: PlacedNumber): string[] {
    return this.#labelsIn(reply)[number.index];
  }

  /** This value stands under a rival's label, and the rival's value under this one's. */
  #swap(
    { reply, fact, siblings }: Sighting<NumberFact>,
    bound: PlacedNumber,
    others: PlacedNumber[],
  ): Finding | undefined {
    const labels = this.#of(reply, bound);
    for (const rival of rivalsOf(fact, siblings).filter((each) => labels.includes(nameOf(each)))) {
      // The largest and the smallest score were both typed, and may still change places.
      const candidates =
        rival.kind === "number" ? reply.varyingNumbers.filter((each) => !isRoughly(each, fact.value)) : others;
      const theirs = candidates.filter((each) => valuesIn([rival]).some((value) => isRoughly(each, value)));
      const swapped = theirs.find((each) => this.#of(reply, each).includes(OWN));
      if (!swapped || theirs.some((each) => this.#of(reply, each).includes(nameOf(rival)))) continue;
      // "Total: 274.90" and then "Total with your discount: 233.67" may both be right.
      const mayBeAStep = rival.kind === "aside" && swapped.index < bound.index;
      if (mayBeAStep && labels.includes(OWN)) continue;
      const problem = `${bound.token.text} and ${swapped.token.text} stand under each other's labels.`;
      return mayBeAStep || labels.includes(OWN) ? review(problem) : fail(problem);
    }
    return undefined;
  }

  /** This value stands under a rival's label alone. */
  #wrongLabel(
    { reply, fact, siblings }: Sighting<NumberFact>,
    bound: PlacedNumber,
    others: PlacedNumber[],
  ): Finding | undefined {
    const labels = this.#of(reply, bound);
    const named = rivalsOf(fact, siblings).filter(
      (each): each is NumberFact => each.kind === "number" && labels.includes(nameOf(each)),
    );
    // With the largest equal to the smallest, either label is right.
    if (labels.length === 0 || labels.includes(OWN) || named.some(({ value }) => isRoughly(bound, value)))
      return undefined;
    const problem = `${bound.token.text} is right, but stands under the label of another value.`;
    if (labels.includes(UNLIKE)) return fail(problem);
    // In "It has 22 words, which is 4.4 words a line", the rival has its label too, in other words.
    const isSettled = (rival: NumberFact) =>
      reply.varyingNumbers.some(
        (each) =>
          isRoughly(each, rival.value) &&
          each.wording !== bound.wording &&
          this.#of(reply, each).includes(nameOf(rival)),
      );
    return !named.every(isSettled) || others.some((each) => this.#of(reply, each).includes(OWN))
      ? review(problem)
      : undefined;
  }

  /** Whether a reader might take another number for the answer. */
  #competes(
    other: PlacedNumber,
    { reply, fact, siblings }: Sighting<NumberFact>,
    bound: PlacedNumber | undefined,
    behaviour: Behaviour,
  ): boolean {
    const labels = this.#of(reply, other);
    if (labels.length > 0 && !labels.includes(OWN)) return false;
    const hasOnlyOwnLabel = String(labels) === OWN;
    const isExplained = valuesIn(siblings).some((value) => isRoughly(other, value));
    // The number of a prompt or a heading, as in "Day 3:".
    if (/^[^.]*[:?>]$/.test(other.line.text.slice(other.token.end)) && other.line !== bound?.line) return false;
    const isRate = ({ line, token }: PlacedNumber) => /^ ?%/.test(line.text.slice(token.end));
    if (bound && isRate(other) !== isRate(bound)) return false;
    // Neither the "one" of "the biggest one" nor the 2 of "z2" is an amount.
    if (
      bound &&
      (other.token.kind !== "number" || /\p{L}$/u.test(other.line.text.slice(0, other.token.start))) &&
      bound.token.kind === "number" &&
      other.line === bound.line
    )
      return false;
    if (!bound) return hasOnlyOwnLabel && !isExplained && other.token.kind === "number";
    // The working of a sum, as in "Total = 5 + 2 = 7", or a share, as in "2 of the 3 days were dry".
    if (other.line === bound.line && (other.wording === bound.wording || isOneStatement(other, bound))) return false;
    const isLater = bound.index < other.index;
    const isNear = Math.abs(other.value - fact.value) <= Math.abs(fact.value) / 2;
    const isBoundLabelled = this.#of(reply, bound).includes(OWN);
    if (!labels.includes(OWN)) return isLater && isNear && !isExplained && behaviour.isOftenRight(other);
    // A reader takes the last number under a label for the answer, even if it is the subtotal or the year typed.
    if (isExplained) return hasOnlyOwnLabel && (!isBoundLabelled || (isLater && (isNear || this.#isAlwaysTwice())));
    // An earlier amount may lead up to the answer, unless the assignment lists all those that do.
    const areListed = siblings.some((each) => each.kind === "aside" && !each.isPartial);
    const mayLeadUp = !isLater && isBoundLabelled && !(isNear && areListed);
    return (isNear || hasOnlyOwnLabel) && !mayLeadUp;
  }
}

function rivalsOf(fact: NumberFact, siblings: Fact[]): Rival[] {
  const isLabelled = (each: Fact): each is Rival =>
    (each.kind === "aside" || each.kind === "number") && each.words !== undefined;
  const name = nameOf(fact);
  return siblings.filter((each): each is Rival => isLabelled(each) && nameOf(each) !== name);
}

function nameOf({ called, words }: Rival): string {
  return called ?? words?.[0] ?? "";
}

function isTyped({ value }: PlacedNumber, { printout, habits }: Reply): boolean {
  return printout.given.some((line) => habits.tokensOf(line).some((token) => token.value === value));
}

function isOneStatement(one: PlacedNumber, other: PlacedNumber): boolean {
  const between = one.line.text.slice(
    Math.min(one.token.end, other.token.end),
    Math.max(one.token.start, other.token.start),
  );
  return one.index < other.index
    ? /^[^,;]*=[^\p{L}\d]*$/u.test(between)
    : /^ ?(\/|(out )?of( \p{L}+)?) ?$/u.test(between);
}
