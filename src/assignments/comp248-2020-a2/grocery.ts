import { answers, consoleQuestion, numbersIn, type Program, takesInput, underReadings } from "../../marking/index.ts";
import type { GroceryReading } from "../../programs/grocery/rules.ts";
import { BASKETS, type Basket, billFor, POINTS_READINGS, TOTAL_READINGS } from "./grocery-baskets.ts";
import { noPoints, pointsFit, totalOf } from "./grocery-facts.ts";
import { TYPING } from "./grocery-typing.ts";

const blame = ["grocery.input"];
const { under250, upTo500, over500, withSeafood, nonMembers } = BASKETS;

function totalChecks(reading: GroceryReading) {
  const check = (label: string, hint: string, inputs: Basket[]) =>
    answers({ label, hint, inputs, blame, expect: (basket) => totalOf(basket, reading) });
  return [
    check("Under $250, 10% comes off", "Check each price against the flyer, then take 10% off.", under250),
    check("From $250 to $500, 15% comes off", "The middle band runs from $250 to $500.", upTo500),
    check("Over $500, 20% comes off", "The top band starts just over $500.", over500),
    check("Seafood is charged at full price", "The discount is on everything but seafood.", withSeafood),
    check("A non-member's total is right too", "A non-member pays what a member does.", nonMembers),
  ];
}

function pointsChecks(reading: GroceryReading) {
  const hint = "Points are 2 times the total to pay (3 times for a basket over $500), rounded with Math.round().";
  const check = (label: string, inputs: Basket[]) =>
    answers<Basket>({
      label,
      hint,
      inputs,
      blame,
      expect: async (basket, program) => pointsFit(basket, await program.reply(basket), reading),
    });
  return [
    check("Up to $500, points are double", [...under250, ...upTo500]),
    check("Over $500, points are triple", over500),
    check("Seafood counts for points", withSeafood),
    answers({
      label: "A non-member gets no points",
      hint: "Only members get points.",
      inputs: nonMembers,
      blame,
      expect: noPoints,
    }),
  ];
}

export const grocery = consoleQuestion<Basket>({
  id: "grocery",
  title: "Grocery",
  clues: [/26\.?99/, /56\.?99|38\.?99/, /member/i, /seafood/i],
  samples: [withSeafood[0], over500[0], nonMembers[0]],
  ...TYPING,
  recognise(reply, basket) {
    const subtotal = Number(billFor(basket).subtotal);
    const shows = (from: number, to: number) =>
      numbersIn(reply).some(({ value }) => value > subtotal * from && value < subtotal * to);
    // A total without a member's points may mean that it did not understand the yes.
    return shows(0.6, 1.3) && (!basket.member || shows(1.3, 3.1) ? 1 : 0.9);
  },
  criteria: [
    takesInput("grocery.input", 1, Object.values(BASKETS).flat()),
    {
      id: "grocery.total",
      title: "The total price",
      points: 1.5,
      ...underReadings<GroceryReading, Program<Basket>>(TOTAL_READINGS, totalChecks),
    },
    {
      id: "grocery.points",
      title: "The points",
      points: 1.5,
      ...underReadings<GroceryReading, Program<Basket>>(POINTS_READINGS, pointsChecks),
    },
  ],
});
