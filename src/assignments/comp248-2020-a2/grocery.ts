import {
  answers,
  aside,
  consoleQuestion,
  criterion,
  type Fact,
  number,
  takesInput,
  underReadings,
} from "../../marking/index.ts";
import { DOLLAR } from "../../programs/grocery/money.ts";
import { GROCERY_BANDS, type GroceryReading, pointsFor } from "../../programs/grocery/rules.ts";
import {
  BAND_READINGS,
  type Basket,
  billFor,
  EMPTY,
  NON_MEMBERS,
  ONE_ITEM,
  OVER_500,
  TYPING,
  UNDER_250,
  UP_TO_500,
  WITH_SEAFOOD,
} from "./grocery-baskets.ts";

const A_CENT = 0.01;
const TO_PAY = ["total", "pay", "due", "owe", "bill", "final", "price", "cost", "amount", "after", "net", "balance"];
const alsoWith = (other: GroceryReading) => BAND_READINGS.flatMap((reading) => [reading, { ...reading, ...other }]);

/** The total, and the other amounts that a receipt may show. */
function totalOf(basket: Basket, reading: GroceryReading): Fact[] {
  const { total, subtotal, discount, lines, band } = billFor(basket, reading);
  const amounts = lines.map(({ amount }) => Number(amount));
  const discountable = Number(subtotal) - amounts[4];
  const parts = [
    ...amounts,
    ...amounts.map((amount) => amount * (1 - band.percentOff / 100)),
    discountable,
    discountable - Number(discount),
  ];
  const count = basket.quantities.reduce((sum, quantity) => sum + quantity);
  return [
    number(Number(total), { called: "a total of", within: A_CENT, words: TO_PAY, mayGoUnsaid: basket === EMPTY }),
    aside([Number(subtotal)], ["sub", "before", "regular", "original", "gross", "without"]),
    aside([Number(discount), band.percentOff], ["save", "discount", "rebate", "off"]),
    aside([...parts, count], [...lines.map(({ item }) => item), "items"]),
  ];
}

/** Points are right if they fit the total that the program itself printed, so a wrong total costs only once. */
function pointsOf(basket: Basket, reading: GroceryReading): Fact[] {
  const { points, band, total, subtotal, discount } = billFor(basket, reading);
  function by(printed: number): number[] {
    const isNear = (amount: number) => Math.abs(printed - amount) <= A_CENT;
    if (!basket.member || printed < Number(subtotal) / 2 || isNear(Number(total))) return [];
    // A total in the wrong band brings that band's points with it, and a wrong price can tip a basket over the edge.
    const isOnEdge =
      Math.abs(Number(subtotal) - 500) < 60 &&
      !BAND_READINGS.some((each) => isNear(Number(billFor(basket, each).total)));
    const bands = GROCERY_BANDS.filter(
      (each) =>
        each.name === band.name ||
        isOnEdge ||
        isNear(Number(subtotal) - (Number(discount) * each.percentOff) / band.percentOff),
    );
    return bands.flatMap((each) =>
      [-0.005, 0.005].map((slack) => pointsFor(Math.round((printed + slack) * DOLLAR), each, reading)),
    );
  }
  return [
    number(points, {
      called: "points:",
      words: ["points", "pts"],
      mayGoUnsaid: points === 0,
      follows: { called: "a total of", by },
    }),
    aside([2, 3], ["multipl", "times", "per", "rate"]),
    aside([], ["would", "could", "missed", "if"]),
  ];
}

/** A basket that fails counts only if those that lack what the check is about are right. */
function check(
  expect: (basket: Basket) => Fact[],
  hint: string,
  label: string,
  inputs: Basket[],
  controls?: (basket: Basket) => Basket[],
) {
  return answers({ label, hint, inputs, expect, controls });
}
const asMember = (basket: Basket) => [{ ...basket, member: true }];
const withoutSeafood = (basket: Basket) => [
  ...ONE_ITEM,
  ...[UNDER_250, UP_TO_500, OVER_500].flatMap((baskets) =>
    baskets.filter((other) =>
      BAND_READINGS.some((each) => billFor(other).band.name === billFor(basket, each).band.name),
    ),
  ),
];

export const grocery = consoleQuestion<Basket>({
  id: "grocery",
  title: "Grocery",
  clues: [/26\.?99/, /56\.?99|38\.?99/, /member/i, /seafood/i],
  samples: [WITH_SEAFOOD[0], OVER_500[2], NON_MEMBERS[0]],
  ...TYPING,
  criteria: [
    takesInput("grocery.input", 1, [...UNDER_250, ...UP_TO_500, ...OVER_500, ...WITH_SEAFOOD, ...NON_MEMBERS]),
    criterion(
      "grocery.total",
      "The total price",
      1.5,
      underReadings(alsoWith({ nonMembersGet20Percent: true }), (reading) => {
        const total = (basket: Basket) => totalOf(basket, reading);
        return [
          check(total, "Take the flyer's prices, and 10% off.", "The total is right under $250", UNDER_250),
          check(
            total,
            "From $250 to $500, 15% comes off.",
            "The total is right from $250 to $500",
            UP_TO_500,
            () => ONE_ITEM,
          ),
          check(total, "Over $500, 20% comes off.", "The total is right over $500", OVER_500, () => ONE_ITEM),
          check(
            total,
            "Seafood costs $38.99, with no discount.",
            "The total is right with seafood",
            WITH_SEAFOOD,
            withoutSeafood,
          ),
          check(total, "A non-member pays what a member does.", "A non-member's total is right", NON_MEMBERS, asMember),
        ];
      }),
    ),
    criterion(
      "grocery.points",
      "The points",
      1.5,
      underReadings(alsoWith({ pointsRoundUp: true }), (reading) => {
        const points = (basket: Basket) => pointsOf(basket, reading);
        const hint = "Points are 2 times the total to pay (3 times for a basket over $500), rounded with Math.round().";
        return [
          check(points, hint, "The points are right up to $500", [...UNDER_250, ...UP_TO_500]),
          check(points, hint, "The points are right over $500", OVER_500),
          check(points, hint, "The points are right with seafood", WITH_SEAFOOD, withoutSeafood),
          check(points, "Only members get points.", "A non-member gets no points", NON_MEMBERS, asMember),
        ];
      }),
    ),
  ],
});
