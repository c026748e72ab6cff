import { type Check, classQuestion, fail, PASS, type StudentClass } from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { canChange, FACES, flipped, shifted } from "../../programs/cards/rules.ts";
import { count } from "../../text.ts";
import { CARD_LIST, growsByReading, play, type Session } from "./hand.ts";
import { historyChecks } from "./history.ts";
import { distinct, isSame, type Judge, sessions, times, wrong } from "./sessions.ts";
import { movesEveryCard, shuffleChecks } from "./shuffle.ts";

function rearranges(method: "flip" | "shift", hint: string, rule: (cards: string[]) => string[]): Check<StudentClass> {
  const inputs = [1, 2, 3, 4, 5, 6, 13].map(
    (size): Session => ({ hand: distinct(size), operations: times(2, [method]) }),
  );
  return sessions(`${method}() puts the cards in the right order`, hint, inputs, (before, after) => {
    const astray = after.find(({ cards }) => !isSame(cards, rule(before.cards)));
    return astray && wrong(formatArray(rule(before.cards)), astray.cards);
  });
}

// Of 520 fair draws, all miss some face less than once in 10^16 runs.
const dealsAllFaces: Check<StudentClass> = {
  label: "The cards are drawn at random from all 13 faces",
  hint: `Draw each card on its own from ${FACES}.`,
  async judge(student) {
    const deals: string[][] = [];
    for (let size = 47; size <= 57; size++) {
      const { states, trouble } = await play(student, { hand: size, operations: [] }, { judgesDeal: true });
      if (trouble) return trouble;
      deals.push(states[0].cards);
    }
    const problem =
      faultInDraws(deals.flat()) ??
      (deals.some((cards) => new Set(cards).size < 4) ? "A deal repeats one card." : undefined);
    const isFixed = deals.every((cards) => isSame(cards.slice(0, 20), deals[0].slice(0, 20)));
    if (!problem && !isFixed) return PASS;
    return fail({
      input: "new CardList(47)",
      printed: formatArray(deals[0]),
      problem: problem ?? "Every deal is the same.",
    });
  },
};

function faultInDraws(drawn: string[]): string | undefined {
  const strange = drawn.find((face) => face.length !== 1 || !FACES.includes(face));
  if (strange !== undefined) return `It draws ${JSON.stringify(strange)}, which is not one of ${FACES}.`;
  const missing = [...FACES].filter((face) => !drawn.includes(face));
  return missing.length > 0 ? `In ${drawn.length} draws it never drew ${missing.join(", ")}.` : undefined;
}

const changing = (size: number, count: number, repeats: number): Session => ({
  hand: distinct(size),
  operations: times(repeats, ["change", count]),
});
const countOf = ({ operations: [[, count = 0]] }: Session) => count;

// A redrawn card comes back the same 12 times running less than once in 10^13 runs.
const redraws: Judge = (before, after, session) => {
  const count = countOf(session);
  const expected = `the first ${count} redrawn at random, and the rest as they were`;
  const overreach = after.find(({ cards }) => !isSame(cards.slice(count), before.cards.slice(count)));
  const isStuck = before.cards
    .slice(0, count)
    .some((_, at) => after.every(({ cards }) => cards[at] === after[0].cards[at]));
  return overreach || isStuck ? wrong(expected, (overreach ?? after[0]).cards) : undefined;
};

export const cardList = classQuestion({
  id: "cards",
  ...CARD_LIST,
  criteria: [
    {
      id: "cards.constructor",
      title: "The constructor",
      points: 2,
      checks: [
        sessions(
          "It deals as many cards as asked",
          "Make the array as long as the argument says.",
          [1, 2, 5, 13, 30].map((hand) => ({ hand, operations: [] })),
          ({ cards }, _, { hand }) => (cards.length === hand ? undefined : wrong(count(Number(hand), "card"), cards)),
          { judgesDeal: true },
        ),
        dealsAllFaces,
      ],
    },
    {
      id: "cards.flip",
      title: "flip",
      points: 2,
      checks: [rearranges("flip", "Reverse the order of the cards.", flipped)],
    },
    {
      id: "cards.shift",
      title: "shift",
      points: 2,
      checks: [rearranges("shift", "Move each card one place left; the first goes to the end.", shifted)],
    },
    {
      id: "cards.shuffle",
      title: "shuffle",
      points: 2,
      checks: shuffleChecks,
    },
    { id: "cards.derangement", title: "shuffle moves every card", points: 2, checks: [movesEveryCard] },
    {
      id: "cards.change",
      title: "change",
      points: 2,
      checks: [
        sessions(
          "The first n cards are redrawn, and no other",
          "Redraw cards[0] to cards[n - 1].",
          [changing(2, 1, 13), changing(5, 1, 13), changing(5, 3, 13), changing(5, 4, 13)],
          redraws,
          { sharesDealing: true },
        ),
        sessions(
          "They are drawn from all 13 faces",
          `Draw each card from ${FACES}.`,
          [changing(13, 12, 30)],
          (_, after) => {
            const problem = faultInDraws(after.flatMap(({ cards }) => cards.slice(0, 12)));
            return problem ? fail(problem) : undefined;
          },
          { needs: ["cards.constructor"] },
        ),
        sessions(
          "An invalid n changes neither the cards nor the history",
          "Do nothing unless n is positive and less than the number of cards.",
          [0, -1, 5, 6].filter((count) => !canChange(count, 5)).map((count) => changing(5, count, 3)),
          async (before, after, _, student) => {
            const changed = after.find(({ cards }) => !isSame(cards, before.cards));
            if (changed) return wrong("no change", changed.cards);
            return after[0].history === before.history || (await growsByReading(student))
              ? undefined
              : fail({ expected: "no new line in the history", printed: after[0].history });
          },
          { withHistory: true },
        ),
      ],
    },
    { id: "cards.history", title: "getHistory", points: 2, checks: historyChecks },
  ],
  async explore(student) {
    const [deal] = (await play(student, { hand: 5, operations: [] }, { withHistory: true })).states;
    if (deal?.history?.startsWith("null")) student.notes.add('The history starts with "null": give it a first value.');
    const { trouble } = await play(student, { hand: 1, operations: [["shuffle"]] }, { isBrief: true });
    if (trouble?.trouble)
      student.notes.add(`With one card, shuffle() ${trouble.trouble === "hang" ? "never returns" : "crashes"}.`);
  },
});
