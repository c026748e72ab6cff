import { type CriterionResult, type Report, roundPoints, type Verdict } from "../marking/report.ts";

/** The version of every file that `mark` stores. */
export const FORMAT = 1;

const PAGES_FOLDER = "students";
export const CODE_FOLDER = "code";

export interface DecidedCriterion extends CriterionResult {
  /** Set where the verdict is no longer the marker's own. */
  decision?: { by: "person" | "benefit of the doubt"; was: Verdict; comment: string };
}

/** A person's change to a student's whole grade. */
export interface Regrade {
  points: number;
  reason: string;
}

export interface LineComment {
  file: string;
  line: number;
  text: string;
}

interface Listing extends Pick<Report, "assignment" | "title" | "student"> {
  format: typeof FORMAT;
  /** Tells students of the same name apart. */
  id: string;
  late: boolean;
  /** In the LMS's words, such as "1 day 2 hours". */
  lateBy?: string;
  /** Set if the work was uploaded but never submitted for grading. */
  draft?: true;
  /** The names of a team's members. `student` is then the team's name. */
  members?: string[];
  /** What the gradebook's grades are out of, where that is not `max`. */
  gradebookMax?: number;
  /** The id under which decisions may have been made before this LMS's names were understood. */
  formerId?: string;
  /** Stands in place of the criteria's sum. */
  wholeGrade?: Regrade;
  /** Added to the grade, and negative for a penalty. */
  adjustment?: Regrade;
  comments?: LineComment[];
}

export interface Marked extends Listing, Report {
  /** Changes when the student's code does. */
  version: string;
  criteria: DecidedCriterion[];
}

export interface Unmarked extends Listing {
  /** Null unless a person has set a whole grade. */
  points: number | null;
  max: number | null;
  criteria: [];
  problem: string;
}

/** One student's entry in results.json. */
export type Result = Marked | Unmarked;

export function isMarked(result: Result): result is Marked {
  return !("problem" in result);
}

export function openReviews(result: Result): DecidedCriterion[] {
  return result.wholeGrade ? [] : result.criteria.filter((criterion) => criterion.verdict === "review");
}

export function statusOf(result: Result): "graded" | "review" | "not marked" {
  if (result.wholeGrade) return "graded";
  if (!isMarked(result)) return "not marked";
  return openReviews(result).length > 0 ? "review" : "graded";
}

/** Undefined until every verdict is settled. */
export function gradeOf(result: Result): number | undefined {
  return statusOf(result) === "graded" ? (result.points ?? undefined) : undefined;
}

/** The grade as the gradebook gets it. */
export function scaledGradeOf(result: Result): number | undefined {
  const { max, gradebookMax } = result;
  const grade = gradeOf(result);
  return grade !== undefined && max && gradebookMax ? roundPoints((grade * gradebookMax) / max) : grade;
}

export const pagePath = (result: Result) => `${PAGES_FOLDER}/${pageName(result)}`;
export const codePath = (result: Result) => `${CODE_FOLDER}/${pageName(result)}`;

/** Safe on every file system and in a link, and unique by its id. */
function pageName({ student, id }: Result): string {
  const words =
    student
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return `${[words.join("-").slice(0, 40), id].filter(Boolean).join("-")}.html`;
}
