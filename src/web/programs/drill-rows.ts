import { commonEnds, fix34Swaps, isEven, isLucky } from "../../programs/arrays/rules.ts";
import type { DrillAnswer } from "../../programs/index.ts";
import type { Row, Tag } from "./array-row.tsx";

const picked = (text: string): Tag => ({ text, look: "picked" });

/** The arrays that explain an answer, with a tag on each element that moved or counted. */
export function rowsFor({ drill, arrays, result }: DrillAnswer): Row[] {
  const [nums] = arrays;
  switch (drill) {
    case "swapEnds":
      return beforeAndAfter(nums, result as number[], nums.length > 1 ? [[0, nums.length - 1]] : []);
    case "fix34":
      return beforeAndAfter(nums, result as number[], fix34Swaps(nums));
    case "commonEnd":
      return [comparedEnds("First array", nums, arrays[1]), comparedEnds("Second array", arrays[1], nums)];
    case "countEvens":
      return [{ label: "What counted", nums, tagAt: (at) => (isEven(nums[at]) ? picked("even") : undefined) }];
    case "sum13": {
      const skipped: Tag = { text: "skipped", look: "dropped" };
      return [
        { label: "What counted", nums, tagAt: (at) => (isLucky(nums[at], at, nums) ? picked("added") : skipped) },
      ];
    }
  }
}

function beforeAndAfter(before: number[], after: number[], swaps: [number, number][]): Row[] {
  const partners = new Map(swaps);
  for (const [one, other] of swaps) partners.set(other, one);
  const moved = (word: string) => (at: number) =>
    partners.has(at) ? picked(`${word} ${partners.get(at)}`) : undefined;
  return [
    { label: "Before", nums: before, tagAt: moved("to") },
    { label: "After", nums: after, tagAt: moved("from") },
  ];
}

function comparedEnds(label: string, nums: number[], other: number[]): Row {
  const ends = { first: 0, last: nums.length - 1 };
  const equalAt = commonEnds(nums, other).map((end) => ends[end]);
  const tagAt = (at: number): Tag | undefined => {
    if (equalAt.includes(at)) return picked("equal");
    return Object.values(ends).includes(at) ? { text: "differs", look: "dropped" } : undefined;
  };
  return { label, nums, tagAt };
}
