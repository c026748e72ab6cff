import { criterion, methodQuestion, returns, type StudentMethod, type Value } from "../../marking/index.ts";
import { DRILLS, runDrill } from "../../programs/arrays/drills.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { isRejected } from "../../programs/rejection.ts";

/** Every array up to a length, where each position holds one of the numbers that `at` gives for it. */
function every(length: number, at: (index: number) => number[]): number[][] {
  const shorter = length === 0 ? [] : every(length - 1, at);
  const longest = shorter.filter((array) => array.length === length - 1);
  return length === 0
    ? [[]]
    : [...shorter, ...longest.flatMap((array) => at(length - 1).map((num) => [...array, num]))];
}

const digitsOf = (rows: string) => rows.split(" ").map((row) => [...row].map(Number));
/** The handout has fix34 solved on CodingBat, so it is held to CodingBat's rows, and to the same with other numbers. */
const ROWS = [[], ...digitsOf("1314 1314431 3224 323244 2323244 535454543535 314 341 111 1 73774 314314 311344")];
const TWINS = ROWS.map((row) => row.map((num, at) => (num === 3 || num === 4 ? num : 10 + at)));
const ENDS = [...every(2, () => [1, 2]), ...digitsOf("123 321 732 2713 1773")];
/** Whether the number after two 13s counts is open to reading. */
const isClear = (nums: number[]) => !nums.some((num, at) => num !== 13 && nums[at - 1] === 13 && nums[at - 2] === 13);
const INPUTS = {
  swapEnds: [...every(6, (at) => [at + 1]), [8, -6, 7, 8, 5]].map((nums) => [nums]),
  commonEnd: ENDS.flatMap((one, at) => ENDS.filter((_, index) => (at + index) % 3 !== 1).map((other) => [one, other])),
  countEvens: [...every(2, () => [-3, -2, 0, 7]), ...digitsOf("21234 220 135 4867 1246")].map((nums) => [nums]),
  sum13: [...every(5, (at) => [13, 2 ** at]), [13, 1, 2, 13, 2, 1, 13], [14, 0, 12]]
    .filter(isClear)
    .map((nums) => [nums]),
  fix34: [...ROWS, ...TWINS].map((nums) => [nums]),
};

/** Each 3 stays and has a 4 after it. The other numbers may be anywhere. */
function isFixed(result: Value | undefined, nums: number[]): boolean {
  if (!Array.isArray(result) || String(result.toSorted()) !== String(nums.toSorted())) return false;
  return nums.every((num, at) => num !== 3 || (result[at] === 3 && result[at + 1] === 4));
}

const isValid = (name: string, arrays: number[][]) =>
  DRILLS.some((drill) => drill.name === name && !isRejected(runDrill(drill, arrays)));
const OTHER_ROWS = every(6, () => [1, 3, 4]).filter(
  (nums) => nums.indexOf(3) < nums.indexOf(4) && isValid("fix34", [nums]),
);

async function noteOtherRows({ run, methodName, notes }: StudentMethod): Promise<void> {
  const { turns } = await run(
    OTHER_ROWS.map((nums) => ["call", methodName, [nums]]),
    { isBrief: true },
  );
  const missed = OTHER_ROWS.find((nums, at) => !isFixed(turns[at]?.value, nums));
  if (missed) notes.add(`fix34 goes wrong on ${formatArray(missed)}. Only CodingBat's rows are marked.`);
}

export const drills = DRILLS.map(({ name, rule, solve }) => {
  const inputs = INPUTS[name].filter((arrays) => isValid(name, arrays));
  const [accept, explore] = name === "fix34" ? [isFixed, noteOtherRows] : [];
  const check = returns({
    label: "It returns the right result",
    hint: `${name}: ${rule}.`,
    inputs,
    reference: solve,
    accept,
  });
  return methodQuestion({
    id: name,
    name,
    inComment: true,
    criteria: [criterion(`arrays.${name}`, name, 1, [check])],
    explore,
  });
});
