import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { expect, test } from "vitest";
import { inProject } from "../support/command.js";
import { answerkey, shell } from "./process.js";

const LETTER_A = { kind: "letter", letter: "a", code: 97, parity: "odd", divisors: [] };

test.each([
  ["uno 5r w4", "You entered 5r which is Five Red\nYou entered w4 which is Wild Draw 4"],
  ["ubbi Hello Apple I NASA", "Hubellubo Ubapple Ubi NUBASUBA"],
  ["ubbi --decode hubellubo", "hello"],
  ["arrays sum13 1,2,13,2", "3"],
  ["arrays sum13 []", "0"],
  ["arrays sum13 -1,-2", "-3"],
  ["arrays swapEnds [1, 2, 3, 4]", "[4, 2, 3, 1]"],
  ["arrays swapEnds 1 2 3", "[3, 2, 1]"],
  ["arrays commonEnd 1,2,3 7,3", "true"],
  ["arrays commonEnd [1, 2] [2, 1]", "false"],
  ["arrays commonEnd new int[]{1, 2}; int[] b = {3, 2};", "true"],
  ["arrays sum13 new int[0]", "0"],
  [
    "translate A came to B, C in 2019\nD came to E, F in 2018 --year 2020",
    "A stays in B for 1 year. B is in C.\nD stays in E for 2 years. E is in F.",
  ],
  ["cards a 5 b --seed 1", "[5, Q, 6, 4, 5]\n[5, 4, 6, Q, 5]: Flip"],
  ["letter e", "The ASCII number of e is odd number 101.\nIt is none of 2, 3, 5, and 7."],
  ["grocery 1 2 0 1 1 --member", "The total price is $155.954. You will receive 312 points."],
  ["grocery 5,3,1,1,0", "The total price is $233.665."],
  [
    "translate Robin came to Montreal, Canada in 2009. --year 2020",
    "Robin stays in Montreal for 11 years. Montreal is in Canada.",
  ],
])("with operands, the result alone: %s", (call, result) => {
  expect(answerkey(call)).toEqual({ stdout: `${result}\n`, stderr: "", status: 0 });
});

test("--receipt puts the lines above the total", () => {
  expect(answerkey("grocery 1 0 0 0 0 --receipt").stdout).toMatch(/^Fruit .*Amount due +\$24\.29\nThe total/s);
});

test.each([
  ["uno w", { kind: "card", input: "w", card: { code: "W", value: "Wild" }, text: "You entered w which is Wild" }],
  ["ubbi me", { kind: "translation", input: "me", text: "ubmube" }],
  ["arrays sum13 1,13", { kind: "drill", drill: "sum13", arrays: [[1, 13]], result: 1 }],
  ["cards a 2 b --seed 1", { kind: "cards", cards: ["Q", "5"], history: ["[5, Q]", "[Q, 5]: Flip"] }],
  ["letter a", LETTER_A],
  ["letter 1", { kind: "rejected", reason: '"1" is not one letter from a to z.' }],
  ["grocery 1 2 0 1 1 --member", { kind: "bill", total: "155.954", due: "155.95", points: 312 }],
  ["translate Al came to Rome, Italy in 2019 --year 2020", { kind: "stay", city: "Rome", year: 2019, years: 1 }],
])("--json prints one value on one line: %s", (call, value) => {
  const { stdout } = answerkey(`${call} --json`);
  expect(stdout).toMatch(/^.+\n$/);
  expect(JSON.parse(stdout)).toMatchObject(value);
});

test.each([
  ["uno R5", "You entered R5 which is not a valid Uno card\n", "Did you mean 5R?\n"],
  ["uno 10R", "You entered 10R which is not entered in the required format\n", ""],
  ["letter 1 a", "The ASCII number of a is odd number 97.\nIt is none of 2, 3, 5, and 7.\n", expect.any(String)],
  ["arrays swapEnds []", "", "swapEnds needs an array that is not empty.\n"],
  ["cards a 2 e 9 b --seed 1", "[5, Q]\n[Q, 5]: Flip\n", expect.stringMatching(/^Nothing changed at "e 9": .*\n$/)],
  ["cards b", "", "Create cards first, with command a.\n"],
  ["grocery -1 0 0 0 0", "", 'A quantity must be a whole number from 0 to 1,000,000, not "-1".\n'],
  [
    "translate Al came to Rome, Italy in 2021 --year 2020",
    "",
    "The year 2021 is in the future: the years are counted to 2020.\n",
  ],
])("a rejected operand exits 1: %s", (call, stdout, stderr) => {
  expect(answerkey(call)).toEqual({ stdout, stderr, status: 1 });
});

test.each([
  ["unoo", "unknown command 'unoo'"],
  ["uno --colour", "unknown option '--colour'"],
  ["uno 5r --file -", "give operands or --file, not both"],
  ["uno --json", "--json needs something to answer"],
  ["arrays sum 1", '"sum" is not a drill'],
  ["arrays commonEnd 1,2", "commonEnd takes 2 arrays"],
  ["arrays sum13 1 --jsno", 'unknown option "--jsno"'],
  ["cards --seed x", "A seed must be a whole number"],
  ["grocery --member", "--member needs quantities"],
  ["translate --year 20", "The year must be a whole number"],
])("a wrong call exits 2: %s", (call, cause) => {
  expect(answerkey(call)).toEqual({ stdout: "", stderr: expect.stringContaining(cause), status: 2 });
});

test.each(["uno", "ubbi", "arrays", "cards", "letter", "grocery", "translate"])("%s --help has examples", (name) => {
  const { stdout, status } = answerkey([name, "--help"]);
  expect(stdout).toContain(`Examples:\n  answerkey ${name}\n`);
  expect(status).toBe(0);
});

test("a bare call on a pipe prints the help", () => {
  expect(answerkey([])).toEqual({ stdout: answerkey("--help").stdout, stderr: "", status: 0 });
});

test("the command starts from the code that the build compiled", () => {
  const source = readFileSync(inProject("dist/main.cjs"), "utf8");
  const cachedData = readFileSync(inProject(`dist/main-${process.version}-${process.platform}-${process.arch}.cache`));
  expect(new Script(source, { cachedData }).cachedDataRejected).toBe(false);
});

test("the command still runs where V8 refuses that code", () => {
  const env = { NODE_OPTIONS: "--disallow-code-generation-from-strings --max-old-space-size=99" };
  expect(answerkey("ubbi me", "", env)).toEqual({ stdout: "ubmube\n", stderr: "", status: 0 });
});

test("a full disk is named", () => {
  expect(shell("answerkey uno 5r > /dev/full")).toEqual({ stdout: "", stderr: "error: the disk is full\n", status: 2 });
});
