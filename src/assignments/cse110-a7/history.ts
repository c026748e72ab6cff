import {
  type Check,
  eachCase,
  type Finding,
  fail,
  PASS,
  type Progress,
  type StudentClass,
  withEvidence,
} from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { cardsPattern, listsCards } from "./faces.ts";
import { historyMethod, type Operation, play, type Session, type State, showSession } from "./hand.ts";

/** Enough cards that no line lists another's by chance. */
const SIZE = 7;
const OPERATIONS: Operation[] = [["flip"], ["shift"], ["shuffle"], ["change", 5]];
const hint = "The history is the deal, and then a line for each operation with the new cards and its name.";

function historyOf(
  label: string,
  inputs: Operation[][],
  judge: (states: State[], session: Session, progress: Progress) => Finding,
): Check<StudentClass> {
  return eachCase({ label, hint, inputs }, async (student: StudentClass, operations, progress) => {
    if (!historyMethod(student)) return fail("There is no method getHistory.");
    const session = { hand: SIZE, operations };
    const { states, trouble, stoppedIn } = await play(student, session, { withHistory: true });
    // An operation that crashes or hangs is charged under its own criterion. What came before it still counts.
    if (trouble && stoppedIn !== "operation") return trouble;
    const evidence = {
      input: `${showSession(session, states.length - 1)}; getHistory()`,
      printed: states.at(-1)?.history || "(nothing)",
    };
    return withEvidence(judge(states, session, progress), evidence);
  });
}

const linesOf = ({ history = "" }: State) => history.split(/\r?\n/).filter((line) => /\w/.test(line));

function recordsEach(states: State[], { operations }: Session, progress: Progress): Finding {
  for (const [at, after] of states.slice(1).entries()) {
    const [method] = operations[at];
    const before = states[at];
    const expected = `${before.history?.trim()}\n${formatArray(after.cards)}: ${method}`.trim();
    const added = linesOf(after).slice(linesOf(before).length);
    // An operation that wrongly does nothing has nothing to record.
    const didNothing = String(after.cards) === String(before.cards);
    if (didNothing && (after.history === before.history || progress.hasFailed(`cards.${method}`))) continue;
    if (!linesOf(before).every((line, index) => linesOf(after)[index] === line))
      return fail({ expected, problem: `${method}() does not keep the earlier lines as they were.` });
    if (added.filter((line) => listsCards(line, after.cards)).length !== 1 || added.length > 2) {
      return fail({ expected, problem: `${method}() does not add one line with the cards as they now are.` });
    }
    const label = added.join(" ").replace(cardsPattern(after.cards), "").toLowerCase();
    const namesAnother =
      !label.includes(method) && OPERATIONS.some(([other]) => label.includes(other) && other !== "change");
    if (!/[a-z]/.test(label) || namesAnother)
      return fail({ expected, problem: `The line of ${method}() is not labelled as such.` });
  }
  return PASS;
}

export const historyChecks = [
  historyOf("It starts with the deal", [[]], ([deal]) =>
    linesOf(deal).some((line) => listsCards(line, deal.cards)) ? PASS : fail({ expected: formatArray(deal.cards) }),
  ),
  historyOf(
    "Each operation adds one labelled line",
    [...OPERATIONS.map((operation) => [operation]), [...OPERATIONS, ...OPERATIONS]],
    recordsEach,
  ),
];
