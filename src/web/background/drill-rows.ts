import { commonEnds, fix34Swaps, isEven, isLucky } from "../../programs/arrays/rules.ts";
import type { DrillName, DrillResult } from "../../programs/index.ts";

const DRAWN_AT_START = 30;
const DRAWN_AT_END = 6;

/** What became of an element, in a word or two. */
interface Tag {
  text: string;
  look: "picked" | "dropped";
}

export interface DrawnElement {
  at: number;
  num: number;
  tag?: Tag;
}

/** An array as it is drawn: its two ends, and how many elements are hidden between them. */
export interface DrawnArray {
  label: string;
  start: DrawnElement[];
  hidden: number;
  end: DrawnElement[];
}

const picked = (text: string): Tag => ({ text, look: "picked" });
const dropped = (text: string): Tag => ({ text, look: "dropped" });

/** The arrays that explain an answer, with a tag on each element that moved or counted. */
export function rowsFor(drill: DrillName, [nums, second]: number[][], result: DrillResult): DrawnArray[] {
  switch (drill) {
    case "swapEnds":
      return beforeAndAfter(nums, result as number[], nums.length > 1 ? [[0, nums.length - 1]] : []);
    case "fix34":
      return beforeAndAfter(nums, result as number[], fix34Swaps(nums));
    case "commonEnd":
      return [comparedEnds("First array", nums, second), comparedEnds("Second array", second, nums)];
    case "countEvens":
      return [row("What counted", nums, (at) => (isEven(nums[at]) ? picked("even") : undefined))];
    case "sum13":
      return [row("What counted", nums, (at) => (isLucky(nums[at], at, nums) ? picked("added") : dropped("skipped")))];
  }
}

function beforeAndAfter(before: number[], after: number[], swaps: [number, number][]): DrawnArray[] {
  const partners = new Map(swaps);
  for (const [one, other] of swaps) partners.set(other, one);
  const moved = (word: string) => (at: number) =>
    partners.has(at) ? picked(`${word} ${partners.get(at)}`) : undefined;
  return [row("Before", before, moved("to")), row("After", after, moved("from"))];
}

function comparedEnds(label: string, nums: number[], other: number[]): DrawnArray {
  const ends = { first: 0, last: nums.length - 1 };
  const equalAt = commonEnds(nums, other).map((end) => ends[end]);
  return row(label, nums, (at) => {
    if (equalAt.includes(at)) return picked("equal");
    return Object.values(ends).includes(at) ? dropped("differs") : undefined;
  });
}

function row(label: string, nums: number[], tagAt: (at: number) => Tag | undefined): DrawnArray {
  const hidden = Math.max(0, nums.length - DRAWN_AT_START - DRAWN_AT_END);
  const cells = (from: number, to?: number) =>
    nums.slice(from, to).map((num, step) => ({ at: from + step, num, tag: tagAt(from + step) }));
  return { label, start: cells(0, DRAWN_AT_START), hidden, end: cells(DRAWN_AT_START + hidden) };
}
