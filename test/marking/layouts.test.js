// Right answers in layouts that are easy to misread, and faults that are easy to miss.
import { expect, test } from "vitest";
import { aside, number, numbers, oneOf, text, whether } from "../../src/marking/index.ts";
import { verdictsOf } from "../support/reading.js";

const digitsOf = (n) => [...String(n)].map(Number);
const sum = (values) => values.reduce((total, each) => total + each);

test.each([
  [0, "pass"],
  [1, "fail"],
])("a sum after its working, however long that is, and %i too much", (extra, verdicts) => {
  const program = (n) => `Adding: ${digitsOf(n).join(" + ")} = ${sum(digitsOf(n)) + extra * 50}`;
  expect(verdictsOf(program, [4072, 915, 23338, 66], (n) => number(sum(digitsOf(n))))).toBe(verdicts);
});

test("a number that is always there, but in no one place, is left to a person", () => {
  const program = (n) => `Figures ${[7 * n, n + 50].toSpliced(n % 3, 0, n * n).join(" ")}`;
  expect(verdictsOf(program, [12, 13, 14], (n) => number(n * n))).not.toContain("fail");
});

test.each([
  [(rows) => rows.map(([year, gap]) => `${year} (+${gap})`).join(" "), "pass"],
  [(rows) => [...rows, [2999, 999]].map(([year, gap]) => `${year} (+${gap})`).join("\n"), "fail"],
])("the columns of a table: %#", (say, verdicts) => {
  const rows = (n) => Array.from({ length: n }, (_, at) => [2000 + 13 * (at + n), 13 * (at + n)]);
  const columns = (n) => [0, 1].map((at) => numbers(rows(n).map((row) => row[at])));
  expect(verdictsOf((n) => say(rows(n)), [1, 2, 4, 7], columns)).toBe(verdicts);
});

test("an item too many is one, though it equals an answer that is given elsewhere", () => {
  const steps = (n, count) => Array.from({ length: count }, (_, at) => n * (at + 2));
  const program = (n) => `${steps(n, 4).join("\n")}\nNext: ${n * 5}`;
  expect(verdictsOf(program, [12, 15, 28], (n) => [numbers(steps(n, 3)), aside([n * 5], ["next"])])).toBe("fail");
});

test.each([
  [(area, edge) => `Tiles | Area | Edge\n------\n  4 | ${area} | ${edge}`, "pass"],
  [(area, edge) => `Tiles | Area | Edge\n------\n  4 | ${edge} | ${area}`, "fail"],
  [(area, edge) => `Edge length   Kind     Area\n${edge}   square    ${area}`, "pass"],
  [(area, edge) => `Edge length   Kind     Area\n${area}   square    ${edge}`, "fail"],
])("a value has the label at the head of its column: %#", (say, verdicts) => {
  const facts = (n) => [number(n * n, { words: ["area"] }), number(4 * n, { words: ["edge"] })];
  expect(verdictsOf((n) => say(n * n, 4 * n), [3, 5, 7], facts)).toBe(verdicts);
});

test.each([
  ["Saved as #", "pass"],
  ["Saved as _#_", "pass"],
  ["Saved as #_", "review"],
])("a sign of the text's own beside it: %s", (said, verdicts) => {
  const joined = (typed) => typed.replaceAll(" ", "_");
  const program = (typed) => said.replace("#", joined(typed));
  expect(verdictsOf(program, ["amazing grace", "let it be"], (typed) => text(joined(typed)))).toBe(verdicts);
});

test("a slip at one boundary fails that case, and none on the other side of it", () => {
  const bandOf = (n) => (n < 30 ? "soft" : "firm");
  const program = (n) => (n <= 30 ? "UNDER" : "firm");
  const verdictsAt = (some) =>
    verdictsOf(program, [15, 22, 29, 30, 32, 35], (n) => oneOf(bandOf(n), ["soft", "firm"]), { judged: some });
  expect(verdictsAt([22])).not.toBe("fail");
  expect(verdictsAt([30])).toBe("fail");
});

test("a refusal is no banner just because every other case crashes", () => {
  const crash = { verdict: "fail", trouble: "crash", cause: "line 9" };
  const program = (n) => (n < 0 ? "Give me a length, please." : { printed: "", trouble: crash });
  const accepts = (n) => whether(n >= 0, "valid", { mayGoUnsaid: n >= 0 });
  expect(verdictsOf(program, [-1, -2, 3, 4], accepts, { judged: [-1] })).toBe("review");
});

