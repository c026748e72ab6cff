import type { Finding, Session, StudentClass, Trace } from "../../marking/index.ts";
import { classQuestion, criterion, eachCase, fail, PASS, trace } from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { FACES, flipped, shifted } from "../../programs/cards/rules.ts";
import { history } from "./history.ts";
import { CARD_LIST, eachCall, isSame, planted, sessions, times, wrong } from "./sessions.ts";
import { movesEveryCard, shuffling } from "./shuffle.ts";

// Of 500 fair draws, all miss some face less than once in 10^16 runs.
function drawsEveryFace(hands: string[][]): Finding {
  const drawn = hands.flat().map((face) => face.replace(/^10$/, "0"));
  const strange = drawn.find((face) => face.length !== 1 || !FACES.includes(face));
  if (strange !== undefined) return fail(`It draws ${JSON.stringify(strange)}, which is not one of ${FACES}.`);
  const isIdle = hands.every((cards) => isSame(cards, hands[0])) || hands.some((cards) => new Set(cards).size < 4);
  if (isIdle) return wrong("cards that are each drawn at random", hands[0]);
  const missing = [...FACES].filter((face) => !drawn.includes(face));
  return missing.length > 0 ? fail(`In ${drawn.length} draws it never drew ${missing.join(", ")}.`) : PASS;
}

const DEALS = [1, 2, 5, 13, 30].map((size) => ({ size, calls: [] }));
const hasSize = ({ lists: [cards] }: Trace, { size }: Session) =>
  cards.length === size ? PASS : wrong(`${size} cards`, cards);
const dealsAtRandom = eachCase({
  label: "The cards are drawn at random from all 13 faces",
  hint: `Draw each card on its own from ${FACES}.`,
  inputs: [{ size: 50, calls: [] }],
  observe: (student: StudentClass, deal) =>
    Promise.all([...Array(10).keys()].map((seed) => trace(student, deal, { seed }))),
  judge: (deals) =>
    deals.find(({ trouble }) => trouble)?.trouble ?? drawsEveryFace(deals.flatMap(({ lists }) => lists)),
});

function rearranges(method: string, hint: string, rule: (cards: string[]) => string[]) {
  const inputs = [2, 3, 4, 5, 6, 13, 1].map((size) => planted(size, times(3, method)));
  const judge = (seen: Trace) =>
    eachCall(seen, (before, after) => !isSame(after, rule(before)) && formatArray(rule(before)));
  const check = sessions(`${method}() puts the cards in the right order`, inputs, judge, { hint, tries: 3 });
  return criterion(`cards.${method}`, method, 2, [check]);
}

// A redrawn card comes back the same 12 times running less than once in 10^12 runs.
function redraws(seen: Trace, { calls: [[, n]] }: Session): Finding {
  const [count, [, first, ...later]] = [Number(n), seen.lists];
  const expected = `the first ${count} redrawn at random, and the rest as they were`;
  if (first.slice(0, count).some((face, at) => later.every((cards) => cards[at] === face)))
    return wrong(expected, first);
  return eachCall(seen, (before, after) => !isSame(after.slice(count), before.slice(count)) && expected);
}

/** The last call is a valid one, since a method that never does anything shows nothing here. */
function ignoresInvalid({ lists, results: [first, before, , after], shown }: Trace): Finding {
  if (!isSame(lists[3], lists[0]))
    return fail({ input: shown(3), expected: "no change", printed: formatArray(lists[3]) });
  if (isSame(lists[5], lists[0])) return wrong("other cards after change(6), which is valid", lists[5]);
  // If getHistory() itself adds a line, a new one says nothing of change().
  const isRecorded = after !== before && first === before;
  return isRecorded
    ? fail({ input: shown(4), expected: "the same history as before change()", printed: String(after) })
    : PASS;
}

const VALID = [1, 3, 4].map((count) => planted(5, times(13, "change", count)));
const MANY = [{ size: 51, calls: times(10, "change", 50) }];
const INVALID = [0, -1, 7, 8].map((n) =>
  planted(7, [...times(2, "getHistory"), ["change", n], ["getHistory"], ["change", 6]]),
);
const redrawsEveryFace = ({ lists }: Trace) => drawsEveryFace(lists.slice(1).map((cards) => cards.slice(0, 50)));
const drawing = {
  blame: ["cards.constructor"],
  tries: 3,
  hint: "Redraw the first n cards if 0 < n < cards.length. Otherwise do nothing, and record nothing.",
};

export const cardList = classQuestion({
  id: "cards",
  ...CARD_LIST,
  criteria: [
    criterion("cards.constructor", "The constructor", 2, [
      sessions("It deals as many as asked", DEALS, hasSize),
      dealsAtRandom,
    ]),
    rearranges("flip", "Reverse the order of the cards.", flipped),
    rearranges("shift", "Move each card one place left; the first goes to the end.", shifted),
    criterion("cards.shuffle", "shuffle", 2, shuffling),
    criterion("cards.derangement", "shuffle moves every card", 2, [movesEveryCard]),
    criterion("cards.change", "change", 2, [
      sessions("The first n cards are redrawn, and no other", VALID, redraws, drawing),
      sessions("They are drawn from all 13 faces", MANY, redrawsEveryFace, { needs: ["cards.constructor"] }),
      sessions("An invalid n changes neither the cards nor the history", INVALID, ignoresInvalid, drawing),
    ]),
    criterion("cards.history", "getHistory", 2, history),
  ],
  async explore(student) {
    const oneCard: Session = { size: 1, calls: [["getHistory"], ["shuffle"]] };
    const { trouble, results } = await trace(student, oneCard, { isBrief: true });
    if (`${results[0] ?? ""}`.startsWith("null")) student.notes.add('The history starts with "null".');
    const fault = trouble?.trouble === "hang" ? "never returns" : "crashes";
    if (trouble?.trouble && results.length > 0)
      student.notes.add(`With one card, shuffle() ${fault}. The handout does not ask for that case.`);
  },
});
