import { createRandom } from "../../marking/index.ts";
import { type Bill, type GroceryReading, priceBasket } from "../../programs/grocery/rules.ts";

export interface Basket {
  quantities: number[];
  member: boolean;
}

const either = (readings: GroceryReading[], other: GroceryReading) =>
  readings.flatMap((reading) => [reading, { ...reading, ...other }]);
const BAND_READINGS = either([{}], { bandIgnoresSeafood: true });
export const TOTAL_READINGS = either(BAND_READINGS, { nonMembersGet20Percent: true });
export const POINTS_READINGS = either(BAND_READINGS, { pointsRoundUp: true });

export function billFor({ quantities, member }: Basket, reading?: GroceryReading): Bill {
  return priceBasket(quantities, member, reading);
}

/** Whether the points stay the same when the total is off by a cent, through rounding or a double's last bit. */
function isSafe(basket: Basket): boolean {
  return BAND_READINGS.every((reading) =>
    [2, 3].every((times) => {
      const pastHalf = (Number(billFor(basket, reading).total) * times) % 0.5;
      return pastHalf > 0.04 && pastHalf < 0.46;
    }),
  );
}

const random = createRandom(248);

/** A basket whose subtotal lies in a range, with so much seafood. */
function costing(from: number, to: number, seafood = 0): Basket {
  while (true) {
    const most = Math.ceil(to / 70);
    const basket = { quantities: [...Array.from({ length: 4 }, () => random.between(0, most)), seafood], member: true };
    const subtotal = Number(billFor(basket).subtotal);
    if (from < subtotal && subtotal < to && isSafe(basket)) return basket;
  }
}

const member = (...quantities: number[]): Basket => ({ quantities, member: true });
const nonMember = ({ quantities }: Basket): Basket => ({ quantities, member: false });

/** The handout's samples, each item alone, both sides of each band's edge, and baskets from a fixed seed. */
export const BASKETS = {
  under250: [
    member(0, 0, 0, 0, 0),
    member(1, 0, 0, 0, 0),
    member(0, 1, 0, 0, 0),
    member(0, 0, 1, 0, 0),
    member(0, 0, 0, 1, 0),
    costing(100, 200),
    costing(100, 200),
    costing(242, 250),
  ],
  upTo500: [costing(250, 258), costing(300, 450), costing(300, 450), costing(492, 500)],
  over500: [costing(500, 508), costing(560, 620), costing(650, 900), costing(650, 900)],
  withSeafood: [
    member(1, 2, 0, 1, 1),
    costing(150, 240, 2),
    costing(250, 300, 2),
    costing(380, 480, 2),
    costing(500, 560, 3),
    costing(750, 950, 3),
  ],
  nonMembers: [member(5, 3, 1, 1, 0), costing(100, 200, 1), costing(350, 450, 1), costing(650, 900, 2)].map(nonMember),
};