test.each([
  ["unlabelled, in each mode's own order", (first, second) => `${first}\n${second}`, "pass"],
  ["swapped under their letters", (first, second, [one, other]) => `${one} ${second}\n${other} ${first}`, "fail"],
])("a converter's answers, %s", (_, say, verdicts) => {
  const scales = { C: (n) => n + 7, F: (n) => n * 3, K: (n) => n + 270 };
  const othersOf = (input) => Object.keys(scales).filter((scale) => !input.endsWith(scale));
  const valueOn = (scale, input) => scales[scale](Number.parseInt(input, 10));
  const program = (input) => say(...othersOf(input).map((scale) => valueOn(scale, input)), othersOf(input));
  const facts = (input) =>
    othersOf(input).map((scale) => number(valueOn(scale, input), { called: scale, words: [scale] }));
  expect(verdictsOf(program, ["20 C", "31 C", "44 F", "52 F", "63 K", "75 K"], facts)).toBe(verdicts);
});

test.each([
  ["a single letter", "review"],
  ["2 letters", "fail"],
])("a count of 1 that is given as %s", (one, verdicts) => {
  const program = (n) => `The bag holds ${n === 11 ? one : `${n - 10} letters`}`;
  expect(verdictsOf(program, [11, 14, 17], (n) => number(n - 10), { judged: [11] })).toBe(verdicts);
});

test.each([
  [(n) => number(n + 2), (n) => n + 2],
  [(n) => text(["Ann", "Bob", "Cy"][n % 3]), (n) => ["Ann", "Bob", "Cy"][n % 3]],
])("a second answer for one input is left to a person: %#", (fact, answer) => {
  const program = (n) => (n === 21 ? [n, n + 4] : [n]).map((each) => `Winner: ${answer(each)}`).join("\n");
  expect(verdictsOf(program, [10, 21, 32, 43], fact)).toBe("pass,review");
});

test("a digit that is stuck to computed text is left to a person", () => {
  const login = (name) => text(name.slice(2), { keepsCase: true });
  expect(verdictsOf((name) => `Login: ${name.slice(2)}2`, ["a.turing", "g.hopper"], login)).toBe("review");
});

test("a heading that names the question does not answer it", () => {
  const program = (year) => (year < 0 ? "Bad year" : `Year | Leap\n${year} | ${year % 4 ? "N" : "Y"}`);
  const leap = (year) => (year < 0 ? [] : whether(year % 4 === 0, "leap"));
  expect(verdictsOf(program, [-1, 1996, 1999, 2023, 2024], leap)).not.toContain("fail");
});

test("a list whose items of 0 are given in words is left to a person", () => {
  const queues = (n) => [n % 3, n, (n + 1) % 3, 2 * n];
  const program = (n) =>
    queues(n)
      .map((each) => (each ? `Waiting: ${each}` : "Nobody waits"))
      .join("\n");
  expect(verdictsOf(program, [12, 13, 16, 19], (n) => numbers(queues(n)))).toBe("pass,review");
});

test("a list is bound by the shape of its lines, where their words all differ", () => {
  const pay = (n) => [n * 3, n * 5];
  const program = (n) =>
    `${n + 1} | ${n + 2}\n${pay(n)
      .map((each, at) => `${"XY"[at]};${each}`)
      .join("\n")}`;
  expect(verdictsOf(program, [12, 13, 16], (n) => numbers(pay(n)))).toBe("pass");
});

test("the numbering of a list does not stand in for a wrong count", () => {
  const rows = (n) => Array.from({ length: n - 10 }, (_, at) => `${at + 1})`).join("\n");
  const program = (n) => `You have ${n === 14 ? 5 : n - 10} words\n${rows(n)}`;
  expect(verdictsOf(program, [12, 13, 14, 15], (n) => number(n - 10), { judged: [14] })).not.toBe("pass");
});

test("a choice whose words are sometimes wrong is still right where they are right", () => {
  const kinds = ["none", "none", "many", "many", "single"];
  const program = (n) => (n === 0 ? "It has none" : n < 4 ? "The solutions are many" : "Just a single");
  const facts = (n) => oneOf(kinds[n], ["none", "many", "single"]);
  expect([1, 2].map((n) => verdictsOf(program, [0, 1, 2, 3, 4], facts, { judged: [n] }))).toEqual(["fail", "pass"]);
});

