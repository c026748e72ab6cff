// What the checks of CardList share.
import {
  type Cases,
  eachCase,
  type Finding,
  fail,
  review,
  type Session,
  type StudentClass,
  type Trace,
  trace,
  withEvidence,
} from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";

export const CARD_LIST = { name: "CardList", methods: ["flip", "shift", "shuffle", "change", "getHistory"] };
export const METHOD_CRITERIA = "constructor flip shift shuffle derangement change"
  .split(" ")
  .map((id) => `cards.${id}`);

export const isSame = (one: string[], other: string[]) => String(one) === String(other);
export const wrong = (expected: string, cards: string[]) => fail({ expected, printed: formatArray(cards) });

/** Matches these cards in this order, in any format. */
export function listing(cards: string[]): RegExp {
  return new RegExp(
    cards.map((face) => (/^1?0$/.test(face) ? "1?0" : face.replace(/\W/g, "\\$&"))).join("[^A-Za-z0-9\\n]*"),
  );
}

/** A check that plays each session. A constructor that does not work is the fault of no method. */
export function sessions(
  cases: Cases<Session> & { tries?: number },
  judge: (seen: Trace, session: Session) => Finding,
) {
  return eachCase({
    ...cases,
    observe: (student: StudentClass, session, seed) => trace(student, session, { seed }),
    judge(seen, session) {
      const { trouble, isUnmade } = seen;
      if (!trouble) return withEvidence(judge(seen, session), { input: seen.shown() });
      if (!isUnmade || session.calls.length === 0) return trouble;
      return {
        ...review({ ...trouble.evidence, problem: "This cannot be tried, because the constructor does not work." }),
        cause: trouble.cause,
      };
    },
  });
}
