import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { flipped, shifted } from "../../src/programs/cards/rules.ts";
import { shuffleIndex } from "../../src/programs/cards/shuffle.ts";
import { CardList, cardsDialogue, FACES, playCards } from "../../src/programs/index.ts";
import { createRandom } from "../../src/programs/random.ts";
import { converse, holds, rejected } from "./support.js";

const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

test("flip and shift follow the handout's examples", () => {
  expect(flipped([..."345678"])).toEqual([..."876543"]);
  expect(shifted([..."57864"])).toEqual([..."78645"]);
});

test("the thirteen faces are equally likely", () => {
  const { cards } = new CardList(130_000, { seed: 1 });
  expect([...new Set(cards)].sort()).toEqual([..."A234567890JQK"].sort());
  // 400 is four standard deviations.
  for (const face of FACES) expect(Math.abs(cards.filter((card) => card === face).length - 10_000)).toBeLessThan(400);
});

test("a seed repeats a run, and without one runs differ", () => {
  const run = (options) => playCards("a 40 d e 20 a 40 d", options).getHistory();
  expect(run({ seed: 7 })).toBe(run({ seed: 7 }));
  expect(run({ seed: 7 })).not.toBe(run({ seed: 8 }));
  expect(run()).not.toBe(run());
});

test.each([0, -1, 1.5, 1_000_001, Number.NaN])("a size is a whole number from 1 to 1,000,000, not %s", (size) => {
  expect(() => new CardList(size)).toThrow(RangeError);
});

describe("change", () => {
  test("redraws the first cards and keeps the rest", () => {
    const list = new CardList(50, { seed: 1 });
    const before = list.cards;
    list.change(30);
    expect(list.cards.slice(0, 30)).not.toEqual(before.slice(0, 30));
    expect(list.cards.slice(30)).toEqual(before.slice(30));
  });

  test.each([0, -1, 5, 6, 1.5])("of %s in 5 cards changes nothing, history included", (count) => {
    const list = new CardList(5, { seed: 1 });
    list.change(count);
    expect(list.getHistory()).toBe("[5, Q, 6, 4, 5]");
  });
});

describe("shuffle", () => {
  const hands = fc.array(fc.constantFrom(..."AAA23"), { minLength: 2, maxLength: 14 });

  test("is a rearrangement that moves every card", () => {
    holds(hands, seeds, (cards, seed) => {
      const from = shuffleIndex(cards, createRandom(seed));
      expect(from.toSorted((a, b) => a - b)).toEqual([...cards.keys()]);
      expect(from.filter((source, at) => source === at)).toEqual([]);
    });
  });

  test("leaves no face in its place, unless one holds more than half of the cards", () => {
    holds(fc.integer({ min: 2, max: 12 }), seeds, (size, seed) => {
      const list = new CardList(size, { seed });
      const before = list.cards;
      fc.pre(before.every((face) => before.filter((card) => card === face).length <= size / 2));
      list.shuffle();
      expect(list.cards.toSorted()).toEqual(before.toSorted());
      expect(list.cards.filter((face, at) => face === before[at])).toEqual([]);
    });
  });

  test("finds the one order of faces that is left when two hold half each", () => {
    const cards = [..."AAKAKKKA"];
    expect(shuffleIndex(cards, createRandom(1)).map((from) => cards[from])).toEqual([..."KKAKAAAK"]);
  });

  test("reaches all 44 ways to move five different cards", () => {
    const random = createRandom(1);
    expect(new Set(Array.from({ length: 2000 }, () => shuffleIndex([..."A2345"], random).join())).size).toBe(44);
  });

  test("of one card returns and changes nothing", () => {
    const list = new CardList(1, { seed: 1 });
    list.shuffle();
    expect(list.getHistory()).toBe("[5]");
  });
});

