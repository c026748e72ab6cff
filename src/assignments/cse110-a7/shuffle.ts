import type { Finding, Session, StudentClass, Trace } from "../../marking/index.ts";
import { eachCase, PASS, review, trace } from "../../marking/index.ts";
import { eachCall, isRearranged, planted, sessions, times, wrong } from "./sessions.ts";

const SHUFFLES = [2, 3, 4, 5, 8].map((size) => planted(size, times(2, "shuffle")));
const WITH_REPEATS = { size: 6, planted: [..."AA2233"], calls: times(1, "shuffle") };

// Eight shuffles of 8 cards that all move them alike, as a shift does, come less than once in 10^20 runs.
function varies({ lists }: Trace): Finding {
  const moves = new Set(lists.slice(1).map((cards, at) => String(cards.map((face) => lists[at].indexOf(face)))));
  return moves.size > 1 ? PASS : wrong("an order that differs from call to call", lists[1]);
}

const keepsCards = (seen: Trace) => eachCall(seen, (before, after) => !isRearranged(after, before) && "the same cards");

export const shuffling = [
  sessions("The order varies", [planted(8, times(8, "shuffle"))], varies, { hint: "Choose the order at random." }),
  sessions("It keeps the same cards", [...SHUFFLES, WITH_REPEATS], keepsCards, { tries: 12, needs: [] }),
];

// A plain shuffle leaves some card in place more than half of the time, so 120 show it for certain.
export const movesEveryCard = eachCase({
  label: "No card keeps its position",
  hint: "Shuffle the positions until none is where it started, as shuffleIndex() should.",
  blame: ["cards.constructor", "cards.shuffle"],
  inputs: SHUFFLES,
  tries: 12,
  async observe(student: StudentClass, session: Session, seed) {
    const seen = await trace(student, session, { seed });
    const isGarbled = seen.lists.some((cards) => !isRearranged(cards, seen.lists[0]));
    // Where shuffle() loses cards, the helper that the handout asks for can still be right.
    const helper = student.methods.find(({ signature }) => isGarbled && signature === "int[] ()");
    const asked = helper && (await trace(student, { ...session, calls: [[helper.name]] }, { seed }));
    return { seen, isGarbled, order: asked?.results[0] };
  },
  judge({ seen, isGarbled, order }) {
    if (Array.isArray(order)) return order.every((from, at) => from !== at) ? PASS : wrong("no index in place", order);
    if (seen.trouble && !seen.isUnmade) return seen.trouble;
    if (seen.trouble || isGarbled) return { ...review("shuffle() gives no rearrangement."), cause: "no shuffle" };
    return eachCall(seen, (before, after) => after.some((face, at) => face === before[at]) && "every card moved");
  },
});
