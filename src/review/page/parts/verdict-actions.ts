import { type Decision, UNDECIDED } from "../../../cohort/decisions/decision.ts";
import { type CriterionResult, roundPoints } from "../../../marking/report.ts";
import { count, excerpt } from "../../../text.ts";
import type { Student } from "../../protocol.ts";
import { commentsOn, decisionOn, isDecided } from "../queue.ts";
import { editOf, type ReviewSession } from "../session.ts";
import type { Action } from "./actions.tsx";

interface Verdicts {
  session: ReviewSession;
  students: Student[];
  criterion: CriterionResult;
  /** What follows a decision, such as a move to the next doubt. */
  after?(): unknown;
}

/** Full, half, no and other points for a criterion: of one student, or with Shift of several. */
export function verdictActions({ session, students, criterion: { id, title, max }, after }: Verdicts): Action[] {
  const who = students.length > 1 ? count(students.length, "student") : excerpt(students[0].name, 60);
  const keysOf = (key: string) => [students.length > 1 ? `Shift+${key}` : key];

  async function give(decisionFor: (student: Student) => Decision): Promise<void> {
    const edits = students.map((student) => editOf(student, id, decisionFor(student)));
    const { points } = edits[0].to;
    await session.decide(edits, `${who}: ${points === null ? "no decision" : `${points} of ${max}`} for “${title}”.`);
    if (points !== null) await after?.();
  }
  const share = (key: string, name: string, tone: Action["tone"], points: number): Action => ({
    keys: keysOf(key),
    label: students.length > 1 ? name : `${name} (${points})`,
    tone,
    once: true,
    run: () => give((student) => ({ points, comment: decisionOn(student, id).comment })),
  });
  const openForm = () =>
    session.set({
      dialog: {
        title,
        about: who,
        points: { label: `Points, from 0 to ${max}`, least: 0, most: max },
        commentLabel: "Comment for the student",
        start: decisionOn(students[0], id),
        earlier: commentsOn(session.overview.students, (subject) => subject === id),
        save: (decision) => give(() => decision),
      },
    });

  const actions = [
    share("f", "Full", "full", max),
    share("h", "Half", "half", roundPoints(max / 2)),
    share("n", "None", "none", 0),
    { keys: keysOf("p"), label: "Other…", run: openForm },
  ];
  const clear = { keys: ["x"], label: "Clear", once: true, run: () => give(() => UNDECIDED) };
  return students.length === 1 && isDecided(students[0], id) ? [...actions, clear] : actions;
}
