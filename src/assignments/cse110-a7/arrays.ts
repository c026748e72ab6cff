import { createRandom, methodQuestion, returns, type Value, withoutOne } from "../../marking/index.ts";
import { DRILLS, type Drill, runDrill } from "../../programs/arrays/drills.ts";
import { isRejected } from "../../programs/rejection.ts";

const random = createRandom(110);
const arraysOf = (elements: number[], count: number) =>
  Array.from({ length: count }, () => Array.from({ length: random.between(1, 8) }, () => random.pick(elements)));
const each = (arrays: number[][]) => arrays.map((array) => [array]);

/** CodingBat's examples and the edges, then arrays from a fixed seed. Those that are not fair to ask are dropped. */
const INPUTS: Record<Drill["name"], number[][][]> = {
  swapEnds: each([[1], [1, 2], [1, 2, 3], [1, 2, 3, 4], [8, 6, 7, 9, 5], ...arraysOf([-3, 0, 1, 2, 5, 7, 9], 6)]),
  commonEnd: [
    [[1], [1]],
    [[1], [2]],
    [
      [1, 2, 3],
      [7, 3],
    ],
    [
      [1, 2, 3],
      [7, 3, 2],
    ],
    [
      [1, 2, 3],
      [1, 3],
    ],
    [[1, 2, 3], [1]],
    [
      [1, 2, 3],
      [3, 2, 1],
    ],
    [
      [7, 3],
      [1, 2, 3],
    ],
    [
      [1, 2, 1],
      [3, 2, 3],
    ],
    ...arraysOf([1, 2, 3], 8).map((array) => [array, ...arraysOf([1, 2, 3], 1)]),
  ],
  countEvens: each([
    [],
    [0],
    [1],
    [2],
    [-2],
    [-3],
    [2, 1, 2, 3, 4],
    [2, 2, 0],
    [1, 3, 5],
    ...arraysOf([-5, -4, 0, 1, 2, 7, 10, 13], 6),
  ]),
  sum13: each([
    [],
    [13],
    [5],
    [13, 1],
    [1, 13],
    [13, 13],
    [1, 2, 2, 1, 13],
    [1, 2, 13, 2, 1, 13],
    [13, 1, 2, 13, 2, 1, 13],
    ...arraysOf([13, 13, 0, 1, 2, 5, 7, 14], 12),
  ]),
  fix34: each([
    [],
    [1],
    [3, 4],
    [3, 1, 4],
    [1, 3, 1, 4],
    [3, 2, 2, 4],
    [1, 3, 1, 4, 4, 3, 1],
    [3, 1, 4, 3, 1, 4],
    [3, 1, 1, 3, 4, 4],
    [5, 3, 5, 4, 5, 4, 5, 4, 3, 5, 3, 5],
    [3, 4, 3, 2, 7, 4],
    [7, 3, 2, 3, 9, 4, 4, 8],
  ]),
};

function isFair(drill: Drill, arrays: number[][]): boolean {
  const [nums] = arrays;
  if (isRejected(runDrill(drill, arrays))) return false;
  // Whether the number after two 13s counts is open to reading, and CodingBat promises a 3 before any 4.
  if (drill.name === "sum13") return !nums.some((num, at) => num !== 13 && nums[at - 1] === 13 && nums[at - 2] === 13);
  return drill.name !== "fix34" || nums.indexOf(3) <= nums.indexOf(4);
}

/** Each 3 stays and has a 4 after it. The other numbers may be anywhere. */
function isFixed(result: Value | undefined, nums: number[]): boolean {
  if (!Array.isArray(result) || String(result.toSorted()) !== String(nums.toSorted())) return false;
  return nums.every((num, at) => num !== 3 || (result[at] === 3 && result[at + 1] === 4));
}

export const drills = DRILLS.map((drill) =>
  methodQuestion({
    id: drill.name,
    name: drill.name,
    inComment: true,
    criteria: [
      {
        id: `arrays.${drill.name}`,
        title: drill.name,
        points: 1,
        checks: [
          returns<number[][]>({
            label: "It returns the right result",
            hint: `${drill.name}: ${drill.rule}.`,
            inputs: INPUTS[drill.name].filter((arrays) => isFair(drill, arrays)),
            reference: drill.solve,
            accept: drill.name === "fix34" ? isFixed : undefined,
            simpler: (arrays) =>
              arrays
                .flatMap((array, at) => withoutOne(array).map((less) => arrays.with(at, less)))
                .filter((less) => isFair(drill, less)),
          }),
        ],
      },
    ],
  }),
);
