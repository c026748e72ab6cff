import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as key from "../../src/programs/index.ts";
import { converse, holds, RULE, rejected } from "./support.js";

/** Frozen, so that a drill that changed its argument would throw. */
const arrays = (text) => JSON.parse(`[${text}]`).map(Object.freeze);

describe.each([
  ["swapEnds", "first and last change places", { "[1,2,3,4]": [4, 2, 3, 1], "[7]": [7] }],
  [
    "commonEnd",
    "the firsts or the lasts are equal",
    { "[1,2,3],[7,3]": true, "[1,2],[1]": true, "[1,2],[2,1]": false },
  ],
  ["countEvens", "zero and negatives count too", { "[2,1,-2,3,0]": 3, "[-1]": 0, "[]": 0 }],
  ["sum13", "no 13 counts, nor what follows one", { "[1,2,13,2]": 3, "[13,13,1,5]": 5, "[1,13]": 1, "[]": 0 }],
  [
    "fix34",
    "the leftmost loose 4 moves",
    { "[1,3,1,4,4,3,1]": [1, 3, 4, 1, 1, 3, 4], "[4,3,4,3,2]": [2, 3, 4, 3, 4], "[]": [] },
  ],
])("%s: %s", (drill, _, cases) => {
  test.each(Object.entries(cases))("%s gives %j", (given, result) => {
    expect(key.parseDrill(drill).solve(...arrays(given))).toEqual(result);
  });
});

test.each([
  ["swapEnds", "[]", "swapEnds needs an array that is not empty."],
  ["commonEnd", "[1],[]", "commonEnd needs two arrays that are not empty."],
  ["fix34", "[3,1]", "fix34 needs as many 3s as 4s."],
  ["fix34", "[4,3]", "fix34 needs an array that does not end in a 3."],
  ["fix34", "[3,3,4,4]", "fix34 needs an array in which no 3 is followed by a 3."],
])("a broken precondition is refused: %s of %s", (drill, given, reason) => {
  expect(() => key.parseDrill(drill).solve(...arrays(given))).toThrow(new RangeError(reason));
  expect(key.runDrill(key.parseDrill(drill), arrays(given))).toEqual(rejected(reason));
});

test("fix34 agrees with swapping one pair at a time", () => {
  // Each [3, x] comes with one loose 4, so the precondition holds.
  const pieces = fc.array(fc.constantFrom([[3, 1], [4]], [[3, 2], [4]], [[3, 4]], [[5]])).map((all) => all.flat());
  const valid = pieces.chain((all) => fc.shuffledSubarray(all, { minLength: all.length })).map((all) => all.flat());
  holds(valid, (nums) => {
    const slow = [...nums];
    for (let at = 1; at < slow.length; at++) {
      if (slow[at - 1] !== 3 || slow[at] === 4) continue;
      const four = slow.findIndex((num, place) => num === 4 && slow[place - 1] !== 3);
      [slow[at], slow[four]] = [4, slow[at]];
    }
    expect(key.fix34(nums)).toEqual(slow);
  });
});

test.each([
  "1,-2,3",
  "1 -2 3",
  " [1, -2, 3] ",
  "{+1;-2;3}",
  "new int[]{1,-2,3};",
  "int[] nums = { 1, -2, 3 };",
  "final int a[] = new int [] {1, -2, 3,} ;",
])("an array may be written %s", (text) => {
  expect(key.parseArray(text)).toEqual([1, -2, 3]);
});

test("an array is read back as it prints", () => {
  holds(fc.array(fc.integer()), (nums) => {
    expect(key.parseArray(key.formatArray(nums))).toEqual(nums);
  });
});

test.each([
  ["", "Type an array, such as 1,2,3, or [] for an empty one."],
  ["[1,2", '"[1,2" is not one array: check its brackets.'],
  ["1,,2", 'A number is missing before a comma in "1,,2".'],
  ["1,000", 'Write thousands without a comma in "1,000".'],
  ["1.5", 'An element must be a whole number from -2,147,483,648 to 2,147,483,647, not "1.5".'],
  ["2147483648", 'An element must be a whole number from -2,147,483,648 to 2,147,483,647, not "2147483648".'],
])("a bad array is rejected with its cause: %j", (text, reason) => {
  expect(key.parseArray(text)).toEqual(rejected(reason));
});

test("an array holds a million elements and no more", () => {
  expect(key.parseArray("1 ".repeat(1_000_000)).length).toBe(1_000_000);
  expect(key.parseArray("1 ".repeat(1_000_001))).toEqual(rejected("An array holds at most 1,000,000 elements."));
});

test.each([
  ["one array", ["SWAPENDS", "1,2,3,4"], "SWAPENDS\nPlease enter the array: 1,2,3,4\n[4, 2, 3, 1]"],
  [
    "two arrays, and each fault at its own prompt",
    ["sum", "commonEnd", "[]", "1,2,3", "7,3"],
    `sum
"sum" is not a drill. Choose swapEnds, commonEnd, countEvens, sum13, fix34.
Which drill? commonEnd
Please enter the first array: []
commonEnd needs two arrays that are not empty.
Please enter the first array: 1,2,3
Please enter the second array: 7,3
true`,
  ],
])("the dialogue: %s", async (_, lines, exchange) => {
  expect((await converse(key.arraysDialogue, ...lines)).transcript).toBe(`${RULE}
Welcome to the Array Drills
${RULE}
swapEnds    the first and the last change places
commonEnd   the firsts are equal, or the lasts are
countEvens  how many are even
sum13       the sum without any 13 and any number right after a 13
fix34       each 3 stays and gets a 4 after it

Which drill? ${exchange}

Thanks for using the array drills.
`);
});