test.each([
  ["b", "Create cards first, with command a."],
  ["a", "Command a needs a number after it."],
  ["a 5 x", '"x" is not a command. Type one of a b c d e ? q.'],
  ["a 5 e two", 'The number of cards must be a whole number, not "two".'],
])("a session stops at a command that cannot be done: %s", (session, reason) => {
  expect(playCards(session)).toEqual(rejected(reason));
});

test.each([
  ["a 5 e 9 b", "a 5 b", '"e 9": the number must be more than 0 and less than the size, 5.'],
  ["a 1 d b", "a 1 b", '"d": one card has nowhere to move.'],
])("a session goes on after a command that changes nothing: %s", (session, without, why) => {
  const reasons = [];
  const list = playCards(session, { seed: 1, onUnchanged: (reason) => reasons.push(reason) });
  expect(list.getHistory()).toBe(playCards(without, { seed: 1 }).getHistory());
  expect(reasons).toEqual([`Nothing changed at ${why}`]);
});

test("a history holds a million operations and no more", () => {
  const list = playCards(`a 1${" b".repeat(1_000_000)}`);
  expect(() => list.flip()).toThrow("The history is full: it holds 1,000,000 operations at most.");
});

describe("the dialogue", () => {
  const MENU = `Command Options
-----------------------------------
a: Create new cards
b: flip the cards
c: shift the cards
d: shuffle the cards
e: change the cards
?: Display the menu again
q: Quit this program`;
  const ASK = "Please enter a command or type ?";
  const transcriptOf = async (...lines) => (await converse(cardsDialogue({ seed: 1 }), ...lines)).transcript;
  const whole = (middle) => `*** Start of Program ***\n\n${MENU}\n\n${middle}\n${ASK} q\n*** End of Program ***\n`;

  const SESSION = "a 5 b c d e 3 ? q";
  test.each([
    ["on one line", [SESSION]],
    ["a token a line", SESSION.split(" ")],
  ])("plays the handout's session, %s", async (_, lines) => {
    expect(await transcriptOf(...lines)).toBe(
      whole(`${ASK} a
    a [Create new cards]
    [Input the size of cards]: 5
[5, Q, 6, 4, 5]

${ASK} b
    b [flip the cards]
[5, Q, 6, 4, 5]
[5, 4, 6, Q, 5]: Flip

${ASK} c
    c [shift the cards]
[5, Q, 6, 4, 5]
[5, 4, 6, Q, 5]: Flip
[4, 6, Q, 5, 5]: Shift

${ASK} d
    d [shuffle the cards]
[5, Q, 6, 4, 5]
[5, 4, 6, Q, 5]: Flip
[4, 6, Q, 5, 5]: Shift
[Q, 5, 5, 4, 6]: Shuffle

${ASK} e
    e [Change the cards]
    [Input the number of cards to change]:3
[5, Q, 6, 4, 5]
[5, 4, 6, Q, 5]: Flip
[4, 6, Q, 5, 5]: Shift
[Q, 5, 5, 4, 6]: Shuffle
[3, A, J, 4, 6]: Change

${ASK} ?
${MENU}
`),
    );
  });

  test("says why nothing happened, and takes capitals", async () => {
    expect(await transcriptOf("B x A 0 5 E 5 q")).toBe(
      whole(`${ASK} B
Create cards first, with command a.

${ASK} x
"x" is not a command. Type one of a b c d e ? q.
${ASK} A
    a [Create new cards]
    [Input the size of cards]: 0
The size must be a whole number from 1 to 1,000,000, not "0".
    [Input the size of cards]: 5
[5, Q, 6, 4, 5]

${ASK} E
    e [Change the cards]
    [Input the number of cards to change]:5
Nothing changed at "e 5": the number must be more than 0 and less than the size, 5.
`),
    );
  });

  test("refuses a line of more than 1,000 words whole", async () => {
    const refusal = `${ASK} ${"b ".repeat(500)}…\nA line has 1,000 words at most.`;
    expect(await transcriptOf("b ".repeat(1001), "q")).toBe(whole(refusal));
  });
});
