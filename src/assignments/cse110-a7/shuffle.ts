import { type Check, type Finding, fail, PASS, type StudentClass, withEvidence } from "../../marking/index.ts";
import { play, type Session, showSession } from "./hand.ts";
import { distinct, isSame, sessions, times, wrong } from "./sessions.ts";

const isRearranged = (cards: string[], from: string[]) => isSame(cards.toSorted(), from.toSorted());

const SHUFFLES = [2, 3, 4, 5, 6, 8].map(
  (size): Session => ({ hand: distinct(size), operations: times(40, ["shuffle"]) }),
);
const WITH_REPEATS = ["AA2233", "AAA23"].map(
  (hand): Session => ({ hand: [...hand], operations: times(5, ["shuffle"]) }),
);

const varies: Check<StudentClass> = {
  label: "The order varies",
  hint: "Choose the order at random.",
  async judge(student) {
    const session = SHUFFLES[SHUFFLES.length - 1];
    const { states, trouble } = await play(student, session);
    const after = states.slice(1);
    // A shuffle that goes wrong only now and then is left to the next check.
    if (after.some(({ cards }) => !isSame(cards, after[0].cards))) return PASS;
    return (
      trouble ??
      withEvidence(wrong("an order that differs from call to call", after[0].cards), { input: showSession(session) })
    );
  },
};

export const shuffleChecks = [
  varies,
  sessions(
    "It keeps the same cards",
    "Copy the cards before you move them, so that none is overwritten.",
    [...SHUFFLES, ...WITH_REPEATS],
    (before, after) => {
      const garbled = after.find(({ cards }) => !isRearranged(cards, before.cards));
      return garbled && wrong("the same cards in another order", garbled.cards);
    },
    { needs: [] },
  ),
];

// A plain shuffle leaves some card in place more than half of the time, so 240 show it for certain.
export const movesEveryCard: Check<StudentClass> = {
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