test.each([
  ["its refusal of 0 is a slip", (n) => (n <= 0 ? `Hmm, ${n}?` : `Area ${n * n + 9}`), "review"],
  ["it never refuses", (n) => `Area ${n * n + 9}`, "fail"],
])("refused input shares its reply with accepted input, and %s", (_, program, verdict) => {
  const facts = (n) => [whether(n >= 0, "valid", { mayGoUnsaid: n >= 0 }), ...(n >= 0 ? [number(n * n + 9)] : [])];
  expect(verdictsOf(program, [-4, 0, 5], facts, { judged: [-4] })).toBe(verdict);
});

test.each([
  ["There were no frost days", "pass"],
  ["There was no such thing", "review"],
  ["Frost days: not found", "review"],
])("a count of 0 as %s", (zero, verdict) => {
  const program = (n) => (n === 10 ? zero : `It froze on ${n - 10} days`);
  expect(verdictsOf(program, [10, 13, 14], (n) => number(n - 10, { words: ["frost"] }), { judged: [10] })).toBe(
    verdict,
  );
});

test.each([
  [(n) => -n, "review"],
  [(n) => n / 100, "review"],
  [(n) => (n === 26 ? -n : n), "fail,pass"],
])("every number on another scale is left to a person: %#", (scaled, verdicts) => {
  expect(
    verdictsOf(
      (n) => `Saving ${scaled(2 * n)}`,
      [11, 13, 17],
      (n) => number(2 * n),
    ),
  ).toBe(verdicts);
});

test.each([
  [(list) => `[${list.join("]-[")}] 450/900t`, "review"],
  [(list) => `[${[...list, 0].join("]-[")}]`, "fail"],
])("a number after a list is an item too many only if it is printed like one: %#", (say, verdicts) => {
  const wagons = (n) => [n + 1, 2 * n];
  expect(
    verdictsOf(
      (n) => say(wagons(n)),
      [12, 15],
      (n) => numbers(wagons(n)),
    ),
  ).toBe(verdicts);
});

test.each([
  [(goods, all) => `Sub total ${goods}\nGrand total ${all}`, "pass"],
  [(goods, all) => `Total: ${goods}\nTotal: ${all}`, "review"],
])("a value under another's label, where that one has its label too: %#", (say, verdicts) => {
  const facts = (n) => [number(n * 8, { words: ["subtotal"] }), number(n * 9, { words: ["total"] })];
  expect(verdictsOf((n) => say(n * 8, n * 9), [11, 13, 17], facts)).toBe(verdicts);
});

test("the last item of a list may follow a word", () => {
  const steps = (n) => [n + 1, n + 3, 2 * n];
  const program = (n) =>
    `Pick ${steps(n)
      .join(", ")
      .replace(/, (?=\d+$)/, " or ")}.\nIt jumps from ${n + 1} to ${n + 3}.`;
  expect(verdictsOf(program, [12, 15], (n) => numbers(steps(n)))).toBe("pass");
});

test.each([
  [(words) => words.reduce((one, other) => (other.length > one.length ? other : one)), "pass"],
  [() => "none", "review"],
])("a word of the input is no answer where it only stands in a copy of the input: %#", (pick, verdicts) => {
  const titles = {
    "My Darling Clementine": "Clementine",
    "Swinging Low Bird": "Swinging",
    "The Wellerman Comes": "Wellerman",
  };
  const program = (title) => `${title.replaceAll(" ", "_")}.mp3\n${pick(title.split(" "))}`;
  expect(verdictsOf(program, Object.keys(titles), (title) => text(titles[title]))).toBe(verdicts);
});

test.each([
  ["Result: YOU WIN", "pass"],
  ["Result: YOU LOSE", "review"],
])("a piece of a choice's phrase: %s", (said, verdict) => {
  const choices = { won: ["you win"], older: ["older"], younger: ["younger"] };
  const chosen = (n) => (n === 40 ? "won" : n < 40 ? "older" : "younger");
  const program = (n) => (n === 40 ? said : `It is ${chosen(n)}`);
  expect(verdictsOf(program, [20, 40, 60], (n) => oneOf(chosen(n), choices), { judged: [40] })).toBe(verdict);
});

