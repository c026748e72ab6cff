import { answers, aside, consoleQuestion, criterion, number, takesInput, underReadings } from "../../marking/index.ts";
import { DOLLAR } from "../../programs/grocery/money.ts";
import { GROCERY_BANDS, type GroceryReading, pointsFor } from "../../programs/grocery/rules.ts";
import { BAND_READINGS, BASKETS, type Basket, billFor, CONTROLS, TYPING } from "./grocery-baskets.ts";

const TO_PAY = ["total", "pay", "due", "owe", "bill", "final", "price", "cost", "amount", "after", "net", "balance"];
const TOTAL = { called: "a total of", within: 0.01, words: TO_PAY };
const POINTS = { called: "points:", words: ["points", "pts"] };

/** The total, and the other amounts that a receipt may show. */
function totalOf(basket: Basket, reading: GroceryReading) {
  const { total, subtotal, discount, lines, band } = billFor(basket, reading);
  const amounts = [...lines.map(({ amount }) => Number(amount)), subtotal - Number(lines[4].amount)];
  const parts = amounts.flatMap((amount) => [amount, amount * (1 - band.percentOff / 100)]);
  return [
    { ...number(total, { ...TOTAL, mayGoUnsaid: total === 0 }), expected: `a total of $${total.toFixed(2)}` },
    aside([subtotal], ["sub", "before", "regular", "original", "gross", "without"]),
    aside([discount, band.percentOff], ["save", "discount", "rebate", "off"]),
    aside([...parts, basket.quantities.reduce((sum, each) => sum + each)], [...lines.map(({ item }) => item), "items"]),
  ];
}

/** Points are right if they fit the total that the program itself printed, so a wrong total costs only once. */
function pointsOf(basket: Basket, reading: GroceryReading) {
  const { points, band, total, subtotal, discount } = billFor(basket, reading);
  const fairTotals = BAND_READINGS.map((each) => billFor(basket, each).total);
  function by(printed: number): number[] {
    const isNear = (amount: number) => Math.abs(printed - amount) <= TOTAL.within;
    if (!basket.member || printed < subtotal / 2 || isNear(total)) return [];
    // A total in the wrong band brings that band's points with it, and a wrong price can tip a basket over the edge.
    const isOnEdge = Math.abs(subtotal - 500) < 60 && !fairTotals.some(isNear);
    const isAt = (off: number) => off === band.percentOff || isNear(subtotal - (discount * off) / band.percentOff);
    const bands = GROCERY_BANDS.filter(({ percentOff }) => isOnEdge || isAt(percentOff));
    const unrounded = [-0.005, 0.005].map((slack) => Math.round((printed + slack) * DOLLAR));
    return bands.flatMap((each) => unrounded.map((amount) => pointsFor(amount, each, reading)));
  }
  return [
    number(points, { ...POINTS, mayGoUnsaid: points === 0, follows: { called: TOTAL.called, by } }),
    aside([2, 3], ["multipl", "times", "per", "rate"]),
    aside([], ["would", "could", "missed", "if"]),
  ];
}

/** A check for each kind of basket, under each fair reading. */
function checks(what: string, factsOf: typeof totalOf, other: GroceryReading, hints: string[]) {
  return underReadings([...BAND_READINGS, ...BAND_READINGS.map((each) => ({ ...each, ...other }))], (reading) => {
    const expect = (basket: Basket) => factsOf(basket, reading);
    return Object.entries(BASKETS).map(([kind, inputs], at) =>
      answers({ label: `${what} right ${kind}`, hint: hints[at], inputs, expect, controls: CONTROLS[at] }),
    );
  });
}

const totals = checks("The total is", totalOf, { nonMembersGet20Percent: true }, [
  ...GROCERY_BANDS.map(({ percentOff }) => `Take the flyer's prices, and ${percentOff}% off.`),
  "Seafood costs $38.99, with no discount.",
  "A non-member pays what a member does.",
]);
const points = checks("The points are", pointsOf, { pointsRoundUp: true }, [
  ...GROCERY_BANDS.map(({ pointsPerDollar }) => `Points are ${pointsPerDollar} times the total to pay, rounded.`),
  "Seafood counts for points too.",
  "Only members get points.",
]);

export const grocery = consoleQuestion<Basket>({
  id: "grocery",
  title: "Grocery",
  clues: [/26\.?99/, /56\.?99|38\.?99/, /member/i, /seafood/i],
  samples: [BASKETS["with seafood"][0], BASKETS["over $500"][2], BASKETS["for a non-member"][0]],
  ...TYPING,
  criteria: [
    takesInput("grocery.input", 1, Object.values(BASKETS).flat()),
    criterion("grocery.total", "The total price", 1.5, totals),
    criterion("grocery.points", "The points", 1.5, points),
  ],
});
