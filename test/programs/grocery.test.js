import fc from "fast-check";
import { expect, test } from "vitest";
import { groceryDialogue, parseBasket, priceBasket, receiptLines } from "../../src/programs/index.ts";
import { converse, holds, RULE, rejected } from "./support.js";

const ASK = "Please enter the quantities for each item in the list? ";
const MEMBER = "Do you have a membership? (Y/N) ";
const whole = (middle) =>
  `${RULE}\nGrocery Shop Price Calculator\n${RULE}\n${ASK}${middle}\n\nThanks for shopping! See you next time!\n`;

test.each([
  ["1 2 0 1 1", "Y", "The total price is $155.954. You will receive 312 points."],
  ["0 0 0 0 0", "Y", "The total price is $0.0. You will receive 0 points."],
  ["5 3 1 1 0", "N", "The total price is $233.665."],
  ["1,2, 0,1,1", "yes", "The total price is $155.954. You will receive 312 points."],
  ["1 2 0 1 1", "No", "The total price is $155.954."],
])("the dialogue for %s and %s", async (basket, member, answer) => {
  const { transcript } = await converse(groceryDialogue(), basket, member);
  expect(transcript).toBe(whole(`${basket}\n${MEMBER}${member}\n${answer}`));
});

test("quantities may take several lines, and a bad line is dropped whole", async () => {
  expect((await converse(groceryDialogue(), "1 2", "0 x", "0 1 1 1", "0,1,", "1", "maybe", "n")).transcript).toBe(
    whole(`1 2
Dairy? 0 x
A quantity must be a whole number from 0 to 1,000,000, not "x".
Dairy? 0 1 1 1
A basket has 5 quantities (fruit, cheese, dairy, meat, seafood), not 6.
Dairy? 0,1,
Seafood? 1
${MEMBER}maybe
"maybe" is neither Y nor N.
${MEMBER}n
The total price is $155.954.`),
  );
});

test.each([
  ["just under 250 is 10% and double", "0 1 1 1 4", "249.93", 10, 2],
  ["just over 250 is 15% and double", "1 0 16 0 0", "250.83", 15, 2],
  ["just under 500 is 15% and double", "0 1 0 7 2", "499.90", 15, 2],
  ["just over 500 is 20% and triple", "0 0 33 0 1", "500.66", 20, 3],
  ["seafood counts towards the band", "1 0 0 0 13", "533.86", 20, 3],
])("the band: %s", (_, basket, subtotal, percentOff, pointsPerDollar) => {
  expect(priceBasket(parseBasket(basket), true)).toMatchObject({ subtotal, band: { percentOff, pointsPerDollar } });
});

test("money is exact: it agrees with arithmetic on big integers", () => {
  const quantity = fc.oneof({ arbitrary: fc.nat(5), weight: 9 }, { arbitrary: fc.nat(1_000_000), weight: 1 });
  holds(fc.array(quantity, { minLength: 5, maxLength: 5 }), fc.boolean(), (basket, member) => {
    const cents = [2699n, 2299n, 1399n, 5699n, 3899n].map((price, at) => price * BigInt(basket[at]));
    const all = cents.reduce((sum, amount) => sum + amount);
    const percentPaid = all < 25_000n ? 90n : all <= 50_000n ? 85n : 80n;
    const total = (all - cents[4]) * percentPaid + cents[4] * 100n;
    const points = (total * (all > 50_000n ? 3n : 2n) + 5000n) / 10_000n;

    const bill = priceBasket(basket, member);
    const [dollars, fraction] = bill.total.split(".");
    expect(BigInt(dollars + fraction.padEnd(4, "0"))).toBe(total);
    expect(fraction).toMatch(/^\d(\d*[1-9])?$/);
    expect(BigInt(bill.due.replace(".", ""))).toBe((total + 50n) / 100n);
    expect(bill.points).toBe(member ? Number(points) : 0);
  });
});

test.each([
  [{ nonMembersGet20Percent: true }, "5 3 1 1 0", false, { total: "219.92" }],
  [{ bandIgnoresSeafood: true }, "1 0 0 0 13", false, { total: "531.161" }],
  [{ pointsRoundUp: true }, "0 0 1 0 0", true, { total: "12.591", points: 26 }],
])("another reading of the flyer: %j", (reading, basket, member, bill) => {
  expect(priceBasket(parseBasket(basket), member, reading)).toMatchObject(bill);
});

test("a receipt has the lines, the discount and the amount due in cents", () => {
  expect(receiptLines(priceBasket([1, 2, 0, 1, 1], true))).toEqual([
    "Fruit   1 x $26.99                                 $26.99",
    "Cheese  2 x $22.99                                 $45.98",
    "Meat    1 x $56.99                                 $56.99",
    "Seafood 1 x $38.99                                 $38.99",
    "Subtotal                                          $168.95",
    "10% off all but seafood (under $250)             -$12.996",
    "Amount due                                        $155.95",
  ]);
});

test.each(["-1", "1.5", "1000001", "1e3"])("a quantity is a whole number up to a million, not %s", (bad) => {
  const reason = `A quantity must be a whole number from 0 to 1,000,000, not "${bad}".`;
  expect(parseBasket(`${bad} 0 0 0 0`)).toEqual(rejected(reason));
});

test.each([[[1, 2]], [[-1, 0, 0, 0, 0]]])("pricing %j is a programmer's mistake", (basket) => {
  expect(() => priceBasket(basket, false)).toThrow(RangeError);
});
