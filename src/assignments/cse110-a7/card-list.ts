import {
  type Check,
  classQuestion,
  eachCase,
  type Finding,
  fail,
  PASS,
  type StudentClass,
  withEvidence,
} from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { canChange, FACES, flipped, shifted } from "../../programs/cards/rules.ts";
import { CARD_LIST, type Operation, play, type Session, type State, showSession } from "./hand.ts";
import { historyChecks } from "./history.ts";

/** Cards that all differ, so that each can be followed. */
const distinct = (size: number) => [...FACES.slice(0, size)];
const times = (count: number, operation: Operation): Operation[] => Array(count).fill(operation);
const isSame = (one: string[], other: string[]) => String(one) === String(other);
const isRearranged = (cards: string[], from: string[]) => isSame(cards.toSorted(), from.toSorted());

type Judge = (before: State, after: State[], session: Session) => Finding | undefined;

/** A check that plays each session and judges the states that it went through. */
function sessions(
  label: string,
  hint: string,
  inputs: Session[],
  judge: Judge,
  more: { needs?: string[]; withHistory?: boolean; spareDeals?: number } = {},
) {
  return eachCase({ label, hint, inputs, needs: more.needs }, async (student: StudentClass, session) => {
    const { states, trouble } = await play(student, session, more);
    return trouble ?? withEvidence(judge(states[0], states.slice(1), session) ?? PASS, { input: showSession(session) });
  });
}

function wrong(expected: string, cards: string[]): Finding {
  return fail({ expected, printed: formatArray(cards) });
}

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
      const { states, trouble } = await play(student, { hand: size, operations: [] }, { spareDeals: 0 });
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

const SHUFFLES = [2, 3, 4, 5, 6, 8].map(
  (size): Session => ({ hand: distinct(size), operations: times(40, ["shuffle"]) }),
);
const WITH_REPEATS = ["AA2233", "AAA23"].map(
  (hand): Session => ({ hand: [...hand], operations: times(5, ["shuffle"]) }),
);

// A plain shuffle leaves some card in place more than half of the time, so 240 show it for certain.
const movesEveryCard: Check<StudentClass> = {
  label: "No card keeps its position",
  hint: "Shuffle the positions until none is where it started, as shuffleIndex() should.",
  async judge(student) {
    let unseen: Finding | undefined;
    let seen = 0;
    for (const session of SHUFFLES) {
      const { states, trouble } = await play(student, session);
      // A shuffle that hangs or loses cards is charged once, under its own criterion.
      const sound = states.slice(1).filter(({ cards }) => isRearranged(cards, states[0].cards));
      const stuck = sound.find(({ cards }) => cards.some((face, at) => face === states[0].cards[at]));
      if (stuck)
        return withEvidence(wrong("every card in a new position", stuck.cards), { input: showSession(session) });
      seen += sound.length;
      unseen ??= trouble;
    }
    return seen > 0 ? PASS : (unseen ?? (await movesEveryIndex(student)));
  },
};

/** Where `shuffle` garbles every hand, the helper that the handout asks for can still be right. */
async function movesEveryIndex(student: StudentClass): Promise<Finding> {
  const helper = student.methods.find(
    (method) => method.child("type")?.text === "int[]" && method.child("parameters")?.text === "()",
  );
  const name = helper?.child("name")?.text ?? "shuffleIndex";
  const { turns } = await student.run([["new", null, [5]], ...Array(40).fill(["call", name, []])]);
  const orders = turns.slice(1, -1).map(({ value }) => (Array.isArray(value) ? value : []));
  const moveAll =
    orders.length > 0 &&
    orders.every((order) => String(order.toSorted()) === "0,1,2,3,4" && order.every((from, at) => from !== at));
  return moveAll
    ? PASS
    : fail("shuffle() never gave a rearrangement, and no helper gives positions that all differ from their index.");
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
          ({ cards }, _, { hand }) => (cards.length === hand ? undefined : wrong(`${hand} cards`, cards)),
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
      checks: [
        sessions(
          "It keeps the same cards",
          "Copy the cards before you move them, so that none is overwritten.",
          [...SHUFFLES, ...WITH_REPEATS],
          (before, after) => {
            const garbled = after.find(({ cards }) => !isRearranged(cards, before.cards));
            return garbled && wrong("the same cards in another order", garbled.cards);
          },
        ),
        sessions("The order varies", "Choose the order at random.", SHUFFLES.slice(-1), (_, after) =>
          after.every(({ cards }) => isSame(cards, after[0].cards))
            ? wrong("an order that differs from call to call", after[0].cards)
            : undefined,
        ),
      ],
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
          (before, after) => {
            const changed = after.find(({ cards }) => !isSame(cards, before.cards));
            if (changed) return wrong("no change", changed.cards);
            return after[0].history === before.history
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
    const { trouble } = await play(student, { hand: 1, operations: [["shuffle"]] }, { isBrief: true });
    if (trouble?.trouble)
      student.notes.add(`With one card, shuffle() ${trouble.trouble === "hang" ? "never returns" : "crashes"}.`);
  },
});
