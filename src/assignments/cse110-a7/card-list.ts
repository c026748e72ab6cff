import {
  type Call,
  classQuestion,
  criterion,
  eachCase,
  type Finding,
  fail,
  nameOf,
  PASS,
  review,
  type Session,
  type StudentClass,
  type Trace,
  trace,
} from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { FACES, flipped, shifted } from "../../programs/cards/rules.ts";
import { history } from "./history.ts";
import { CARD_LIST, isSame, sessions, wrong } from "./sessions.ts";

const times = (count: number, ...call: Call): Call[] => Array(count).fill(call);
/** Cards that all differ, so that each can be followed. */
const planted = (size: number, calls: Call[]): Session => ({ size, planted: [...FACES.slice(0, size)], calls });
const dealt = (size: number): Session => ({ size, calls: [] });
const isRearranged = (cards: string[], from: string[]) => isSame(cards.toSorted(), from.toSorted());

/** Judges each call by the cards before it and after it. `faultIn` says what was expected, if they are wrong. */
const eachCall =
  (faultIn: (before: string[], after: string[], call: Call) => string | false) =>
  (seen: Trace, { calls }: Session): Finding => {
    const faults = calls.map((call, at) => faultIn(seen.lists[at], seen.lists[at + 1], call));
    const at = faults.findIndex(Boolean);
    return at < 0
      ? PASS
      : fail({ input: seen.shown(at + 1), expected: String(faults[at]), printed: formatArray(seen.lists[at + 1]) });
  };

// Of 500 fair draws, all miss some face less than once in 10^16 runs.
function judgeDraws(drawn: string[]): Finding {
  const strange = drawn.find((face) => face !== "10" && !(face.length === 1 && FACES.includes(face)));
  if (strange !== undefined) return fail(`It draws ${JSON.stringify(strange)}, which is not one of ${FACES}.`);
  const missing = [...FACES].filter((face) => !drawn.some((each) => each.endsWith(face)));
  return missing.length > 0 ? fail(`In ${drawn.length} draws it never drew ${missing.join(", ")}.`) : PASS;
}

const dealing = [
  sessions(
    { label: "It deals as many cards as asked", inputs: [1, 2, 5, 13, 30].map(dealt) },
    ({ lists: [cards] }, { size }) => (cards.length === size ? PASS : wrong(`${size} cards`, cards)),
  ),
  eachCase({
    label: "The cards are drawn at random from all 13 faces",
    hint: `Draw each card on its own from ${FACES}.`,
    inputs: [dealt(50)],
    observe: (student: StudentClass, deal) =>
      Promise.all(Array.from({ length: 10 }, (_, seed) => trace(student, deal, { seed }))),
    judge(deals) {
      const hands = deals.flatMap(({ lists }) => lists);
      const isIdle = hands.every((cards) => isSame(cards, hands[0])) || hands.some((cards) => new Set(cards).size < 4);
      return (
        deals.find(({ trouble }) => trouble)?.trouble ??
        (isIdle ? wrong("other cards in each deal", hands[0]) : judgeDraws(hands.flat()))
      );
    },
  }),
];

function rearranges(method: string, hint: string, rule: (cards: string[]) => string[]) {
  const inputs = [2, 3, 4, 5, 6, 13, 1].map((size) => planted(size, times(3, method)));
  const judge = eachCall((before, after) => !isSame(after, rule(before)) && formatArray(rule(before)));
  return criterion(`cards.${method}`, method, 2, [
    sessions({ label: `${method}() puts the cards in the right order`, hint, inputs, tries: 3 }, judge),
  ]);
}

const SHUFFLES = { inputs: [2, 3, 4, 5, 8].map((size) => planted(size, times(2, "shuffle"))), tries: 12 };
const WITH_REPEATS = ["AA2233", "AAA23"].map((hand) => ({
  size: hand.length,
  planted: [...hand],
  calls: times(1, "shuffle"),
}));

// Eight shuffles of 8 cards that all move them alike, as a shift does, come less than once in 10^20 runs.
const varies = sessions(
  { label: "The order varies", hint: "Choose the order at random.", inputs: [planted(8, times(8, "shuffle"))] },
  ({ lists }) => {
    const moves = new Set(lists.slice(1).map((cards, at) => String(cards.map((face) => lists[at].indexOf(face)))));
    return moves.size > 1 ? PASS : wrong("an order that differs from call to call", lists[1]);
  },
);
const keepsCards = sessions(
  {
    label: "It keeps the same cards",
    hint: "Copy the cards before you move them.",
    ...SHUFFLES,
    inputs: [...SHUFFLES.inputs, ...WITH_REPEATS],
    needs: [],
  },
  // Cards that never move show nothing of a shuffle.
  eachCall(
    (before, after) =>
      (!isRearranged(after, before) ||
        (before.length === 8 && isSame(after, before) && after.length === new Set(after).size)) &&
      "the same cards in another order",
  ),
);

