import { requireWholeNumber } from "../numbers.ts";
import { CENT, DOLLAR, inDollars, type Money, roundedHalfUp } from "./money.ts";

export const GROCERY_ITEMS = [
  { name: "Fruit", cents: 2699, discounted: true },
  { name: "Cheese", cents: 2299, discounted: true },
  { name: "Dairy", cents: 1399, discounted: true },
  { name: "Meat", cents: 5699, discounted: true },
  { name: "Seafood", cents: 3899, discounted: false },
] as const;

export const QUANTITY = { name: "A quantity", min: 0, max: 1_000_000 };

export interface DiscountBand {
  name: string;
  percentOff: number;
  pointsPerDollar: number;
}

export const GROCERY_BANDS: readonly DiscountBand[] = [
  { name: "under $250", percentOff: 10, pointsPerDollar: 2 },
  { name: "$250 to $500", percentOff: 15, pointsPerDollar: 2 },
  { name: "over $500", percentOff: 20, pointsPerDollar: 3 },
];

function bandFor(amount: Money): DiscountBand {
  const [low, middle, high] = GROCERY_BANDS;
  if (amount < 250 * DOLLAR) return low;
  return amount <= 500 * DOLLAR ? middle : high;
}

/** Other fair ways to read the flyer. The marker accepts them too. Each is false unless it is given. */
export interface GroceryReading {
  bandIgnoresSeafood?: boolean;
  pointsRoundUp?: boolean;
  /** The handout's second sample gives a non-member 20% off, against its own flyer. */
  nonMembersGet20Percent?: boolean;
}

/** Amounts are exact decimal strings, in dollars. */
export interface Bill {
  kind: "bill";
  lines: { item: string; quantity: number; price: string; amount: string; discounted: boolean }[];
  subtotal: string;
  band: DiscountBand;
  discount: string;
  total: string;
  /** The total, rounded to the cent. */
  due: string;
  member: boolean;
  points: number;
}

/** `quantities` are of fruit, cheese, dairy, meat and seafood. */
export function priceBasket(quantities: readonly number[], member: boolean, reading: GroceryReading = {}): Bill {
  if (quantities.length !== GROCERY_ITEMS.length) throw new RangeError(wrongCount(quantities.length));
  for (const quantity of quantities) requireWholeNumber(quantity, QUANTITY);

  const amounts = GROCERY_ITEMS.map((item, at) => item.cents * CENT * quantities[at]);
  const subtotal = sum(amounts);
  const withoutSeafood = sum(amounts.filter((_, at) => GROCERY_ITEMS[at].discounted));
  const band = bandFor(reading.bandIgnoresSeafood ? withoutSeafood : subtotal);
  const percentOff = !member && reading.nonMembersGet20Percent ? 20 : band.percentOff;
  const discount = (withoutSeafood * percentOff) / 100;
  const total = subtotal - discount;

  return {
    kind: "bill",
    lines: GROCERY_ITEMS.map(({ name, cents, discounted }, at) => ({
      item: name,
      quantity: quantities[at],
      price: inDollars(cents * CENT, 2),
      amount: inDollars(amounts[at], 2),
      discounted,
    })),
    subtotal: inDollars(subtotal, 2),
    band: { ...band },
    discount: inDollars(discount, 2),
    total: inDollars(total),
    due: inDollars(roundedHalfUp(total, CENT) * CENT, 2),
    member,
    points: member ? pointsFor(total, band, reading) : 0,
  };
}

export function pointsFor(total: Money, band: DiscountBand, reading: GroceryReading = {}): number {
  const earned = total * band.pointsPerDollar;
  return reading.pointsRoundUp ? Math.ceil(earned / DOLLAR) : roundedHalfUp(earned, DOLLAR);
}

export function wrongCount(given: number): string {
  return `A basket has 5 quantities (fruit, cheese, dairy, meat, seafood), not ${given}.`;
}

function sum(amounts: Money[]): Money {
  return amounts.reduce((total, amount) => total + amount, 0);
}
