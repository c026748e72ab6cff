import { quote, withCommas } from "../text.ts";
import { type Rejected, reject } from "./rejection.ts";

/** The whole numbers that something may be, and what messages call it. */
export interface Range {
  name: string;
  min: number;
  max: number;
}

export function parseWholeNumber(text: string, range: Range): number | Rejected {
  const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  // Adding 0 turns -0 into 0.
  return isWithin(value, range) ? value + 0 : reject(complaint(quote(text.trim()), range));
}

export function requireWholeNumber(value: number, range: Range): void {
  if (!isWithin(value, range)) throw new RangeError(complaint(String(value), range));
}

/** Reads numbers split by commas, semicolons or spaces. */
export function parseWholeNumbers(text: string, range: Range): number[] | Rejected {
  if (/(^|[,;])\s*[,;]/.test(text)) return reject(`A number is missing before a comma in ${quote(text.trim())}.`);
  // Read as a list, "1,000" would quietly become 1 and 0.
  if (/\d,0\d\d\b/.test(text)) return reject(`Write thousands without a comma in ${quote(text.trim())}.`);
  const values: number[] = [];
  for (const [item] of text.matchAll(/[^\s,;]+/g)) {
    const value = parseWholeNumber(item, range);
    if (typeof value !== "number") return value;
    values.push(value);
  }
  return values;
}

function isWithin(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && min <= value && value <= max;
}

function complaint(given: string, { name, min, max }: Range): string {
  return `${name} must be a whole number from ${withCommas(min)} to ${withCommas(max)}, not ${given}.`;
}