test("silence is no answer, though the working before it is longer for some inputs", () => {
  const isMirrored = (n) => String(n) === digitsOf(n).reverse().join("");
  const program = (n) => `${digitsOf(n).join(" + ")}\n${isMirrored(n) ? "A palindrome" : ""}`;
  const facts = (n) => whether(isMirrored(n), "palindrome");
  expect(verdictsOf(program, [232, 4554, 23456], facts, { judged: [23456] })).toBe("fail");
});

test.each([
  [(pairs) => pairs.map((pair) => pair.join(":")).join(" "), "pass"],
  [(pairs) => pairs.flat().join(" "), "review"],
])("every other number of a line is a list only if marks pair them: %#", (say, verdicts) => {
  const pairs = (n) => Array.from({ length: 3 + (n % 2) }, (_, at) => [n * (at + 2), 100 + n + at]);
  const counts = (n) => numbers(pairs(n).map(([, count]) => count));
  expect(verdictsOf((n) => say(pairs(n)), [11, 12, 13], counts)).toBe(verdicts);
});

test("a count under the other answer's word says nothing against this one", () => {
  const program = (n) => `${n % 2 ? "Wrong" : "Right"}\nRight | ${1 - (n % 2)}\nWrong | ${n % 2}`;
  expect(verdictsOf(program, [12, 13, 14, 15], (n) => whether(n % 2 === 0, "right", { opposite: "wrong" }))).toBe(
    "pass",
  );
});

test("a heap of answers fails, also where each has words of its own", () => {
  const program = (n) => `Plain ${n * 2}\nSilver ${n * 3}\nGold ${n * 4}`;
  expect(verdictsOf(program, [12, 13, 14, 15, 16, 17], (n) => number(n * (2 + (n % 3))))).toContain("fail");
});

test.each([
  [(won, lost) => `Of ${won + lost} rounds you lost ${lost} and you won ${won}.`, "pass"],
  [(won, lost) => `Of ${won + lost} rounds you lost ${won} and you won ${lost}.`, "fail"],
])("a label goes with the number that is next to it: %#", (say, verdicts) => {
  const facts = (n) => [number(n * 3, { words: ["won"] }), number(n + 20, { words: ["lost"] })];
  expect(verdictsOf((n) => say(n * 3, n + 20), [3, 4, 7], facts)).toBe(verdicts);
});

test("two sentences with the same words in another order are two answers", () => {
  const program = (n) => (n % 2 ? "Book Otter, not Heron" : "Book Heron, not Otter");
  const choices = { otter: ["otter is cheaper"], heron: ["heron is cheaper"], same: ["same"] };
  expect(verdictsOf(program, [11, 12, 13, 14], (n) => oneOf(n % 2 ? "otter" : "heron", choices))).toBe("review");
});

test.each([
  [0, "pass"],
  [1, "review"],
])("the number of the last row does not stand in for a count that is %i too high", (extra, verdicts) => {
  const rows = (n) => Array.from({ length: n - 10 }, (_, at) => `Round ${at + 1}: ${n * 7}`).join("\n");
  expect(
    verdictsOf(
      (n) => `${rows(n)}\nIt took ${n - 10 + extra}`,
      [12, 13, 15],
      (n) => number(n - 10),
    ),
  ).toBe(verdicts);
});

test("a list is told from another sentence by the word after its items", () => {
  const posts = (n) => [n + 1, n + 3];
  const program = (n) =>
    `${posts(n)
      .map((each) => `Post ${each} needs work.`)
      .join("\n")}\nPost ${n + 3} is worst.`;
  expect(verdictsOf(program, [12, 15, 21], (n) => numbers(posts(n)))).toBe("pass");
});

test.each([
  [(bar, kilopascals) => `${bar} bar = ${kilopascals} kilopascals`, "pass"],
  [(bar, kilopascals) => `${kilopascals} bar = ${bar} kilopascals`, "fail"],
])("in a chain of equals, each number has its unit after it: %#", (say, verdicts) => {
  const facts = (n) => [number(n * 2, { words: ["bar"] }), number(n * 7, { words: ["kilopascals"] })];
  expect(verdictsOf((n) => `${n} psi = ${say(n * 2, n * 7)}`, [13, 14, 17], facts)).toBe(verdicts);
});
