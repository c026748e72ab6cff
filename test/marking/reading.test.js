// Reading answers out of free text, with functions standing in for students' programs.
import { describe, expect, test } from "vitest";
import {
  claimsIn,
  drawing,
  number,
  numbersIn,
  oneOf,
  phrase,
  respelt,
  sequence,
  whether,
} from "../../src/marking/index.ts";
import { Background, Reply } from "../../src/marking/reading/reply.ts";

/** The reply to the last input, read against the replies to the others. Spaces part the lines that are typed. */
function replyOf(program, ...inputs) {
  const exchanges = inputs.map((input) => ({
    typed: input.split(" "),
    opening: "",
    after: program(...input.split(" ")),
  }));
  return new Reply(exchanges.at(-1), new Background(exchanges.slice(0, -1)));
}
const verdictOf = (fact, reply) => fact.holdsIn(reply).verdict ?? fact.holdsIn(reply);

describe("numbers", () => {
  test.each([
    ["a price list is no answer", (n) => `Prices: 4, 9\nYou pay ${n * n}`, ["5", "6", "3"], [9]],
    ["nor is an echo", (n) => `The square of ${n} is ${n * n}`, ["5", "6", "7"], [49]],
    ["an answer that equals the input stays", (n) => `The square of ${n} is ${n * n}`, ["5", "6", "1"], [1]],
    [
      "so does one that did in a sample",
      (...all) => `Best ${Math.max(...all)}\nType 2 to go on`,
      ["1 9", "4 2", "3 8"],
      [8],
    ],
    [
      "a loop echoes every line",
      (...all) => `${all.map((n) => `Got ${n}\n`).join("")}Sum ${all.reduce((a, b) => +a + +b)}`,
      ["1 9", "4 2", "3 8 5 7"],
      [23],
    ],
    ["numbered steps are no answer", (n) => `Step 2: ${n * 10}`, ["5", "6", "7"], [70]],
    ["thousands, and a decimal comma", (n) => `$${n},234.50 or ${n}9,92 $`, ["5", "6", "7"], [7234.5, 79.92]],
    ["a dash is no minus sign", (n) => `Total-${n * 2}, change -${n * 3}`, ["5", "6", "7"], [14, -21]],
  ])("%s", (_, program, inputs, values) => {
    expect(numbersIn(replyOf(program, ...inputs)).map(({ value }) => value)).toEqual(values);
  });

  test("rounding passes only within what is allowed", () => {
    const reply = replyOf((n) => `It is ${(n / 3).toFixed(1)}`, "1", "2", "4");
    expect([number(4 / 3), number(4 / 3, { within: 0.05 })].map((fact) => fact.holdsIn(reply))).toEqual([false, true]);
  });
});

describe("phrases", () => {
  const colours = { r: "red", g: "green", b: "blue" };
  test.each([
    ["in any case", (c) => `It is ${colours[c].toUpperCase()}!`, true],
    ["in colour", (c) => `\x1b[34m${colours[c]}\x1b[0m`, true],
    ["run into the next sentence", (c) => `${colours[c]}Thank you`, true],
    ["not in a line that lists them all", (c) => `Choose red, green or blue\nCode ${c.charCodeAt(0)}`, false],
    ["not in a list on the answer's line", (c) => `Of red, green and blue it is ${c.charCodeAt(0)}`, false],
    ["not inside a longer word", (c) => `${colours[c]}s`, false],
  ])("%s", (_, program, holds) => {
    expect(phrase("blue").holdsIn(replyOf(program, "r", "g", "b")) === true).toBe(holds);
  });

  test("a typed word that is run into the program's own", () => {
    const stays = (typed) => `${typed.split(",")[0]}stays here`;
    expect(phrase("Mei").holdsIn(replyOf(stays, "Omar,Oslo", "Hugo,Lyon", "Mei,Lima"))).toBe(true);
    expect(phrase("Me").holdsIn(replyOf(stays, "Omar,Oslo", "Hugo,Lyon", "Mei,Lima"))).toBe(false);
  });

  test("two choices at once go to a person", () => {
    const reply = replyOf((c) => (c === "b" ? "blue or green" : colours[c]), "r", "g", "b");
    expect(verdictOf(oneOf("blue", Object.values(colours)), reply)).toBe("review");
  });
});

