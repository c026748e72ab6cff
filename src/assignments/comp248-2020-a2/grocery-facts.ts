// Tells the total and the points from the other numbers on a receipt.
import { type Fact, fail, numbersIn, type PrintedNumber, type Reply, review } from "../../marking/index.ts";
import { DOLLAR } from "../../programs/grocery/money.ts";
import { GROCERY_BANDS, type GroceryReading, pointsFor } from "../../programs/grocery/rules.ts";
import { type Basket, billFor, TOTAL_READINGS } from "./grocery-baskets.ts";

const A_CENT = 0.0100001;
const TO_PAY = /total|pay|due|owe|bill|final|price|cost|charge|amount|comes to|balance/;
const NOT_TO_PAY =
  /sub|before|regular|original|sav(e|ing)|point|pts|fruit|cheese|dairy|meat|seafood|items|(?<!after (the |your )?)discount(?!ed)/;
const POINTS = /point|pts/;
/** In "Total: 233.67, points: 0" the word belongs to the number after it. */
const NEXT_LABEL = /^\W*[\w ]+[:=]\W*$/;
const NOT_AWARDED = /would|could|miss|\bif\b|next time|join|become|sign up|only members|lost/;

const isNear = (printed: PrintedNumber, amount: number) => Math.abs(printed.value - amount) <= A_CENT;
const isLabelledTotal = ({ before, after }: PrintedNumber) =>
  TO_PAY.test(before) && !NOT_TO_PAY.test(before) && !/^\s*(%|x\b|point|pts)/.test(after);

export function totalOf(basket: Basket, reading: GroceryReading): Fact {
  const { total } = billFor(basket, reading);
  return {
    expected: `a total of $${total}`,
    holdsIn(reply) {
      const numbers = numbersIn(reply);
      const at = numbers.findLastIndex((printed) => isNear(printed, Number(total)));
      // An empty basket may be answered in words alone.
      if (at < 0) return Number(total) === 0 && numbers.length === 0 && reply.text !== "";
      const later = numbers.slice(at + 1).find((printed) => isLabelledTotal(printed) && printed.text.includes("."));
      return !later || review(`It prints the right total, and then another: ${later.text}.`);
    },
  };
}

/** Points are right if they fit the total that the program itself printed: a wrong total costs only once. */
export function pointsFit(basket: Basket, reply: Reply, reading: GroceryReading): Fact {
  const numbers = numbersIn(reply);
  const fairTotals = TOTAL_READINGS.map((each) => Number(billFor(basket, each).total));
  const shownRight = fairTotals.filter((total) => numbers.some((printed) => isNear(printed, total)));
  const { band, total, subtotal } = billFor(basket, reading);
  const pointsAt = (dollars: number, inBand = band) => pointsFor(Math.round(dollars * DOLLAR), inBand, reading);

  const allowed = (shownRight.length > 0 ? shownRight : [Number(total)]).map((dollars) => pointsAt(dollars));
  // A wrong total is the last that is labelled so, or any amount but the subtotal.
  const amounts = numbers.filter(
    (printed) =>
      printed.value > Number(subtotal) / 2 && printed.text.includes(".") && !isNear(printed, Number(subtotal)),
  );
  const labelled = numbers.findLast(isLabelledTotal) ?? numbers.findLast(({ text }) => text.includes(".")) ?? [];
  for (const shown of shownRight.length > 0 ? [] : amounts.concat(labelled)) {
    // A total in the wrong band brings that band's points with it, and a wrong price can tip a basket over the edge.
    const isOnEdge = Math.abs(Number(subtotal) - 500) < 60;
    const bands = [
      band,
      ...GROCERY_BANDS.filter((other) => isOnEdge || isNear(shown, totalAt(basket, other.percentOff))),
    ];
    allowed.unshift(
      ...bands.flatMap((each) => [0, -A_CENT, A_CENT].map((slack) => pointsAt(shown.value + slack, each))),
    );
  }
  return {
    expected: `${allowed[0]} points`,
    holdsIn: () =>
      numbers.some(({ value }) => allowed.includes(value)) ||
      (Number(total) === 0 && reply.text !== "" && !numbers.some(isAwarded)),
  };
}

export function noPoints(basket: Basket): Fact {
  const asMember = billFor({ ...basket, member: true }).points;
  return {
    expected: "no points",
    holdsIn(reply) {
      const numbers = numbersIn(reply);
      const given = numbers.find(
        (printed) => isAwarded(printed) || (printed.value === asMember && !NOT_AWARDED.test(printed.line)),
      );
      return given ? fail(`It gives a non-member ${given.text} points.`) : numbers.length > 0;
    },
  };
}

/** A number of points, and more than the 2 of "2x points". */
function isAwarded({ value, text, before, after, line }: PrintedNumber): boolean {
  const isLabelled =
    (/^\W*(\w+ )?(point|pts)/.test(after) && !NEXT_LABEL.test(after)) ||
    (POINTS.test(before) && !before.includes("$") && !/\.\d*[1-9]/.test(text));
  return value >= 10 && isLabelled && !after.startsWith("%") && !NOT_AWARDED.test(line);
}

function totalAt(basket: Basket, percentOff: number): number {
  const { subtotal, discount, band } = billFor(basket);
  return Number(subtotal) - (Number(discount) * percentOff) / band.percentOff;
}
