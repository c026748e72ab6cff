import { expect, test } from "vitest";
import { letterDialogue, letterFacts, letterSentences } from "../../src/programs/index.ts";
import { converse, RULE, rejected } from "./support.js";

const ASK = "Please enter a letter from a to z: ";
const NONE = "It is none of 2, 3, 5, and 7.";
const whole = (middle) =>
  `${RULE}\nWelcome to the Letter Code Program\n${RULE}\n${ASK}${middle}\n\nThanks for using the letter code program.\n`;

test.each([
  ["e", `The ASCII number of e is odd number 101.\n${NONE}`],
  ["x", "The ASCII number of x is even number 120.\nIt is multiple of 2.\nIt is multiple of 3.\nIt is multiple of 5."],
  ["a", `The ASCII number of a is odd number 97.\n${NONE}`],
])("the handout's sample for %s", async (letter, answer) => {
  expect((await converse(letterDialogue, letter)).transcript).toBe(whole(`${letter}\n${answer}`));
});

test("7 is a divisor too", () => {
  expect(letterFacts("i")).toEqual({ kind: "letter", letter: "i", code: 105, parity: "odd", divisors: [3, 5, 7] });
});

test("a capital has its own code", () => {
  expect(letterSentences(letterFacts("A"))).toEqual([
    "The ASCII number of A is odd number 65.",
    "It is multiple of 5.",
  ]);
});

test.each(["", "ab", "1", "é", "[", "\u212a"])("anything else is rejected: %j", (text) => {
  expect(letterFacts(text)).toEqual(rejected(`"${text}" is not one letter from a to z.`));
});

test("bad input gets its cause and the prompt again; blank lines and spaces get nothing", async () => {
  expect((await converse(letterDialogue, "", "7", "  ", " a ")).transcript).toBe(
    whole(`7\n"7" is not one letter from a to z.\n${ASK}a\nThe ASCII number of a is odd number 97.\n${NONE}`),
  );
});

test("the end of input closes politely, with nothing answered", async () => {
  expect(await converse(letterDialogue)).toEqual({ transcript: whole(""), hints: [], answered: false });
});
