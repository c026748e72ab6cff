// Takes a criterion through the rooms: its cases are run, then judged, then charged and scored.
import { explain, Failure } from "../failure.ts";
import { excerpt } from "../text.ts";
import { type Finding, review } from "./finding.ts";
import { type Charged, isPaidFor, standsOnFault } from "./judging/charging.ts";
import {
  distance,
  type JudgedCase,
  type JudgedCheck,
  judgeCheck,
  ofTries,
  scoreCriterion,
  smallest,
} from "./judging/scoring.ts";
import type { CriterionResult } from "./report.ts";
import type { CaseCheck, Check, Criterion } from "./rubric.ts";

const MAX_SHRINKING_ROUNDS = 12;
const MAX_SIMPLER_A_ROUND = 20;

/** Gives the criterion's result, and what has been charged once it is counted. With a `doubt`, nothing fails. */
export async function markCriterion<Subject>(
  criterion: Criterion<Subject>,
  subject: Subject,
  charged: Charged,
  doubt?: string,
): Promise<{ result: CriterionResult; charged: Charged }> {
  let best = await tryChecks(criterion.checks, subject, charged);
  for (const checks of criterion.otherReadings ?? []) {
    if (distance(best) === 0) break;
    const judged = await tryChecks(checks, subject, charged);
    if (distance(judged) < distance(best)) best = judged;
  }
  const undecided = criterion.checks.flatMap(({ needs = [] }) => needs).find((id) => charged.inDoubt?.includes(id));
  const why = doubt ?? (undecided && `This may follow from ${undecided}, which is in doubt.`);
  if (why) best = best.map((check) => doubted(check, why));
  const result = scoreCriterion(criterion, best);
  if (result.verdict === "pass") return { result, charged };
  if (result.verdict === "review")
    return { result, charged: { ...charged, inDoubt: [...(charged.inDoubt ?? []), criterion.id] } };
  const causes = [...charged.causes, ...causesIn(best)];
  return {
    result,
    charged: { ...charged, criteria: [...charged.criteria, criterion.id], causes, hasEarlierCheck: false },
  };
}

/** The result of a criterion whose checks cannot be tried, because the answer is missing or does not compile. */
export function untried<Subject>(criterion: Criterion<Subject>, finding: Finding): CriterionResult {
  const label = "There is an answer that can be run";
  return scoreCriterion(criterion, [{ label, finding, isSkipped: false, isEverRight: false, faults: [] }]);
}

/** A mistake in an instructor's function shows only when it runs, so its message names the check and the input. */
export function namingCheck<Result>(label: string, input: unknown, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof FaultyCheck) throw error;
    const where = input === undefined ? "" : ` on the input ${excerpt(JSON.stringify(input), 200)}`;
    throw new FaultyCheck(`The assignment's check "${label}" is faulty${where}: ${explain(error)}`, { cause: error });
  }
}

class FaultyCheck extends Failure {}

async function tryChecks<Subject>(checks: Check<Subject>[], subject: Subject, before: Charged): Promise<JudgedCheck[]> {
  const judged: JudgedCheck[] = [];
  for (const check of checks) {
    const hasEarlierCheck = judged.some(({ faults }) => faults.length > 0);
    const charged = { criteria: before.criteria, causes: [...before.causes, ...causesIn(judged)], hasEarlierCheck };
    if (check.observe) {
      judged.push(judgeCheck(check, await tryCases(check, subject, charged)));
      continue;
    }
    const finding = namingCheck(check.label, undefined, () => check.judge(subject));
    judged.push(judgeCheck(check, [{ input: undefined, finding, isSetAside: isPaidFor(finding, check, charged, []) }]));
  }
  return judged;
}

async function tryCases<Subject>(check: CaseCheck<Subject>, subject: Subject, charged: Charged): Promise<JudgedCase[]> {
  const { label, inputs, controls, simpler, tries = 1 } = check;
  const findingOn = async (input: unknown, seed = 0) => {
    const seen = await check.observe(subject, input, seed);
    return namingCheck(label, input, () => check.judge(seen, input));
  };
  const tryOnce = async (input: unknown, seed: number): Promise<JudgedCase> => {
    const finding = await findingOn(input, seed);
    const needsControls = controls && finding.verdict !== "pass" && standsOnFault(check, charged);
    const twins = needsControls ? namingCheck(label, input, () => controls(input)) : [];
    return {
      input,
      finding,
      isSetAside: isPaidFor(finding, check, charged, await Promise.all(twins.map((twin) => findingOn(twin)))),
    };
  };
  const tryCase = async (input: unknown) =>
    tries === 1
      ? tryOnce(input, 0)
      : ofTries(await Promise.all(Array.from({ length: tries }, (_, seed) => tryOnce(input, seed))));
  const failureAmong = (cases: JudgedCase[]) =>
    smallest(
      cases.filter(({ isSetAside }) => !isSetAside),
      "fail",
    );

  const cases = await Promise.all(inputs.map(tryCase));
  const failure = failureAmong(cases);
  if (!failure || !simpler) return cases;
  let shrunk = failure;
  for (let round = 0; round < MAX_SHRINKING_ROUNDS && shrunk.finding.trouble !== "hang"; round++) {
    const candidates = namingCheck(label, shrunk.input, () => simpler(shrunk.input)).slice(0, MAX_SIMPLER_A_ROUND);
    const next = failureAmong(await Promise.all(candidates.map(tryCase)));
    if (!next || next.finding.looksRight) break;
    shrunk = next;
  }
  return cases.map((each) => (each === failure ? shrunk : each));
}

function causesIn(checks: JudgedCheck[]): string[] {
  return checks.flatMap(({ faults }) => faults.flatMap(({ cause }) => cause ?? []));
}

function doubted(check: JudgedCheck, problem: string): JudgedCheck {
  if (check.finding.verdict !== "fail") return check;
  const { hint, ...seen } = check.finding.evidence ?? {};
  return { ...check, finding: review({ ...seen, problem }), faults: [] };
}
