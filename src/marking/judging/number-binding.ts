// Which number of each reply a program gives as its answer.
import { grouped, type PlacedNumber } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Reply } from "../reading/reply.ts";
import { Binding, type Tally } from "./binding.ts";
import type { NumberFact, Sighting } from "./facts.ts";
import { modesOf, slotsOfMode } from "./modes.ts";

export class NumberBinding extends Binding {
  /** The slots of a reply that could hold an answer. */
  readonly slotsIn: (reply: Reply) => Map<string, PlacedNumber>;

  /** `liking` settles a tie between slots. */
  constructor(
    all: Sighting<NumberFact>[],
    testFor: (sighting: Sighting<NumberFact>) => (number: PlacedNumber) => boolean,
    liking: (reply: Reply, number: PlacedNumber) => number,
  ) {
    const slotsIn = candidateSlots(all);
    // A 0 that may go unsaid would bind to any 0, so those cases are judged by the others' slot.
    const saying = [...grouped(all, ({ reply }) => reply)].filter(([, readings]) =>
      readings.some(({ fact }) => !fact.mayGoUnsaid),
    );
    super(
      saying.map(([reply, readings]) => {
        const slots = slotsIn(reply);
        const tests = readings.map(testFor);
        const right = new Set([...new Set(slots.values())].filter((number) => tests.some((isIt) => isIt(number))));
        const at = (slot: string) => slots.get(slot) as PlacedNumber;
        return {
          slots: slots.keys(),
          isRight: (slot) => right.has(at(slot)),
          liking: (slot) => liking(reply, at(slot)),
        };
      }),
    );
    this.slotsIn = slotsIn;
  }

  /** The number in a reply's bound slot, with that slot's tally over all the replies. */
  boundIn(reply: Reply): { number?: PlacedNumber; tally: Tally } {
    const slots = this.slotsIn(reply);
    const slot = this.slotIn(slots) ?? "";
    return { number: slots.get(slot), tally: this.tallyOf(slot) };
  }

  /** Whether a number's slot gives the right value in a good part of the cases. */
  isOftenRight(number: PlacedNumber, reply: Reply): boolean {
    const tallies = [...this.slotsIn(reply)].flatMap(([slot, each]) => (each === number ? this.tallyOf(slot) : []));
    return tallies.some(({ seen, right }) => right > 1 && right >= seen / 3);
  }
}

/** A number that is printed for every input can answer nothing, unless its slot holds other numbers too. */
function candidateSlots(all: Sighting<NumberFact>[]): (reply: Reply) => Map<string, PlacedNumber> {
  const modes = modesOf(all);
  const allIn = remembering((reply: Reply) => [...reply.numberSlots, ...slotsOfMode(reply, modes.get(reply))]);
  const holdingVarying = remembering((reply: Reply) => {
    const varying = new Set(reply.varyingNumbers);
    return allIn(reply).filter(([, number]) => varying.has(number));
  });
  const replies = [...new Set(all.map(({ reply }) => reply))];
  const varying = new Set(replies.flatMap((reply) => holdingVarying(reply).map(([slot]) => slot)));
  return remembering(
    (reply) => new Map([...holdingVarying(reply), ...allIn(reply).filter(([slot]) => varying.has(slot))]),
  );
}
