import { quote } from "../../text.ts";
import { parseWholeNumbers } from "../numbers.ts";
import { isRejected, type Rejected, reject } from "../rejection.ts";
import { type Bill, GROCERY_ITEMS, QUANTITY, wrongCount } from "./rules.ts";

/** Reads all five quantities, split by spaces or commas. */
export function parseBasket(text: string): number[] | Rejected {
  const quantities = parseWholeNumbers(text, QUANTITY);
  if (isRejected(quantities) || quantities.length === GROCERY_ITEMS.length) return quantities;
  return reject(wrongCount(quantities.length));
}

export function parseMembership(text: string): boolean | Rejected {
  if (/^y(es)?$/i.test(text.trim())) return true;
  if (/^no?$/i.test(text.trim())) return false;
  return reject(`${quote(text)} is neither Y nor N.`);
}

export function billSentence({ total, member, points }: Bill): string {
  const price = `The total price is $${total}.`;
  return member ? `${price} You will receive ${points} points.` : price;
}

export function receiptLines(bill: Bill): string[] {
  const bought = bill.lines.filter((line) => line.quantity > 0);
  const rows = [
    ...bought.map((line) => [`${line.item.padEnd(8)}${line.quantity} x $${line.price}`, `$${line.amount}`]),
    ["Subtotal", `$${bill.subtotal}`],
    [`${bill.band.percentOff}% off all but seafood (${bill.band.name})`, `-$${bill.discount}`],
    ["Amount due", `$${bill.due}`],
  ];
  return rows.map(([label, amount]) => label.padEnd(40) + amount.padStart(17));
}

/** What the till prints: the handout's sentence, under the receipt if there is to be one. */
export function billText(bill: Bill, { receipt = false } = {}): string {
  return [...(receipt ? receiptLines(bill) : []), billSentence(bill)].join("\n");
}