test.each([
  ["is a leap year", "is not a leap year"],
  ["Leap year: yes", "Leap year: no"],
  ["is leap", "isn't leap"],
  ["isLeap() = true", "isLeap() = false"],
  ["It is!", "It is not!"],
  ["Yes", "No"],
  ["true", "false"],
])("whether: %s, %s", (yes, no) => {
  const answers = ["2024", "2023"].map((year) =>
    replyOf((typed) => `${typed} ${typed % 4 ? no : yes}`, "2000", "1999", year),
  );
  expect(answers.map((reply) => [true, false].map((isSo) => verdictOf(whether(isSo, "leap"), reply)))).toEqual([
    [true, false],
    [false, true],
  ]);
});

test.each([
  ["It is a multiple of 2, 3 and 5.", "+2 +3 +5"],
  ["not a multiple of 2, 3, 5 or 7", "-2 -3 -5 -7"],
  ["2 and 3 are not factors", "-2 -3"],
  ["divisible by 2 but not by 3", "+2 -3"],
  ["2: yes, 3: no", "+2 -3"],
  ["Not divisible by:\n5\n7", "-5 -7"],
  ["3 divides it with no remainder", "+3"],
])("claims: %j", (text, expected) => {
  const claims = claimsIn(text.split("\n"), /\d/).flatMap(({ items, isDenied }) =>
    items.map((item) => (isDenied ? "-" : "+") + item),
  );
  expect(claims.join(" ")).toBe(expected);
});

test.each([
  ["yelow", "yellow", true],
  ["Eigth", "eight", true],
  ["revrsed", "reverse", true],
  ["right", "eight", false],
  ["fine", "four", false],
  ["sven", "seven", false, ["Sven"]],
])("%s is a misspelling of %s: %s", (found, word, isOne, others) => {
  expect(respelt(`a ${found}.`, word, others)).toBe(`a ${isOne ? word : found}.`);
});

test.each([
  ["Largest: 9\nSmallest: 2", true],
  ["9 is the largest, and 2 is the smallest", true],
  ["Largest: 2\nSmallest: 9", false],
  ["2 is the largest, and 9 is the smallest", false],
])("a number must not stand under another's label: %j", (text, holds) => {
  const reply = replyOf((typed) => (typed === "now" ? text : typed.length.toString()), "a", "ab", "now");
  expect(number(9, { unlike: ["small"] }).holdsIn(reply)).toBe(holds);
});

test("the article a is no grade", () => {
  const reply = replyOf(
    (score) => (score > 90 ? "You got a grade" : `Grade ${score > 80 ? "B" : "C"}`),
    "85",
    "75",
    "95",
  );
  expect(phrase("A").holdsIn(reply)).toBe(false);
});

test.each([
  [sequence([1, 2, "Fizz"]), "Up to 3: 1, 2, Fizz.", true],
  [sequence([1, 2, "Fizz"]), "1\n2\nfizz\nBye", true],
  [sequence([1, 2, "Fizz"]), "0 1 2 Fizz", false],
  [sequence([1, 2, "Fizz"]), "1 2 Fizz 4", false],
  [sequence([1, 2, "Fizz"]), "Fizz 1 2 Fizz", "review"],
  [drawing(["*", "**"]), "Here:\n* \n**\nBye", true],
  [drawing(["*", "**"]), "* **", false],
  [drawing(["*", "**"]), "*\n**\n***", false],
])("output that grows with the input: %#", (fact, text, verdict) => {
  expect(
    verdictOf(
      fact,
      replyOf((size) => (size === "3" ? text : ""), "1", "2", "3"),
    ),
  ).toBe(verdict);
});
