import { compileFailure, type Finding, review, withEvidence, worstOf } from "./finding.ts";
import { type CriterionResult, roundPoints } from "./report.ts";
import type { Answer, Check, Criterion, Progress, Question } from "./rubric.ts";

type Labelled = Finding & { label: string };

/** Marks a question's criteria in order. `earlier` are the results of the questions before it. */
export async function markQuestion(question: Question, answer: Answer, earlier: CriterionResult[]) {
  const results: CriterionResult[] = [];
  for (const criterion of question.criteria) {
    if (criterion.readsSource) results.push(await markCriterion(criterion, answer, [...earlier, ...results]));
    else if (answer.build.kind === "compile-error") results.push(decided(criterion, compileFailure(answer.build)));
    else results.push(await markCriterion(criterion, answer, [...earlier, ...results], answer.doubt));
  }
  if (answer.build.kind === "built" && !answer.doubt) await question.explore?.(answer);
  return results;
}

/** With a `doubt`, what would be a failure goes to a person instead. */
export async function markCriterion<Subject>(
  criterion: Criterion<Subject>,
  subject: Subject,
  earlier: CriterionResult[],
  doubt?: string,
): Promise<CriterionResult> {
  const progress = { hasFailed: (id: string) => earlier.some((each) => each.id === id && each.verdict === "fail") };
  let best = await judgeAll(criterion.checks, subject, progress);
  for (const checks of criterion.otherReadings ?? []) {
    if (distance(best) === 0) break;
    const findings = await judgeAll(checks, subject, progress);
    if (distance(findings) < distance(best)) best = findings;
  }
  const softened = (finding: Labelled) =>
    doubt && finding.verdict === "fail" ? { ...finding, ...review({ ...finding.evidence, problem: doubt }) } : finding;
  return resultOf(criterion, best.map(softened));
}

/** The result of a criterion whose checks cannot be tried, because the answer is missing or does not compile. */
export function decided<Subject>(criterion: Criterion<Subject>, finding: Finding): CriterionResult {
  return resultOf(criterion, [{ ...finding, label: "There is an answer that can be run" }]);
}

async function judgeAll<Subject>(checks: Check<Subject>[], subject: Subject, progress: Progress): Promise<Labelled[]> {
  const findings: Labelled[] = [];
  for (const check of checks) {
    if (check.needs && (check.needs.some(progress.hasFailed) || worstOf(findings).verdict === "fail")) continue;
    const finding = await check.judge(subject, progress);
    // A hint is about a wrong answer, and would mislead beside a crash or a hang.
    findings.push({ ...withEvidence(finding, finding.trouble ? {} : { hint: check.hint }), label: check.label });
  }
  // A check that an earlier fault hides is left out, as long as another shows the rule at work.
  const shown = findings.filter((finding) => !finding.isExcused);
  return shown.some((finding) => finding.verdict === "pass") ? shown : findings;
}

/** How far from right: by failed checks first, then by failed cases, then by doubts. */
function distance(findings: Finding[]): number {
  const weight = ({ verdict, misses = 1 }: Finding) => ({ pass: 0, review: 0.001, fail: 10_000 + misses })[verdict];
  return findings.reduce((sum, finding) => sum + weight(finding), 0);
}

function resultOf<Subject>({ id, title, points: max }: Criterion<Subject>, findings: Labelled[]): CriterionResult {
  const { verdict } = worstOf(findings);
  // Beside a failure, a doubtful check goes the student's way.
  const share = findings.filter((finding) => finding.verdict !== "fail").length / findings.length;
  const points = { pass: max, fail: roundPoints(max * share), review: 0 }[verdict];
  const checks = findings.map(({ label, verdict, evidence }) => ({ label, verdict, ...(evidence && { evidence }) }));
  return { id, title, verdict, points, max, checks };
}
