// Judges a number by the slot that it is bound to. If that is right, number-labels.ts asks what the words say.
import { type Finding, fail } from "../finding.ts";
import { isEcho, type PlacedNumber } from "../reading/number-slots.ts";
import type { Reply } from "../reading/reply.ts";
import { agrees, isRoughly } from "./agreement.ts";
import { AMONG_OTHERS, IN_ODD_PLACE, inListing, MISSING, MORE_THAN_USUAL, WRONG, whenConstant } from "./binding.ts";
import { type NumberFact, type Sighting, valuesIn } from "./facts.ts";
import { isOnlyListed, isStatedOtherwise } from "./listings.ts";
import { NumberBinding } from "./number-binding.ts";
import { judgeInWords, judgeRescaled } from "./number-forms.ts";
import { NumberLabels } from "./number-labels.ts";

type Seen = Sighting<NumberFact>;

const SEVERAL: Finding = { ...fail("It prints several answers, and picks none."), looksRight: true };

export class NumberJudge {
  readonly #all: Seen[];
  readonly #judgeOf: (called: string) => NumberJudge | undefined;
  readonly #labels: NumberLabels;
  readonly #binding: NumberBinding;

  /** `judgeOf` gives the judge of another number, which this one may follow from. */
  constructor(all: Seen[], judgeOf: (called: string) => NumberJudge | undefined) {
    this.#all = all;
    this.#judgeOf = judgeOf;
    this.#labels = new NumberLabels(all);
    this.#binding = new NumberBinding(
      all,
      (sighting) => this.#testFor(sighting),
      (reply, number) => this.#labels.liking(reply, number),
    );
  }

  judge(sighting: Seen): Finding {
    const { reply, fact } = sighting;
    const { number, tally } = this.#binding.boundIn(reply);
    const bound = fact.isOptional && this.#binding.isRightOnce(tally) ? undefined : number;
    // An echo, or a slot that holds something else, is right now and then by chance: 0 times 0, or the square of 1.
    const isChance = bound && tally.right < tally.seen && (isEcho(bound) || (tally.right === 1 && tally.seen > 3));
    if (bound && this.#testFor(sighting)(bound) && !isChance) return this.#whenRight(sighting, bound);
    if (bound || !fact.mayGoUnsaid) return this.#whenNotGiven(sighting, bound);
    // Silence shows nothing in a program that never gives this number.
    const isEverGiven = this.#binding.slots.length > 0 || this.#binding.size === 0;
    return isEverGiven || fact.isOptional ? this.#byWords(sighting) : { ...MISSING, looksRight: true };
  }

  /** What the program gives for this number, right or wrong. Without a bound slot, whatever might be meant. */
  printedIn(reply: Reply): number[] {
    const isSettled = this.#binding.tallyOf(this.#binding.slots[0]).right > 1;
    const bound = isSettled ? this.#binding.boundIn(reply).number : undefined;
    const labelled = this.#labels.lastLabelledIn(reply);
    const isLater = labelled && (!bound || labelled.index > bound.index);
    const meant = [...(bound ? [bound] : []), ...(isLater ? [labelled] : [])];
    return (meant.length > 0 ? meant : reply.varyingNumbers).map(({ value }) => value);
  }

  #whenRight(sighting: Seen, bound: PlacedNumber): Finding {
    const { reply, siblings } = sighting;
    const isRight = this.#testFor(sighting);
    const byChance = inListing(this.#binding.boundIn(reply).tally, this.#binding.size);
    if (byChance && isOnlyListed(sighting, isRight)) return byChance;
    if (isStatedOtherwise(sighting, bound, isRight, this.#binding)) return IN_ODD_PLACE;
    const alike = [...this.#binding.slotsIn(reply)].filter(
      ([, each]) => each.wording === bound.wording && !isRight(each),
    );
    if (alike.some(([slot]) => this.#binding.isAlternative(slot))) return SEVERAL;
    const hasSecond = alike.some(
      ([, each]) => !isEcho(each) && !valuesIn(siblings).some((value) => isRoughly(each, value)),
    );
    const isAlone = (each: Seen) => each.reply.numbers.filter(({ wording }) => wording === bound.wording).length === 1;
    const isMostlyAlone = () => this.#all.filter(isAlone).length > this.#all.length / 2;
    return hasSecond && isMostlyAlone() ? MORE_THAN_USUAL : this.#byWords(sighting, bound);
  }

  #whenNotGiven(sighting: Seen, bound: PlacedNumber | undefined): Finding {
    const { reply } = sighting;
    const isRight = this.#testFor(sighting);
    const elsewhere = [...this.#binding.slotsIn(reply)].filter(([, number]) => number !== bound && isRight(number));
    if (bound && elsewhere.some(([slot]) => this.#binding.isNeverWrong(slot))) return IN_ODD_PLACE;
    const inOtherForm =
      (this.#binding.slots.length > 0 && judgeInWords(sighting, bound, this.#all)) || judgeRescaled(this.#all);
    if (inOtherForm) return inOtherForm;
    const slots = elsewhere.flatMap(([slot, number]) => (isEcho(number) ? [] : slot));
    if (slots.length > 0) return this.#mayOnlyMove(sighting, slots) ? IN_ODD_PLACE : AMONG_OTHERS;
    if (bound) return isRight(bound) ? AMONG_OTHERS : WRONG;
    const isInBanner = reply.numbers.some(
      (each) => isRight(each) && !isEcho(each) && !reply.varyingNumbers.includes(each),
    );
    return isInBanner ? whenConstant(this.#all) : MISSING;
  }

  #byWords(sighting: Seen, bound?: PlacedNumber): Finding {
    return this.#labels.judge(sighting, bound, {
      isRight: this.#testFor(sighting),
      isOftenRight: (number) => this.#binding.isOftenRight(number, sighting.reply),
    });
  }

  /** Whether the right number, which stands in these other slots, may be the program's answer all the same. */
  #mayOnlyMove(sighting: Seen, elsewhere: string[]): boolean {
    const { reply, fact } = sighting;
    const { seen, right } = this.#binding.boundIn(reply).tally;
    // Places that take turns at being right are a heap of answers. In a dialogue they may be a state: "Honey 27, candles 12".
    const takeTurns = elsewhere.some((slot) => this.#binding.isAlternative(slot));
    const hasOnePlace = right > 1 && right > seen / 2;
    if (takeTurns ? fact.turn === undefined : hasOnePlace) return false;
    const states = (each: Seen) =>
      each.reply.varyingNumbers.filter(this.#testFor(each)).some((number) => !isEcho(number));
    return (
      !isOnlyListed(sighting, this.#testFor(sighting)) &&
      this.#all.every((each) => each.fact.mayGoUnsaid || states(each))
    );
  }

  #testFor({ reply, fact }: Seen): (number: PlacedNumber) => boolean {
    const { follows } = fact;
    const followed = follows ? (this.#judgeOf(follows.called)?.printedIn(reply) ?? []).flatMap(follows.by) : [];
    const values = [fact.value, ...(fact.alsoRight ?? []), ...followed];
    return ({ token }) => values.some((each) => agrees(token as { value: number; text: string }, each, fact));
  }
}
