// What the server and the page say to each other, as JSON.
import type { Decision } from "../cohort/decisions/decision.ts";
import type { SourceText } from "../cohort/marked-class.ts";
import type { Result, statusOf } from "../results/result.ts";

/** A decision as it stands in decisions.csv. */
export interface Standing extends Decision {
  /** Why its points no longer count, if they do not. */
  outdated?: string;
}

export interface Doubt {
  criterion: string;
  /** The same for doubts in which the marker saw the same thing. */
  likeness: string;
}

/** All that a decision can change about a student, and no evidence or code. */
export interface Student extends Pick<Result, "id" | "late" | "lateBy" | "draft" | "members"> {
  name: string;
  version: string;
  status: ReturnType<typeof statusOf>;
  grade: number | null;
  /** Decided or not. */
  doubts: Doubt[];
  decisions: [subject: string, decision: Standing][];
}

export interface Overview {
  /** Grows with every change to the marks or the decisions. */
  revision: number;
  /** Changes when `mark` has run again. */
  stamp: string;
  title: string;
  max: number | null;
  /** In the rubric's order. */
  criteria: { id: string; title: string; question?: string }[];
  students: Student[];
  /** Whether a doubt has full points until it is decided. */
  passReviews: boolean;
  /** Absent in a folder that was marked before they were looked for. */
  pairs?: { one: string; other: string; similarity: number }[];
}

/** A student's work, with the marker's own verdicts. */
export interface Work {
  result: Result;
  sources: SourceText[];
}

export interface DecisionEdit {
  id: string;
  version: string;
  subject: string;
  /** What the page showed. If the file says otherwise by now, the edit is refused. */
  from: Decision;
  to: Decision;
}

export interface Saved {
  /** The revision that the edits were made to, and the one that they made. */
  from: number;
  revision: number;
  students: Student[];
}

/** What the last writing of the gradebook, the feedback and the reports gave. */
export interface Publication {
  lines: string[];
  /** Lists of students to look at, each a heading and indented lines. */
  notices: string[];
  warnings: string[];
  /** The files that can be downloaded. */
  files: string[];
}

export interface Status {
  revision: number;
  /** Whether the files show every decision. */
  isPublished: boolean;
  outcome?: Publication;
  /** Why decisions.csv cannot be read, or the files cannot be written. */
  problem?: string;
  /** What decisions.csv last lost, and whether that was put back. */
  loss?: string;
}
