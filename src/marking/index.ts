// The marking API: what `import ... from "answerkey/marking"` gives, and all that the built-in rubrics use.

export type { Outcome, Step, Turn } from "../java/job.ts";
export type { Value } from "../java/jvm.ts";
export { lineOf, nameOf, type Source } from "../java/source.ts";
export type { SyntaxNode } from "../java/syntax.ts";
export { createRandom, type Random } from "../programs/random.ts";
export { type Cases, eachCase, withoutOne } from "./cases.ts";
export { defineAssignment } from "./definition.ts";
export { type Finding, fail, PASS, review, troubleIn, whyUnfinished, withEvidence, worstOf } from "./finding.ts";
export { behavesLike, classQuestion, type Scenario, type StudentClass } from "./questions/class.ts";
export { consoleQuestion } from "./questions/console.ts";
export { answers, takesInput } from "./questions/console-checks.ts";
export { methodQuestion, returns, type StudentMethod } from "./questions/method.ts";
export type { Program } from "./questions/program.ts";
export { type Claim, claimsIn, DENIAL } from "./reading/claims.ts";
export { type Fact, number, oneOf, phrase, whether } from "./reading/facts.ts";
export { numbersIn, type PrintedNumber } from "./reading/numbers.ts";
export type { Reply } from "./reading/reply.ts";
export { drawing, sequence } from "./reading/series.ts";
export { respelt } from "./reading/spelling.ts";
export { occurrences, without, wordsOf } from "./reading/words.ts";
export type { Evidence, Report, Verdict } from "./report.ts";
export { type Answer, type Assignment, type Check, type Criterion, type Progress, underReadings } from "./rubric.ts";
export { commentCriteria, styleCriteria } from "./style/criteria.ts";
export { uses, usesOf } from "./syntax-checks.ts";
