export type Verdict = "pass" | "fail" | "review";

/** What a student needs to repeat a failure, or a person needs to settle a doubt. All of it is plain text. */
export interface Evidence {
  /** What was typed, or the call that was made. */
  input?: string;
  expected?: string;
  /** What the program printed or returned. */
  printed?: string;
  /** What else went wrong or is in doubt: a crash, a hang, the compiler's message. */
  problem?: string;
  /** The student's own line. */
  source?: { file: string; line: number; text: string };
  /** Names the rule. */
  hint?: string;
  /** The whole run as a terminal showed it, shortened if it is long. */
  terminal?: { text: string; isTyped?: true }[];
}

export interface CheckResult {
  label: string;
  /** A check is skipped when a fault that is charged elsewhere kept it from being tried. */
  verdict: Verdict | "skipped";
  /** Absent on a pass. */
  evidence?: Evidence;
}

export interface CriterionResult {
  id: string;
  title: string;
  /** The title of its question. Absent where it is about the whole submission, as comments and style are. */
  question?: string;
  /** Set if students may see its verdict, but nothing of its cases. See `forStudents`. */
  hidden?: true;
  verdict: Verdict;
  /** 0 for a `review`, until a person decides. */
  points: number;
  max: number;
  checks: CheckResult[];
}

export interface Report {
  assignment: string;
  title: string;
  student: string;
  points: number;
  max: number;
  /** The points that wait for a person's decision. */
  undecided: number;
  criteria: CriterionResult[];
  /** For each question's id, the file that answers it. A question that was not found is left out. */
  answeredBy: Record<string, string>;
  /** Remarks that cost nothing. */
  notes: string[];
}

/** Points are kept to two decimals, which also keeps their sums free of binary dust. */
export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100;
}

export function totals(criteria: CriterionResult[]): Pick<Report, "points" | "max" | "undecided"> {
  const sum = (pointsOf: (criterion: CriterionResult) => number) =>
    roundPoints(criteria.reduce((total, criterion) => total + pointsOf(criterion), 0));
  return {
    points: sum((criterion) => criterion.points),
    max: sum((criterion) => criterion.max),
    undecided: sum((criterion) => (criterion.verdict === "review" ? criterion.max : 0)),
  };
}

/** The report as a student may see it: a hidden criterion keeps its verdict and its points, and loses its checks. */
export function forStudents<Whole extends { criteria: CriterionResult[] }>(report: Whole): Whole {
  const criteria = report.criteria.map((criterion) => (criterion.hidden ? { ...criterion, checks: [] } : criterion));
  return { ...report, criteria };
}
