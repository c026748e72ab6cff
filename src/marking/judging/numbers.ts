// Judges a number by the slot that it is bound to. If that is right, number-labels.ts asks what the words say.
import { type Finding, fail, review } from "../finding.ts";
import { grouped, isEcho, type PlacedNumber } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Reply } from "../reading/reply.ts";
import { DENIAL } from "../reading/words.ts";
import { agrees, isRoughly } from "./agreement.ts";
import {
  AMONG_OTHERS,
  Binding,
  IN_ODD_PLACE,
  inListing,
  MISSING,
  MORE_THAN_USUAL,
  WRONG,
  whenConstant,
} from "./binding.ts";
import { Contrast } from "./contrast.ts";
import { type NumberFact, ofKind, type Sighting, valuesIn } from "./facts.ts";
import { modesOf, slotsOfMode } from "./modes.ts";
import { NumberLabels } from "./number-labels.ts";

const SEVERAL: Finding = { ...fail("It prints several answers, and picks none."), looksRight: true };
const ZERO_IN_WORDS = review("It gives no 0, but has a denial. Does that mean 0?");
const OWN_SENTENCE = review("It has other words than usual here, and no number. Do they mean what is expected?");

export class NumberJudge {
  readonly #all: Sighting<NumberFact>[];
  readonly #judgeOf: (called: string) => NumberJudge | undefined;
  readonly #labels: NumberLabels;
  readonly #slotsIn: (reply: Reply) => Map<string, PlacedNumber>;
  readonly #binding: Binding;
  /** How many replies must give the number. */
  readonly #cases: number;

  /** `judgeOf` gives the judge of another number, which this one may follow from. */
  constructor(all: Sighting<NumberFact>[], judgeOf: (called: string) => NumberJudge | undefined) {
    this.#all = all;
    this.#judgeOf = judgeOf;
    this.#labels = new NumberLabels(all);
    const byReply = [...grouped(all, ({ reply }) => reply)];

    const modes = modesOf(all);
    const allSlotsIn = remembering((reply: Reply) => [...reply.numberSlots, ...slotsOfMode(reply, modes.get(reply))]);
    // A number that is printed for every input can answer nothing, unless its slot holds other numbers too.
    const holdingVarying = remembering((reply: Reply) => {
      const varying = new Set(reply.varyingNumbers);
      return allSlotsIn(reply).filter(([, number]) => varying.has(number));
    });
    const varying = new Set(byReply.flatMap(([reply]) => holdingVarying(reply).map(([slot]) => slot)));
    this.#slotsIn = remembering(
      (reply) => new Map([...holdingVarying(reply), ...allSlotsIn(reply).filter(([slot]) => varying.has(slot))]),
    );

