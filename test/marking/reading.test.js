// Reading and judging without a JVM: functions stand in for students' programs.
import { describe, expect, test } from "vitest";
import {
  aside,
  claimsIn,
  drawing,
  number,
  numbers,
  numbersIn,
  oneOf,
  phrase,
  sequence,
  text,
  whether,
} from "../../src/marking/index.ts";
import { Reader } from "../../src/marking/judging/reader.ts";
import { transcriptOf, verdictsOf } from "../support/reading.js";

describe("a number", () => {
  const squares = (program) => verdictsOf(program, [1, 2, 3, 5, 12, 40], (n) => number(n * n, { words: ["square"] }));
  test.each([
    ["after an echo", (n) => `The square of ${n} is ${n * n}`, "pass"],
    ["in unknown words", (n) => `Quadrat von ${n}: ${n * n}`, "pass"],
    ["under its label", (n) => `Square\n${n * n}\nCube\n${n ** 3}`, "pass"],
    ["after numbered steps and a price list", (n) => `Prices: 4, 9\nStep 1: ${n + 1}\nStep 4: ${n * n}`, "pass"],
    ["in sentences that differ", (n) => (n < 3 ? `Only ${n * n}` : `A whole ${n * n}`), "pass"],
    ["after as many debug lines as the input says", (n) => `${[...Array(n).keys()].join("\n")}\n${n * n}`, "pass"],
    ["with thousands", (n) => (n * n).toLocaleString("en"), "pass"],
    ["with a decimal comma", (n) => (n * n).toLocaleString("fr", { minimumFractionDigits: 2 }), "pass"],
    ["in German", (n) => (n * n).toLocaleString("de", { minimumFractionDigits: 2 }), "pass"],
    ["in a pair", (n) => `(${n * n},${n * 100})`, "pass"],
    ["after a dash", (n) => `Square-${n * n}, again :-${n * n}`, "pass"],
    ["only in a banner", (n) => `1 4 9 25 144 1600\nCube: ${n ** 3 + 1}`, "fail"],
    ["only as an echo", (n) => `You typed ${n}`, "fail"],
    [
      "in a heap",
      (n) =>
        [2, 3, 5].map((by) => `Maybe ${n * by + 0}`).join("\n") +
        `\nMaybe ${n < 4 ? n * n : 7}\nMaybe ${n < 4 ? 8 : n * n}`,
      "fail",
    ],
    ["wrong for one input", (n) => `Square: ${n === 5 ? 26 : n * n}`, "fail,pass"],
    ["in a debug line beside a wrong answer", (n) => `dbg ${n * n}\nThe square is ${n * n + 100}`, "review"],
  ])("%s", (_, program, verdicts) => expect(squares(program)).toBe(verdicts));

  test("rounding passes only within what is allowed", () => {
    const thirds = (options) =>
      verdictsOf(
        (n) => `It is ${(n / 3).toFixed(1)}`,
        [1, 2, 4],
        (n) => number(n / 3, options),
      );
    expect([thirds({}), thirds({ within: 0.05 })]).toEqual(["fail", "pass"]);
  });

  test.each([
    [(big, small) => `Largest: ${big}\nSmallest: ${small}`, "pass"],
    [(big, small) => `${big} is the largest and ${small} is the smallest`, "pass"],
    [(big, small) => `(smallest, largest) = (${small}, ${big})`, "pass"],
    [(big, small) => `Max ${big} min ${small}`, "pass"],
    [(big, small) => `Largest: ${small} Smallest: ${big}`, "fail"],
    [(big, small) => `${small} is the largest, and ${big} is the smallest`, "fail"],
    [(big, small) => `Largest\n${small}\nSmallest\n${big}`, "fail"],
  ])("two results must not change places: %#", (say, verdicts) => {
    const program = (n) => say(n * 10, n * 2);
    const labelled = (n) => [number(n * 10, { words: ["large"] }), number(n * 2, { words: ["small"] })];
    expect(verdictsOf(program, [3, 4, 7], labelled)).toBe(verdicts);
    expect(verdictsOf(program, [3, 4, 7], (n) => number(n * 10, { unlike: ["small"] }))).toBe(verdicts);
  });

  test("an amount that is known to be something else competes with no answer", () => {
    const program = (n) => `Total to pay: ${n * 9}\nTotal before: ${n * 10}`;
    const total = (n) => number(n * 9, { words: ["total"] });
    expect(verdictsOf(program, [3, 4, 7], total)).toBe("review");
    expect(verdictsOf(program, [3, 4, 7], (n) => [total(n), aside([n * 10], ["before"])])).toBe("pass");
  });

  test("a fact of an author's own gets the numbers that depend on the input", () => {
    const transcripts = [5, 6, 7].map((n) => transcriptOf(n, `Step 2: ${n} gives ${n * 10} cents\nBye 4`));
    const reply = new Reader(transcripts, []).replyOf(transcripts[2]);
    expect(numbersIn(reply)).toMatchObject([{ value: 70, before: "gives", after: " cents" }]);
    expect([reply.says("70 cents"), reply.says("cents"), reply.text.includes("Bye")]).toEqual([true, false, false]);
  });
});

