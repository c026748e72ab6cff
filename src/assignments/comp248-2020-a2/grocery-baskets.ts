import { createRandom, yesOrNoAsOffered } from "../../marking/index.ts";
import { type GroceryReading, priceBasket } from "../../programs/grocery/rules.ts";

export type Basket = { quantities: number[]; member: boolean };
export const BAND_READINGS: GroceryReading[] = [{}, { bandIgnoresSeafood: true }];

export function billFor({ quantities, member }: Basket, reading?: GroceryReading) {
  const bill = priceBasket(quantities, member, reading);
  return { ...bill, total: Number(bill.total), subtotal: Number(bill.subtotal), discount: Number(bill.discount) };
}

const random = createRandom(248);
const member = (...quantities: number[]): Basket => ({ quantities, member: true });
const nonMember = ({ quantities }: Basket): Basket => ({ quantities, member: false });

/** A basket whose subtotal lies in a range, and whose points stay the same when its total is off by a cent. */
function costing(from: number, to = from + 60, seafood = 0): Basket {
  const basket = member(...Array.from({ length: 4 }, () => random.between(0, Math.ceil(to / 70))), seafood);
  const points = BAND_READINGS.flatMap((each) => [2, 3].map((times) => billFor(basket, each).total * times));
  const { subtotal } = billFor(basket);
  const isSafe = points.every((each) => each % 0.5 > 0.04 && each % 0.5 < 0.46);
  return from < subtotal && subtotal < to && isSafe ? basket : costing(from, to, seafood);
}

const NOTHING = [0, 0, 0, 0, 0];
const ONE_ITEM = [0, 1, 2, 3].map((item) => member(...NOTHING.with(item, 1)));
/** The handout's samples, each item alone, both sides of each band's edge, and baskets from a fixed seed. */
export const BASKETS = {
  "under $250": [member(...NOTHING), ...ONE_ITEM, costing(100), costing(160), costing(242, 250)],
  "from $250 to $500": [costing(250, 258), costing(300), costing(400), costing(492, 500)],
  "over $500": [costing(500, 508), costing(560), costing(700), costing(850)],
  "with seafood": [member(1, 2, 0, 1, 1), ...[150, 250, 380, 500, 750].map((from) => costing(from, from + 60, 2))],
  "for a non-member": [member(5, 3, 1, 1, 0), ...[100, 380, 700].map((at) => costing(at, at + 90, 1))].map(nonMember),
};

const WITHOUT_SEAFOOD = Object.values(BASKETS).slice(0, 3).flat();
const bandsOf = (basket: Basket) => BAND_READINGS.map((reading) => billFor(basket, reading).band.name);
const inSameBand = (basket: Basket) => WITHOUT_SEAFOOD.filter((other) => bandsOf(basket).includes(bandsOf(other)[0]));
/** For each kind of basket, those that must be right before a fault is put down to that kind. */
export const CONTROLS = [
  undefined,
  () => ONE_ITEM,
  () => ONE_ITEM,
  inSameBand,
  (basket: Basket) => [member(...basket.quantities)],
];

const offered = ({ member }: Basket, code: string) => yesOrNoAsOffered(member, "memb", code);
/** On one line, a line each, with commas, or from a menu: each item's number and quantity, and then a last choice. */
const LISTINGS: ((quantities: number[]) => string[])[] = [
  (quantities) => [quantities.join(" ")],
  (quantities) => quantities.map(String),
  (quantities) => [quantities.join(",")],
  ...[0, 6].map(
    (last) => (all: number[]) => [...all.flatMap((each, at) => (each ? [at + 1, each] : [])), last].map(String),
  ),
];

/** A basket is typed as the handout shows, or else as the program asks for it. */
export const TYPING = {
  type: (basket: Basket) => [basket.quantities.join(" "), basket.member ? "Y" : "N"],
  otherLayouts: LISTINGS.flatMap((list) => [
    (basket: Basket) => [...list(basket.quantities), offered(basket, "")],
    (basket: Basket, code: string) => [...list(basket.quantities), offered(basket, code)],
    (basket: Basket, code: string) => [offered(basket, code), ...list(basket.quantities)],
  ]),
};
