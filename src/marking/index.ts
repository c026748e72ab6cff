// The marking API: what `import ... from "answerkey/marking"` gives, and all that the built-in rubrics use.

export type { Value } from "../java/jvm.ts";
export { createRandom, type Random } from "../programs/random.ts";
export { defineAssignment } from "./definition.ts";
export { type Finding, fail, PASS, review, withEvidence } from "./finding.ts";
export type { Fact } from "./judging/facts.ts";
export { behavesLike, classQuestion, type Scenario } from "./questions/class.ts";
export { type ConsoleAnswer, consoleQuestion } from "./questions/console.ts";
export { answers, takesInput } from "./questions/console-checks.ts";
export {
  aside,
  drawing,
  number,
  numbers,
  numbersIn,
  oneOf,
  type PrintedNumber,
  phrase,
  sameAs,
  sequence,
  text,
  whether,
} from "./questions/facts.ts";
export { methodQuestion, returns, type StudentMethod } from "./questions/method.ts";
export { nested } from "./questions/nested.ts";
export { commentCriteria, styleCriteria } from "./questions/style-criteria.ts";
export { type Claim, claimsIn } from "./reading/claims.ts";
export type { Reply } from "./reading/reply.ts";
export type { Evidence, Report, Verdict } from "./report.ts";
export {
  type Answer,
  type Assignment,
  type Cases,
  type Check,
  type Criterion,
  criterion,
  eachCase,
  underReadings,
  withoutOne,
} from "./rubric.ts";
export { itemsOf, type Session, type Trace, trace } from "./running/list-object.ts";
export { yesOrNoAsOffered } from "./running/offers.ts";
export type { WatchedTranscript } from "./running/program.ts";
export { type Call, isNameFor, type StudentClass } from "./running/student-class.ts";
export { type Switch, switchOn } from "./style/switches.ts";
export { uses } from "./syntax-checks.ts";
export { evidenceOf } from "./transcript.ts";
