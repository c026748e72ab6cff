/**
 * Money is a whole number of hundredths of a cent. A whole percentage of a price in cents is always such a number,
 * so no sum is ever rounded by the computer.
 */
export type Money = number;

export const CENT: Money = 100;
export const DOLLAR: Money = 100 * CENT;

/** The exact amount in dollars, with no trailing zero past `decimals` places: "155.954", "0.0". */
export function inDollars(amount: Money, decimals = 1): string {
  const fraction = String(amount % DOLLAR).padStart(4, "0");
  return `${Math.floor(amount / DOLLAR)}.${fraction.replace(/0+$/, "").padEnd(decimals, "0")}`;
}

/** How many whole `unit`s the amount makes, with half of one rounding up. */
export function roundedHalfUp(amount: Money, unit: Money): number {
  return Math.floor((amount + unit / 2) / unit);
}
