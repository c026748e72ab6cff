// What the checks of CardList share.
import type { Call, Cases, Finding, Session, StudentClass, Trace } from "../../marking/index.ts";
import { eachCase, fail, PASS, review, trace, withEvidence } from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { FACES } from "../../programs/cards/rules.ts";

export const CARD_LIST = { name: "CardList", methods: ["flip", "shift", "shuffle", "change", "getHistory"] };
const METHODS = ["constructor", "flip", "shift", "shuffle", "derangement", "change"];
export const METHOD_CRITERIA = METHODS.map((method) => `cards.${method}`);

export const isSame = (one: string[], other: string[]) => String(one) === String(other);
export const isRearranged = (cards: string[], from: string[]) => isSame(cards.toSorted(), from.toSorted());
export const wrong = (expected: string, cards: string[]) => fail({ expected, printed: formatArray(cards) });
export const times = (count: number, ...call: Call): Call[] => Array(count).fill(call);
/** Cards that all differ, so that each can be followed. */
export const planted = (size: number, calls: Call[]): Session => ({ size, planted: [...FACES.slice(0, size)], calls });

/** Matches these cards in this order, in any format. */
export function listing(cards: string[]): RegExp {
  const faces = cards.map((face) => (/^1?0$/.test(face) ? "1?0" : face.replace(/\W/g, "\\$&")));
  return new RegExp(faces.join("[^A-Za-z0-9\\n]*"));
}

/** Judges each call by the cards before it and after it. `faultIn` says what was expected, if they are wrong. */
export function eachCall({ lists, shown }: Trace, faultIn: (before: string[], after: string[]) => string | false) {
  const faults = lists.slice(1).map((after, at) => faultIn(lists[at], after));
  const at = faults.findIndex(Boolean);
  return at < 0 ? PASS : withEvidence(wrong(String(faults[at]), lists[at + 1]), { input: shown(at + 1) });
}

type Judge = (seen: Trace, session: Session) => Finding;
type Options = Partial<Cases<Session>> & { tries?: number };

/** A check that plays each session. A constructor that does not work is the fault of no method. */
export function sessions(label: string, inputs: Session[], judge: Judge, options: Options = {}) {
  function judgeUnlessStopped(seen: Trace, session: Session): Finding {
    const { trouble, isUnmade } = seen;
    if (!trouble) return withEvidence(judge(seen, session), { input: seen.shown() });
    if (!isUnmade || session.calls.length === 0) return trouble;
    const problem = "This cannot be tried, because the constructor does not work.";
    return { ...review({ ...trouble.evidence, problem }), cause: trouble.cause };
  }
  const observe = (student: StudentClass, session: Session, seed: number) => trace(student, session, { seed });
  return eachCase({ label, inputs, ...options, observe, judge: judgeUnlessStopped });
}
