// Behaviour first: an expected value is bound, once for the program, to the slot of its output that gives it most often.
import { type Finding, fail, review } from "../finding.ts";
import type { Reply } from "../reading/reply.ts";

/** One reply's slots, and which of them hold what was expected. */
export interface Filling {
  slots: Iterable<string>;
  isRight(slot: string): boolean;
  /** Settles a tie between slots that are right equally often. */
  liking?(slot: string): number;
}

export interface Tally {
  seen: number;
  right: number;
}

export class Binding {
  /** A reply is judged by the first of these that it has. */
  readonly slots: string[] = [];
  readonly #rescues = new Map<string, number>();
  readonly #tallies: Map<string, Tally>;

  /** How many replies must give the answer. */
  readonly size: number;

  constructor(fillings: Filling[]) {
    this.size = fillings.length;
    let unbound = fillings.map(({ slots, isRight, liking }) => {
      const all = new Set(slots);
      return { all, right: [...all].filter(isRight), liking };
    });
    const tally = () => {
      const tallies = new Map<string, Tally & { liked: number }>();
      for (const { right, liking } of unbound) {
        for (const slot of right) {
          const counts = tallies.get(slot) ?? {
            seen: unbound.filter(({ all }) => all.has(slot)).length,
            right: 0,
            liked: 0,
          };
          tallies.set(slot, counts);
          counts.right++;
          counts.liked += liking?.(slot) ?? 0;
        }
      }
      return tallies;
    };
    this.#tallies = tally();
    for (let tallies = tally(); tallies.size > 0; tallies = tally()) {
      // A slot that is never wrong goes first. "You pay", printed for members only, then comes before "Total".
      const merit = ({ seen, right, liked }: Tally & { liked: number }) =>
        (right === seen && right > 1 ? 1e6 : 0) + right - (seen - right) / 1e3 + liked / right / 1e5;
      const [best] = [...tallies].reduce((one, other) => (merit(other[1]) >= merit(one[1]) ? other : one));
      this.slots.push(best);
      for (const { right } of unbound.filter(({ all, right }) => all.has(best) && !right.includes(best))) {
        for (const slot of right) this.#rescues.set(slot, (this.#rescues.get(slot) ?? 0) + 1);
      }
      unbound = unbound.filter(({ all }) => !all.has(best));
    }
  }

  slotIn(slots: { has(slot: string): boolean }): string | undefined {
    return this.slots.find((slot) => slots.has(slot));
  }

  /** In how many replies a slot is right, and in how many it stands. A slot that is never right is not counted. */
  tallyOf(slot: string): Tally {
    return this.#tallies.get(slot) ?? { seen: 0, right: 0 };
  }

  /** Whether a slot is right in several replies where the bound one is wrong, as in a heap of all possible answers. */
  isAlternative(slot: string): boolean {
    return (this.#rescues.get(slot) ?? 0) > 1;
  }

  /** Whether a slot gives one answer of many, as the 1 of "It must be at least 1" may. It shows no answer where none is due. */
  isRightOnce({ right }: Tally): boolean {
    return right === 1 && this.size > 2;
  }

  isNeverWrong(slot: string): boolean {
    const { seen, right } = this.tallyOf(slot);
    return right > 0 && right === seen;
  }
}

/** The bound slot is there, and holds something else. */
export const WRONG: Finding = fail({});

/** No slot gives the value. If the program went on to crash, that is why. */
export const MISSING: Finding = { ...WRONG, trouble: "silence" };

export const AMONG_OTHERS: Finding = {
  ...fail("The expected answer is there, but not where the program gives its answer to other inputs."),
  looksRight: true,
};

/** For a value that stands only among others of its kind, as in an echo of a file. Its place must keep giving it. */
export function inListing({ right, seen }: Tally, cases: number): Finding | undefined {
  // A place that is wrong for some case fails there.
  if (right > 1 && (right < seen || right > cases * 0.7)) return undefined;
  return cases > 1 && right === 1
    ? AMONG_OTHERS
    : review("The expected answer is there, but only among others. Is it given as the answer?");
}

export const IN_ODD_PLACE = review(
  "The expected answer is there, but in another place than for other inputs. Which one is meant?",
);

/** A tie, or a print inside a loop, gives two answers where other inputs get one. */
export const MORE_THAN_USUAL = review(
  "It gives the expected answer and another, where it mostly gives one. Is that right?",
);

export const NOT_UNDERSTOOD = review(
  "Its words for this answer are not known to the marker. Do they mean what is expected?",
);

/** For an answer that stands only in what a program prints for every input. */
export function whenConstant(all: { reply: Reply; fact: { expected: string } }[]): Finding {
  const isAlwaysExpected = all.every(({ fact }) => fact.expected === all[0].fact.expected);
  if (!isAlwaysExpected) return { ...fail("It prints this whatever the input."), looksRight: true };
  const isWholeQuestion = new Set(all.map(({ reply }) => reply)).size >= all[0].reply.habits.size;
  return isWholeQuestion
    ? { verdict: "pass" }
    : review("It prints this whatever the input. Is it an answer, or a banner?");
}
