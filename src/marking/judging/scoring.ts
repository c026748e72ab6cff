// How cases become a check's verdict, and checks a criterion's points.
import { type Finding, PASS, withEvidence, worstOf } from "../finding.ts";
import { type CheckResult, type CriterionResult, roundPoints } from "../report.ts";
import type { Criterion } from "../rubric.ts";

export interface JudgedCase<Input = unknown> {
  input: Input;
  finding: Finding;
  /** Whether its fault has been charged elsewhere. */
  isSetAside: boolean;
}

export interface JudgedCheck {
  label: string;
  /** If the check is skipped, this is the fault that kept it from being tried. */
  finding: Finding;
  isSkipped: boolean;
  isEverRight: boolean;
  /** The failed cases that are charged to it. */
  faults: Finding[];
}

/** With fewer cases left than this, or with half of them lost to a hang, nothing shows that the rule is kept. */
const LEAST_SHARE_TRIED = 0.25;

/** The case that makes the best evidence of a verdict, among those that count. */
export function smallest<Input>(
  cases: JudgedCase<Input>[],
  verdict: Finding["verdict"],
): JudgedCase<Input> | undefined {
  const size = ({ finding }: JudgedCase<Input>) =>
    (finding.evidence?.input?.length ?? 0) + (finding.looksRight ? 1e6 : 0);
  return cases.filter(({ finding }) => finding.verdict === verdict).sort((one, other) => size(one) - size(other))[0];
}

/** Several tries of one input make one case. A fault that shows only in some of them says so. */
export function ofTries(tries: JudgedCase[]): JudgedCase {
  const counted = tries.filter(({ isSetAside }) => !isSetAside);
  const failure = smallest(counted, "fail");
  if (!failure) return smallest(counted, "review") ?? counted[0] ?? tries[0];
  const times = counted.filter(({ finding }) => finding.verdict === "fail").length;
  if (!counted.some(({ finding }) => finding.verdict === "pass")) return failure;
  const { evidence } = failure.finding;
  const input = `${evidence?.input}\n(It goes wrong only now and then: in ${times} of ${counted.length} tries.)`;
  return { ...failure, finding: { ...failure.finding, evidence: { ...evidence, input } } };
}

export function judgeCheck({ label, hint }: { label: string; hint?: string }, cases: JudgedCase[]): JudgedCheck {
  const tried = cases.filter(({ isSetAside }) => !isSetAside);
  const faults = tried.map(({ finding }) => finding).filter(({ verdict }) => verdict === "fail");
  const hangs = cases.filter(({ finding }) => finding.trouble === "hang");
  const isSkipped =
    faults.length === 0 && (tried.length < cases.length * LEAST_SHARE_TRIED || hangs.length >= cases.length / 2);
  const shown = isSkipped ? cases : tried;
  const finding = (smallest(shown, "fail") ?? smallest(shown, "review"))?.finding ?? PASS;
  // A hint is about a wrong answer, and would mislead beside a crash or a hang.
  return {
    label,
    finding: withEvidence(finding, finding.cause || !hint ? {} : { hint }),
    isSkipped,
    isEverRight: cases.some((each) => each.finding.verdict === "pass"),
    faults,
  };
}

/** How far from right a reading of the handout leaves a student: by failed checks, then failed cases, then doubts. */
export function distance(checks: JudgedCheck[]): number {
  const weight = ({ finding: { verdict }, faults, isSkipped }: JudgedCheck) =>
    isSkipped ? 0.01 : { pass: 0, review: 0.001, fail: 10_000 + faults.length }[verdict];
  return checks.reduce((sum, check) => sum + weight(check), 0);
}

export function scoreCriterion<Subject>(criterion: Criterion<Subject>, judged: JudgedCheck[]): CriterionResult {
  const { id, title, points: max, hidden, manual } = criterion;
  const checks = judged.length > 0 && judged.every(({ isSkipped }) => isSkipped) ? withNoneTried(judged) : judged;
  const having = (verdict: Finding["verdict"]) =>
    checks.filter(({ finding, isSkipped }) => !isSkipped && finding.verdict === verdict);
  const [passed, failed] = [having("pass"), having("fail")];
  const verdict = manual
    ? "review"
    : worstOf(checks.flatMap(({ finding, isSkipped }) => (isSkipped ? [] : finding))).verdict;
  // Beside a failure, a check that is skipped or in doubt counts neither for the student nor against.
  const earned = failed.reduce((sum, { finding }) => sum + (finding.share ?? 0), passed.length);
  const points = { pass: max, fail: roundPoints((max * earned) / (passed.length + failed.length)), review: 0 }[verdict];
  return { id, title, ...(hidden && { hidden }), verdict, points, max, checks: checks.map(resultOf) };
}

/** Nothing was seen to be right. Code that gives no answer fails for that; behind a wrong one, it may yet be right. */
function withNoneTried([first, ...rest]: JudgedCheck[]): JudgedCheck[] {
  const { finding } = first;
  if (finding.trouble && ![first, ...rest].some(({ isEverRight }) => isEverRight))
    return [{ ...first, isSkipped: false }, ...rest];
  const { hint, ...seen } = finding.evidence ?? {};
  const problem = "A fault that is charged elsewhere spoils too many cases. Does the code keep this rule?";
  return [{ ...first, isSkipped: false, finding: { verdict: "review", evidence: { ...seen, problem } } }, ...rest];
}

function resultOf({ label, finding: { verdict, evidence }, isSkipped }: JudgedCheck): CheckResult {
  return isSkipped ? { label, verdict: "skipped" } : { label, verdict, ...(evidence && { evidence }) };
}