test.each([
  [(list) => `Factors: ${list.join(", ")}`, "pass"],
  [(list) => list.map((each, at) => `Factor ${at + 1}: ${each}`).join("\n"), "pass"],
  [(list) => `Factors: ${[...list, 99].join(" ")}`, "fail"],
  [(list) => `Factors: ${list.toReversed().join(" ")}`, "fail"],
])("a list: %#", (say, verdicts) => {
  const factors = (n) => [...Array(n).keys()].filter((each) => each > 1 && n % each === 0);
  expect(
    verdictsOf(
      (n) => say(factors(n)),
      [12, 15, 28, 50],
      (n) => numbers(factors(n)),
    ),
  ).toBe(verdicts);
});

test.each([
  [(n, yes, no) => `${n} is divisible by ${yes.join(" and ")} but not by ${no.join(" or ")}.`, "pass"],
  [(_, yes) => [2, 3, 5, 7].map((each) => `${each}: ${yes.includes(each) ? "yes" : "no"}`).join("\n"), "pass"],
  [
    (_, yes) =>
      [2, 3, 5, 7].map((each) => `It is ${yes.includes(each) ? "" : "not "}in the ${each} times table`).join("\n"),
    "pass",
  ],
  [(n, yes, no) => `${n} is divisible by ${no.join(" and ")} but not by ${yes.join(" or ")}.`, "review"],
  [(_, yes) => [2, 3, 5, 7].map((each) => `${each}: ${yes.includes(each) ? "no" : "yes"}`).join("\n"), "review"],
])("a list that also says what is not in it: %#", (say, verdicts) => {
  const dividing = (n, isSo) => [2, 3, 5, 7].filter((each) => (n % each === 0) === isSo);
  expect(
    verdictsOf(
      (n) => say(n, dividing(n, true), dividing(n, false)),
      [12, 15, 28, 50, 49, 30],
      (n) => numbers(dividing(n, true)),
    ),
  ).toBe(verdicts);
});

test.each(["#", "+#", "$#", "(#)"])("a bare total under a bare list, as %s, is no item of it", (total) => {
  const steps = (n) => [n + 1, 2 * n, 3 * n];
  const sum = (n) => 6 * n + 1;
  expect(
    verdictsOf(
      (n) => `${steps(n).join(" ")}\n${total.replace("#", sum(n))}`,
      [12, 15, 28, 50],
      (n) => [numbers(steps(n)), number(sum(n))],
    ),
  ).toBe("pass");
});

