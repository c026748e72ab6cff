import type { CheckResult, CriterionResult, Evidence } from "../marking/report.ts";
import type { DecidedCriterion } from "../results/result.ts";

/** The heading of the criteria that belong to no question, such as those on comments and style. */
export const WHOLE_SUBMISSION = "The whole submission";

export interface ShownCheck extends CheckResult {
  /** Set if its input and output are left out, because they are those of the check before it. */
  isSameRun?: boolean;
}

/** A criterion, and what a reader is told about it. */
export interface ShownCriterion {
  criterion: DecidedCriterion;
  /** The checks to show with their evidence. */
  shown: ShownCheck[];
  /** The ids of the earlier criteria that show the cause of its other faults. */
  causesUnder: string[];
  /** The labels of the checks that a fault elsewhere kept from being tried. */
  untried: string[];
}

export interface Section {
  /** Absent where no criterion names its question, as in what earlier releases stored. */
  heading?: string;
  entries: ShownCriterion[];
}

/** A report by its questions. One crash or compile error can fail many checks, and is shown at the first alone. */
export function outline(criteria: DecidedCriterion[]): Section[] {
  const hasQuestions = criteria.some(({ question }) => question !== undefined);
  const firstUnder = new Map<string, string>();
  const sections: Section[] = [];
  for (const criterion of criteria) {
    const shown: CheckResult[] = [];
    const causesUnder = new Set<string>();
    for (const check of tellingChecks(criterion)) {
      const cause = causeOf(check, criterion);
      const earlier = firstUnder.get(cause);
      if (earlier === undefined) {
        firstUnder.set(cause, criterion.id);
        shown.push(check);
      } else if (earlier !== criterion.id) {
        causesUnder.add(earlier);
      }
    }
    const skipped = criterion.verdict === "pass" ? [] : criterion.checks.filter(({ verdict }) => verdict === "skipped");
    const untried = skipped.map(({ label }) => label);
    const entry = { criterion, shown: withoutRepeats(shown), causesUnder: [...causesUnder], untried };
    const heading = hasQuestions ? (criterion.question ?? WHOLE_SUBMISSION) : undefined;
    const open = sections.at(-1);
    if (open && open.heading === heading) open.entries.push(entry);
    else sections.push({ heading, entries: [entry] });
  }
  return sections;
}

/** Where checks in a row judge one run, the first shows it, and the others keep only what is their own. */
export function withoutRepeats(checks: CheckResult[]): ShownCheck[] {
  const runOf = ({ input, printed, terminal, source }: Evidence) => JSON.stringify([input, printed, terminal, source]);
  return checks.map((check, at) => {
    const [own, before] = [check.evidence, checks[at - 1]?.evidence];
    if (!own || !before || !(own.printed ?? own.terminal) || runOf(own) !== runOf(before)) return check;
    const ifNew = (part: "problem" | "hint") => (own[part] === before[part] ? undefined : own[part]);
    const evidence = { expected: own.expected, problem: ifNew("problem"), hint: ifNew("hint") };
    return { ...check, evidence, isSameRun: own.input !== undefined };
  });
}

/** A doubt beside a failure was never put to a person and cost nothing, so it is left out. */
function tellingChecks({ verdict, decision, checks }: DecidedCriterion): CheckResult[] {
  if (verdict === "pass") return [];
  const wasInDoubt = (decision?.was ?? verdict) === "review";
  return checks.filter((check) => check.verdict === "fail" || (check.verdict === "review" && wasInDoubt));
}

/** Equal for two checks that one fault explains. */
function causeOf({ label, verdict, evidence = {} }: CheckResult, { id, question }: CriterionResult): string {
  const { problem, source, input, expected, printed, hint } = evidence;
  // What follows "It crashes: SomeException:" changes with the input.
  if (problem && source) return JSON.stringify([verdict, problem.split(": ", 2), source.file, source.line]);
  if (!problem && input === undefined) return JSON.stringify([id, label]);
  return JSON.stringify([verdict, question, problem, input, expected, printed, verdict === "review" && hint]);
}