    // A 0 that may go unsaid would bind to any 0, so those cases are judged by the others' slot.
    const saying = byReply.filter(([, readings]) => readings.some(({ fact }) => !fact.mayGoUnsaid));
    this.#cases = saying.length;
    this.#binding = new Binding(
      saying.map(([reply, readings]) => {
        const slots = this.#slotsIn(reply);
        const tests = readings.map((each) => this.#testFor(each));
        const right = new Set([...new Set(slots.values())].filter((number) => tests.some((isIt) => isIt(number))));
        const at = (slot: string) => slots.get(slot) as PlacedNumber;
        return {
          slots: slots.keys(),
          isRight: (slot) => right.has(at(slot)),
          liking: (slot) => this.#labels.liking(reply, at(slot)),
        };
      }),
    );
  }

  judge(sighting: Sighting<NumberFact>): Finding {
    const { reply, fact } = sighting;
    const isRight = this.#testFor(sighting);
    const slots = [...this.#slotsIn(reply)];
    const isStray = fact.isOptional && this.#binding.isRightOnce(this.#binding.slotIn(this.#slotsIn(reply)) ?? "");
    const bound = isStray ? undefined : this.#boundIn(reply);
    const byWords = () =>
      this.#labels.judge(sighting, bound, {
        isRight,
        isOftenRight: (number) => this.#isOftenRight(number, reply),
      });

    if (bound && isRight(bound) && !this.#isChance(bound, reply)) {
      const byChance = inListing(this.#binding.tallyOf(this.#binding.slotIn(this.#slotsIn(reply)) ?? ""), this.#cases);
      if (byChance && isOnlyListed(sighting, isRight)) return byChance;
      const alike = slots.filter(([, each]) => each.wording === bound.wording && !isRight(each));
      if (alike.some(([slot]) => this.#binding.isAlternative(slot))) return SEVERAL;
      const isSecondAnswer = ([, each]: [string, PlacedNumber]) =>
        !isEcho(each) && !valuesIn(sighting.siblings).some((value) => isRoughly(each, value));
      return alike.some(isSecondAnswer) && this.#isUsuallyAlone(bound) ? MORE_THAN_USUAL : byWords();
    }
    if (!bound && fact.mayGoUnsaid) {
      // Silence shows nothing in a program that never gives this number.
      const isEverGiven = this.#binding.slots.length > 0 || this.#all.every((each) => each.fact.mayGoUnsaid);
      return isEverGiven || fact.isOptional ? byWords() : { ...MISSING, looksRight: true };
    }
    const elsewhere = slots.filter(([, number]) => number !== bound && isRight(number));
    if (bound && elsewhere.some(([slot]) => this.#binding.isNeverWrong(slot))) return IN_ODD_PLACE;
    // "None of your 2 bags" gives 0 with no number.
    const said = bound ? [bound.line] : reply.ownLines;
    if (fact.value === 0 && !fact.mayGoUnsaid && said.some(({ text }) => DENIAL.test(text))) return ZERO_IN_WORDS;
    if (!bound && this.#hasOwnSentence(sighting)) return OWN_SENTENCE;
    if (elsewhere.some(([, number]) => !isEcho(number)))
      return this.#mayOnlyMove(sighting) ? IN_ODD_PLACE : AMONG_OTHERS;
    if (bound) return isRight(bound) ? AMONG_OTHERS : WRONG;
    const isInBanner = reply.numbers.some(
      (each) => isRight(each) && !isEcho(each) && !reply.varyingNumbers.includes(each),
    );
    return isInBanner ? whenConstant(this.#all) : MISSING;
  }

  /** What the program gives for this number, right or wrong. Without a bound slot, whatever might be meant. */
  printedIn(reply: Reply): number[] {
    const bound = this.#binding.tallyOf(this.#binding.slots[0]).right > 1 ? this.#boundIn(reply) : undefined;
    const labelled = this.#labels.lastLabelledIn(reply);
    const isLater = labelled && (!bound || labelled.index > bound.index);
    const meant = [...(bound ? [bound] : []), ...(isLater ? [labelled] : [])];
    return (meant.length > 0 ? meant : reply.varyingNumbers).map(({ value }) => value);
  }

  #testFor({ reply, fact }: Sighting<NumberFact>): (number: PlacedNumber) => boolean {
    const { follows } = fact;
    const followed = follows ? (this.#judgeOf(follows.called)?.printedIn(reply) ?? []).flatMap(follows.by) : [];
    const values = [fact.value, ...(fact.alsoRight ?? []), ...followed];
    return ({ token }) => values.some((each) => agrees(token as { value: number; text: string }, each, fact));
  }

  #boundIn(reply: Reply): PlacedNumber | undefined {
    const slots = this.#slotsIn(reply);
    return slots.get(this.#binding.slotIn(slots) ?? "");
  }

  /** An echo, or a slot that holds something else, is right now and then by chance: 0 times 0, or the square of 1. */
  #isChance(bound: PlacedNumber, reply: Reply): boolean {
    const { seen, right } = this.#binding.tallyOf(this.#binding.slotIn(this.#slotsIn(reply)) ?? "");
    return right < seen && (isEcho(bound) || (right === 1 && seen > 3));
  }

  /** Whether the program states the right number for every input, and nothing shows that it has one place for it. */
  #mayOnlyMove(sighting: Sighting<NumberFact>): boolean {
    const { seen, right } = this.#binding.tallyOf(this.#binding.slotIn(this.#slotsIn(sighting.reply)) ?? "");
    if ((right > 1 && right > seen / 2) || isOnlyListed(sighting, this.#testFor(sighting))) return false;
    const states = (each: Sighting<NumberFact>) =>
      each.reply.varyingNumbers.filter(this.#testFor(each)).some((number) => !isEcho(number));
    return this.#all.every((each) => each.fact.mayGoUnsaid || states(each));
  }

  /** A 0 or a 1 often gets a sentence of its own, with no number in it: "a single letter". */
  #hasOwnSentence(sighting: Sighting<NumberFact>): boolean {
    const { value, mayGoUnsaid } = sighting.fact;
    if (mayGoUnsaid || (value !== 0 && value !== 1) || this.#binding.slots.length === 0) return false;
    return new Contrast(this.#all, (fact) => `${fact.value} ${fact.mayGoUnsaid}`).ownWords(sighting).length > 0;
  }

  #isUsuallyAlone({ wording }: PlacedNumber): boolean {
    const isAlone = ({ reply }: Sighting) => reply.numbers.filter((each) => each.wording === wording).length === 1;
    return this.#all.filter(isAlone).length > this.#all.length / 2;
  }

  #isOftenRight(number: PlacedNumber, reply: Reply): boolean {
    const tallies = [...this.#slotsIn(reply)].flatMap(([slot, each]) =>
      each === number ? this.#binding.tallyOf(slot) : [],
    );
    return tallies.some(({ seen, right }) => right > 1 && right >= seen / 3);
  }
}

function isOnlyListed({ reply, siblings }: Sighting<NumberFact>, isRight: (number: PlacedNumber) => boolean): boolean {
  const answers = ofKind("number", siblings).map(({ value }) => value);
  const others = reply.numbers.filter((each) => !isRight(each) && !answers.some((value) => isRoughly(each, value)));
  const isListed = ({ wording, column, line }: PlacedNumber) => {
    const alike = others.filter((each) => each.wording === wording);
    const isRow = !line.text.includes("=") && alike.filter((each) => each.line === line).length > 2;
    return isRow || alike.filter((each) => each.column === column).length > 1;
  };
  return reply.numbers.filter(isRight).every(isListed);
}
