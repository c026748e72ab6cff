// What the checks of CardList's methods share.
import { eachCase, type Finding, fail, PASS, type StudentClass, withEvidence } from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { FACES } from "../../programs/cards/rules.ts";
import { type Operation, type Options, play, type Session, type State, showSession } from "./hand.ts";

/** Cards that all differ, so that each can be followed. */
export const distinct = (size: number) => [...FACES.slice(0, size)];
export const times = (count: number, operation: Operation): Operation[] => Array(count).fill(operation);
export const isSame = (one: string[], other: string[]) => String(one) === String(other);

export type Judge = (
  before: State,
  after: State[],
  session: Session,
  student: StudentClass,
) => Finding | undefined | Promise<Finding | undefined>;

/** A check that plays each session and judges the states that it went through. */
export function sessions(
  label: string,
  hint: string,
  inputs: Session[],
  judge: Judge,
  more: Options & { needs?: string[]; sharesDealing?: boolean } = {},
) {
  return eachCase({ label, hint, inputs, needs: more.needs }, async (student: StudentClass, session, progress) => {
    // A slip in the drawing of a card is charged once, under the constructor.
    const forgivesCrashes = more.sharesDealing && progress.hasFailed("cards.constructor");
    const { states, trouble } = await play(student, session, { ...more, forgivesCrashes });
    return (
      trouble ??
      withEvidence((await judge(states[0], states.slice(1), session, student)) ?? PASS, { input: showSession(session) })
    );
  });
}

export function wrong(expected: string, cards: string[]): Finding {
  return fail({ expected, printed: formatArray(cards) });
}
