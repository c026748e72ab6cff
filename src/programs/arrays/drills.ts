import { count, quote } from "../../text.ts";
import { isRejected, type Rejected, reject, rejectingRangeErrors } from "../rejection.ts";
import { formatArray, parseArray } from "./notation.ts";
import { commonEnd, countEvens, fix34, sum13, swapEnds } from "./rules.ts";

export type DrillName = "swapEnds" | "commonEnd" | "countEvens" | "sum13" | "fix34";
export type DrillResult = number[] | number | boolean;

export interface Drill {
  name: DrillName;
  rule: string;
  /** How many arrays it takes. */
  arrays: 1 | 2;
  solve(...arrays: number[][]): DrillResult;
}

export interface SolvedDrill {
  kind: "drill";
  drill: DrillName;
  arrays: number[][];
  result: DrillResult;
}

export const DRILLS: readonly Drill[] = [
  { name: "swapEnds", arrays: 1, solve: swapEnds, rule: "the first and the last change places" },
  { name: "commonEnd", arrays: 2, solve: commonEnd, rule: "the firsts are equal, or the lasts are" },
  { name: "countEvens", arrays: 1, solve: countEvens, rule: "how many are even" },
  { name: "sum13", arrays: 1, solve: sum13, rule: "the sum without any 13 and any number right after a 13" },
  { name: "fix34", arrays: 1, solve: fix34, rule: "each 3 stays and gets a 4 after it" },
];

export function parseDrill(name: string): Drill | Rejected {
  const drill = DRILLS.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  return drill ?? reject(`${quote(name)} is not a drill. Choose ${DRILLS.map((each) => each.name).join(", ")}.`);
}

/** Reads one array, and rejects it if the drill cannot take it, whatever the drill's other array may be. */
export function parseArrayFor(drill: Drill, text: string): number[] | Rejected {
  const nums = parseArray(text);
  if (isRejected(nums)) return nums;
  const trial = runDrill(drill, Array(drill.arrays).fill(nums));
  return isRejected(trial) ? trial : nums;
}

export function runDrill(drill: Drill, arrays: number[][]): SolvedDrill | Rejected {
  if (arrays.length !== drill.arrays) return reject(`${drill.name} takes ${count(drill.arrays, "array")}.`);
  const result = rejectingRangeErrors(() => drill.solve(...arrays));
  return isRejected(result) ? result : { kind: "drill", drill: drill.name, arrays, result };
}

export function formatDrillResult(result: DrillResult): string {
  return Array.isArray(result) ? formatArray(result) : String(result);
}
