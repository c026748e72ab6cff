import { describe, expect, test } from "vitest";
import { parseUnoCard, UNO_CARDS, unoDeck, unoDialogue, unoSentence } from "../../src/programs/index.ts";
import { converse, RULE } from "./support.js";

const INVALID = "not a valid Uno card";
const FORMAT = "not entered in the required format";

describe.each([
  ["a card is a value and then a colour", { "5r": "Five Red", "0B": "Zero Blue", "9y": "Nine Yellow" }],
  ["action cards", { DG: "Draw 2 Green", sb: "Skip Blue", Vy: "Reverse Yellow" }],
  ["wild cards take no colour", { w: "Wild", W4: "Wild Draw 4", WR: INVALID }],
  ["one or two characters that are no card", { 5: INVALID, R5: INVALID, "5X": INVALID, ſr: INVALID, "😀😀": INVALID }],
  ["three characters or more", { "5rR": FORMAT, "10R": FORMAT, "5 R": FORMAT, W4R: FORMAT, constructor: FORMAT }],
])("%s", (_, cases) => {
  test.each(Object.entries(cases))("%s is %s", (typed, meaning) => {
    expect(unoSentence(parseUnoCard(typed))).toBe(`You entered ${typed} which is ${meaning}`);
  });
});

test.each([
  ["R5", "Did you mean 5R?"],
  ["5 r", "Did you mean 5R?"],
  ["W4R", "Did you mean W4?"],
  ["WR", "Wild cards have no colour. Did you mean W?"],
  ["5", "Add a colour, as in 5R."],
  ["r", "Put a value first, as in 5R."],
  ["5X", '"X" is not a colour. The colours are R, B, G and Y.'],
  ["XR", '"X" is not a value. The values are 0 to 9, D, S and V.'],
  ["W5", "The wild cards are W and W4."],
  ["10R", undefined],
])("only a near miss gets a hint: %s", (typed, hint) => {
  expect(parseUnoCard(typed).hint).toBe(hint);
});

test("of all ASCII texts of one or two characters, exactly 54 are cards, case aside", () => {
  const symbols = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));
  const texts = symbols.flatMap((first) => ["", ...symbols].map((second) => first + second));
  const accepted = new Set(
    texts.filter((text) => parseUnoCard(text).kind === "card").map((text) => text.toUpperCase()),
  );
  expect(accepted.size).toBe(54);
  expect(accepted).toEqual(new Set(UNO_CARDS.map((card) => card.code)));
});

test("the deck has 108 cards: one 0 and two of the rest in each colour, and four of each wild", () => {
  const copies = (code) => unoDeck().filter((card) => card.code === code).length;
  expect(unoDeck()).toHaveLength(108);
  expect(["0R", "0Y", "1B", "DG", "W", "W4"].map(copies)).toEqual([1, 1, 2, 2, 4, 4]);
});

test("a long or hostile input is quoted short and harmless", () => {
  expect(unoSentence(parseUnoCard("x".repeat(100)))).toBe(`You entered ${"x".repeat(40)}… which is ${FORMAT}`);
  expect(unoSentence(parseUnoCard("\x1b[2J"))).toBe(`You entered \\u001b[2J which is ${FORMAT}`);
});

test.each([
  ["5r", "Five Red", []],
  ["R5", INVALID, ["Did you mean 5R?"]],
  ["10R", FORMAT, []],
])("the dialogue lists the notation and ends on any answer: %s", async (typed, meaning, hints) => {
  const transcript = `${RULE}
Welcome to the Uno Card Reader
${RULE}
Type a card as its value and then its colour, such as 5R.
Values:  0 to 9, D (Draw 2), S (Skip), V (Reverse)
Colours: R (Red), B (Blue), G (Green), Y (Yellow)
Without a colour: W (Wild), W4 (Wild Draw 4)

What is your card? ${typed}
You entered ${typed} which is ${meaning}

Thanks for using the Uno card reader.
`;
  expect(await converse(unoDialogue, typed)).toEqual({ transcript, hints, answered: true });
});
