import { quote, withCommas } from "../../text.ts";
import { parseWholeNumbers } from "../numbers.ts";
import { isRejected, type Rejected, reject } from "../rejection.ts";

/** The range of Java's `int`. With at most a million of them, every sum is exact. */
const ELEMENT = { name: "An element", min: -2_147_483_648, max: 2_147_483_647 };
const MAX_ARRAY_LENGTH = 1_000_000;

/** Reads `1,2,3`, `1 2 3`, `[1, 2, 3]`, `[]`, and Java's `{1, 2, 3}` or `int[] nums = new int[] {1, 2, 3};`. */
export function parseArray(text: string): number[] | Rejected {
  const trimmed = withoutJava(text).trim();
  if (trimmed === "") return reject("Type an array, such as 1,2,3, or [] for an empty one.");
  const inside = /^(\[.*\]|\{.*\})$/s.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
  if (/[[\]{}]/.test(inside)) return reject(`${quote(trimmed)} is not one array: check its brackets.`);
  const nums = parseWholeNumbers(inside, ELEMENT);
  if (isRejected(nums) || nums.length <= MAX_ARRAY_LENGTH) return nums;
  return reject(`An array holds at most ${withCommas(MAX_ARRAY_LENGTH)} elements.`);
}

/** Leaves the braces of each array, and drops the Java around them. */
export function withoutJava(text: string): string {
  const declaration = /\b(final\s+)?int(\s*\[ ?\]\s*\w+|\s+\w+\s*\[ ?\])\s*=/g;
  return text
    .replace(declaration, "")
    .replace(/\bnew\s+int\s*\[ ?\]\s*\{/g, "{")
    .replace(/\bnew\s+int\s*\[0\]/g, "{}")
    .replace(/([\]}])\s*;/g, "$1");
}

export function formatArray(items: readonly (number | string)[]): string {
  return `[${items.join(", ")}]`;
}
