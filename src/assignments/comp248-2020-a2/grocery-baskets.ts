import { createRandom, yesOrNoAsOffered } from "../../marking/index.ts";
import { type Bill, type GroceryReading, priceBasket } from "../../programs/grocery/rules.ts";

export interface Basket {
  quantities: number[];
  member: boolean;
}

export const BAND_READINGS: GroceryReading[] = [{}, { bandIgnoresSeafood: true }];

export function billFor({ quantities, member }: Basket, reading?: GroceryReading): Bill {
  return priceBasket(quantities, member, reading);
}

/** Whether the points stay the same when the total is off by a cent, through rounding or a double's last bit. */
function isSafe(basket: Basket): boolean {
  const pastHalves = BAND_READINGS.flatMap((each) =>
    [2, 3].map((times) => (Number(billFor(basket, each).total) * times) % 0.5),
  );
  return pastHalves.every((past) => past > 0.04 && past < 0.46);
}

const random = createRandom(248);
const member = (...quantities: number[]): Basket => ({ quantities, member: true });

/** A basket whose subtotal lies in a range, with so much seafood. */
function costing(from: number, to: number, seafood = 0): Basket {
  while (true) {
    const basket = member(...Array.from({ length: 4 }, () => random.between(0, Math.ceil(to / 70))), seafood);
    const subtotal = Number(billFor(basket).subtotal);
    if (from < subtotal && subtotal < to && isSafe(basket)) return basket;
  }
}

/** The handout's samples, each item alone, both sides of each band's edge, and baskets from a fixed seed. */
export const EMPTY = member(0, 0, 0, 0, 0);
export const ONE_ITEM = [0, 1, 2, 3].map((item) => member(...EMPTY.quantities.with(item, 1)));
export const UNDER_250 = [EMPTY, ...ONE_ITEM, costing(100, 200), costing(100, 200), costing(242, 250)];
export const UP_TO_500 = [costing(250, 258), costing(300, 450), costing(300, 450), costing(492, 500)];
export const OVER_500 = [costing(500, 508), costing(560, 620), costing(650, 900), costing(650, 900)];
export const WITH_SEAFOOD = [
  member(1, 2, 0, 1, 1),
  ...[150, 250, 380, 500, 750].map((from) => costing(from, from + 60, from < 500 ? 2 : 3)),
];
export const NON_MEMBERS = [
  member(5, 3, 1, 1, 0),
  costing(100, 200, 1),
  costing(350, 450, 1),
  costing(650, 900, 2),
].map(({ quantities }) => ({ quantities, member: false }));

const yesOrNo = ({ member }: Basket) => (member ? "Y" : "N");
const asOffered = ({ member }: Basket, code: string) => yesOrNoAsOffered(member, "memb", code);

/** From a menu: each item's number and its quantity, and then the choice that ends the list. */
const fromMenu = (last: string) => (basket: Basket) => [
  ...basket.quantities.flatMap((quantity, item) => (quantity > 0 ? [String(item + 1), String(quantity)] : [])),
  last,
  yesOrNo(basket),
];

/** A basket is typed as the handout shows, or else as the program asks for it. */
export const TYPING = {
  type: (basket: Basket) => [basket.quantities.join(" "), yesOrNo(basket)],
  otherLayouts: [
    (basket: Basket) => [...basket.quantities.map(String), yesOrNo(basket)],
    (basket: Basket, code: string) => [basket.quantities.join(" "), asOffered(basket, code)],
    (basket: Basket, code: string) => [...basket.quantities.map(String), asOffered(basket, code)],
    (basket: Basket) => [basket.quantities.join(","), yesOrNo(basket)],
    (basket: Basket, code: string) => [asOffered(basket, code), basket.quantities.join(" ")],
    (basket: Basket, code: string) => [asOffered(basket, code), ...basket.quantities.map(String)],
    ...["0", "6"].map(fromMenu),
  ],
};