// A plain shuffle leaves some card in place more than half of the time, so 120 show it for certain.
const movesEveryCard = eachCase({
  label: "No card keeps its position",
  hint: "Shuffle the positions until none is where it started, as shuffleIndex() should.",
  blame: ["cards.constructor", "cards.shuffle"],
  ...SHUFFLES,
  async observe(student: StudentClass, session, seed) {
    const seen = await trace(student, session, { seed });
    const helper = student.methods.find(
      (method) => method.child("type")?.text === "int[]" && method.child("parameters")?.text === "()",
    );
    // Where shuffle() loses cards, the helper that the handout asks for can still be right.
    const isGarbled = seen.lists.some((cards) => !isRearranged(cards, seen.lists[0]));
    return {
      seen,
      isGarbled,
      orders:
        isGarbled && helper ? (await trace(student, { ...session, calls: [[nameOf(helper)]] }, { seed })).results : [],
    };
  },
  judge({ seen, isGarbled, orders: [order] }, session) {
    if (Array.isArray(order))
      return order.every((from, at) => from !== at) ? PASS : wrong("positions that all differ from their index", order);
    if (seen.trouble && !seen.isUnmade) return seen.trouble;
    if (seen.trouble || isGarbled)
      return { ...review("shuffle() gives no rearrangement to look at."), cause: "no shuffle" };
    return eachCall((before, after) => after.some((face, at) => face === before[at]) && "every card in a new position")(
      seen,
      session,
    );
  },
});

// A redrawn card comes back the same 12 times running less than once in 10^13 runs.
const changing = [
  sessions(
    {
      label: "The first n cards are redrawn, and no other",
      hint: "Redraw cards[0] to cards[n - 1].",
      blame: ["cards.constructor"],
      tries: 3,
      inputs: [
        [2, 1],
        [5, 1],
        [5, 3],
        [5, 4],
      ].map(([size, count]) => planted(size, times(12, "change", count))),
    },
    (seen, session) => {
      const count = Number(session.calls[0][1]);
      const expected = `the first ${count} redrawn at random, and the rest as they were`;
      const isStuck = seen.lists[0]
        .slice(0, count)
        .some((_, at) => seen.lists.slice(1).every((cards) => cards[at] === seen.lists[1][at]));
      return isStuck
        ? wrong(expected, seen.lists[1])
        : eachCall((before, after) => !isSame(after.slice(count), before.slice(count)) && expected)(seen, session);
    },
  ),
  sessions(
    {
      label: "They are drawn from all 13 faces",
      needs: ["cards.constructor"],
      inputs: [{ size: 51, calls: times(10, "change", 50) }],
    },
    ({ lists }) =>
      isSame(lists[0], lists[1])
        ? wrong("other cards", lists[1])
        : judgeDraws(lists.slice(1).flatMap((cards) => cards.slice(0, 50))),
  ),
  sessions(
    {
      label: "An invalid n changes neither the cards nor the history",
      hint: "Do nothing unless n is positive and less than the number of cards.",
      blame: ["cards.constructor"],
      tries: 3,
      inputs: [0, -1, 7, 8].map((count) =>
        planted(7, [["getHistory"], ["getHistory"], ["change", count], ["getHistory"], ["change", 6]]),
      ),
    },
    ({ lists, results: [first, before, , after], shown }) => {
      if (!isSame(lists[3], lists[0]))
        return fail({ input: shown(3), expected: "no change", printed: formatArray(lists[3]) });
      if (isSame(lists[5], lists[0])) return wrong("that change(6), which is valid, does change them", lists[5]);
      // If getHistory() itself adds a line, a new one says nothing of change().
      return after === before || first !== before
        ? PASS
        : fail({ input: shown(4), expected: "no new line", printed: String(after) });
    },
  ),
];

export const cardList = classQuestion({
  id: "cards",
  ...CARD_LIST,
  criteria: [
    criterion("cards.constructor", "The constructor", 2, dealing),
    rearranges("flip", "Reverse the order of the cards.", flipped),
    rearranges("shift", "Move each card one place left; the first goes to the end.", shifted),
    criterion("cards.shuffle", "shuffle", 2, [varies, keepsCards]),
    criterion("cards.derangement", "shuffle moves every card", 2, [movesEveryCard]),
    criterion("cards.change", "change", 2, changing),
    criterion("cards.history", "getHistory", 2, history),
  ],
  async explore(student) {
    const { trouble, results } = await trace(
      student,
      { size: 1, calls: [["getHistory"], ["shuffle"]] },
      { isBrief: true },
    );
    if (String(results[0] ?? "").startsWith("null"))
      student.notes.add('The history starts with "null": give it a first value.');
    if (trouble?.trouble && results.length > 0)
      student.notes.add(`With one card, shuffle() ${trouble.trouble === "hang" ? "never returns" : "crashes"}.`);
  },
});