test("the largest of a list is no further item of it", () => {
  const catches = (n) => [n + 1, n + 8, n + 4];
  expect(
    verdictsOf(
      (n) =>
        `${catches(n)
          .map((each) => `${each} ${each % 2 ? "keep" : "release"}`)
          .join("\n")}\nmax=${n + 8}`,
      [12, 15, 28, 51],
      (n) => [numbers(catches(n)), aside([n + 8], ["max"])],
    ),
  ).toBe("pass");
});

test.each([
  ["None", "pass,review"],
  ["1", "fail,pass"],
])("a count of 0 that is given as %s", (zero, verdicts) => {
  expect(
    verdictsOf(
      (n) => `${n % 5 || zero} of your ${n + 20} bags are too heavy`,
      [12, 15, 28, 51, 44],
      (n) => number(n % 5),
    ),
  ).toBe(verdicts);
});

describe("computed text", () => {
  const reversed = (words) => words.replace(/\S+/g, (word) => [...word].reverse().join(""));
  test.each([
    ["after its echo", (typed) => `"${typed}" is ${reversed(typed)}.`, "pass"],
    ["in capitals and colour", (typed) => `\x1b[34m${reversed(typed).toUpperCase()}\x1b[0m`, "pass"],
    ["run into the next sentence", (typed) => `${reversed(typed)}Thank you`, "pass"],
    ["a word at a time", (typed) => typed.replace(/(\S+) ?/g, (_, word) => `${word} -> ${reversed(word)}\n`), "pass"],
    ["only echoed", (typed) => typed, "fail"],
    ["with letters stuck to it", (typed) => `null${reversed(typed)}`, "review"],
    ["with junk now and then", (typed) => `Result: ${typed === "drawer" ? "x " : ""}${reversed(typed)}`, "fail,pass"],
  ])("%s", (_, program, verdicts) => {
    expect(
      verdictsOf(program, ["drawer", "level", "stressed", "lamp", "this is it"], (typed) => text(reversed(typed))),
    ).toBe(verdicts);
  });

  test.each([
    ["lives in CITY now", "pass"],
    ["moved to CITY", "pass"],
    ["lives inCITYnow", "pass"],
    ["lives in to CITY", "fail"],
    ["lives in o CITY", "fail"],
    ["City: to CITY", "fail"],
  ])("text that is cut from the input: %s", (said, verdicts) => {
    const inputs = ["Oslo", "Lima", "Berlin"].map((city) => `I came to ${city} in May`);
    const cityOf = (typed) => typed.split(" ")[3];
    expect(
      verdictsOf(
        (typed) => said.replace("CITY", cityOf(typed)),
        inputs,
        (typed) => phrase(cityOf(typed)),
      ),
    ).toBe(verdicts);
  });
});

describe("a choice", () => {
  const colours = { r: "red", g: "green", b: "blue", y: "yellow" };
  const naming = (names) => (code) => `It is ${{ ...colours, ...names }[code[0]]}.`;
  test.each([
    ["beside a line that lists them all", (code) => `Red, green or blue?\n${naming()(code)}`, "pass"],
    ["beside a remark", (code) => `${naming()(code)} ${code[0] === "b" ? "Mix it with red." : ""}`, "pass"],
    ["misspelt", naming({ y: "yelow" }), "pass"],
    ["in another language", naming({ y: "jaune" }), "pass,review"],
    ["swapped", naming({ r: "green", g: "red" }), "fail,pass"],
    ["two at once", naming({ r: "red green" }), "fail,pass"],
    ["one sentence for every input", () => "It is red.", "fail"],
    ["two answers in the same unknown word", naming({ r: "x1", g: "x1" }), "fail,pass"],
  ])("%s", (_, program, verdicts) => {
    const inputs = Object.keys(colours).flatMap((code) => [`${code}7`, `${code}8`]);
    expect(verdictsOf(program, inputs, (code) => oneOf(colours[code[0]], Object.values(colours)))).toBe(verdicts);
  });

  test("the article a is no grade", () => {
    const grade = (score) => "CBA"[Math.floor(score / 10) - 7];
    const program = (score) => (score > 90 ? "You got a grade" : `Grade ${grade(score)}`);
    expect(verdictsOf(program, [75, 85, 95], (score) => oneOf(grade(score), [..."ABC"]))).toBe("pass,review");
  });
});

describe("a yes or a no", () => {
  const years = (yes, no) =>
    verdictsOf(
      (year) => `${year} ${year % 4 ? no : yes}`,
      [1996, 1999, 2023, 2024],
      (year) => whether(year % 4 === 0, "leap"),
    );
  test.each([
    ["is a leap year", "is not a leap year"],
    ["Leap year: yes", "Leap year: no"],
    ["is leap", "isn't leap"],
    ["isLeap() = true", "isLeap() = false"],
    ["Yes", "No"],
  ])("%s, %s", (yes, no) =>
    expect([years(yes, no), years(no, yes), years(yes, yes)]).toEqual(["pass", "fail", "fail"]),
  );

  test("unknown words pass only where they cannot be the other way round", () => {
    expect([years("is a leap year", "is common"), years("schalt", "gemein")]).toEqual(["pass", "review"]);
  });

  test.each([
    [(n, by) => (n % by ? "" : `Vielfaches von ${by}`), "pass"],
    [(n, by) => `${by}: ${n % by ? "no" : "yes"}`, "pass"],
    [(n, by) => `${n} % ${by} = ${n % by} -> ${n % by ? "not " : ""}a multiple`, "pass"],
    [(n, by) => `${n % by ? "nie" : "ja"} ${by}`, "pass"],
    [(n, by) => (n % by ? `It is a multiple of ${by}` : ""), "fail,review"],
    [(_, by) => `It is a multiple of ${by}`, "fail"],
  ])("said of several things: %#", (say, verdicts) => {
    const facts = (n) =>
      [2, 3].map((by) => whether(n % by === 0, "multiple", { about: [String(by)], mayGoUnsaid: n % by > 0 }));
    expect(verdictsOf((n) => [2, 3].map((by) => say(n, by)).join("\n"), [14, 15, 18, 20, 21, 25], facts)).toBe(
      verdicts,
    );
  });
});

test.each([
  ["It is a multiple of 2, 3 and 5.", "+2 +3 +5"],
  ["not a multiple of 2, 3, 5 or 7", "-2 -3 -5 -7"],
  ["2 and 3 are not factors", "-2 -3"],
  ["divisible by 2 but not by 3", "+2 -3"],
  ["2: yes, 3: no", "+2 -3"],
  ["Not divisible by:\n5\n7", "-5 -7"],
])("claims: %j", (said, expected) => {
  const claims = claimsIn(said.split("\n"), /\d/).flatMap(({ items, isDenied }) =>
    items.map((item) => (isDenied ? "-" : "+") + item),
  );
  expect(claims.join(" ")).toBe(expected);
});

test.each([
  [sequence([1, 2, "Fizz"]), "Up to 3: 1, 2, Fizz.", "pass"],
  [sequence([1, 2, "Fizz"]), "1\n2\nfizz\nBye", "pass"],
  [sequence([1, 2, "Fizz"]), "0 1 2 Fizz", "fail"],
  [sequence([1, 2, "Fizz"]), "1 2 Fizz 4", "fail"],
  [sequence([1, 2, "Fizz"]), "Fizz 1 2 Fizz", "review"],
  [drawing(["*", "**"]), "Here:\n* \n**\nBye", "pass"],
  [drawing(["*", "**"]), "* **", "fail"],
  [drawing(["*", "**"]), "*\n**\n***", "fail"],
])("output that grows with the input: %#", (fact, printed, verdict) => {
  expect(
    verdictsOf(
      () => printed,
      [3],
      () => fact,
    ),
  ).toBe(verdict);
});
