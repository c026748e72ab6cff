import type { Build, CompileError } from "../java/compiler.ts";
import type { Source } from "../java/source.ts";
import type { Finding } from "./finding.ts";
import type { Workspace } from "./workspace.ts";

/** The part of a submission that answers one question. */
export interface Answer {
  source: Source;
  /** That file and the others that it needs. */
  sources: Source[];
  build: Build | CompileError;
  /** Set where a failure to run it says little, as with a program that opens windows. */
  doubt?: string;
  /** Remarks that cost nothing, gathered while it is marked. */
  notes: Set<string>;
}

/** What is known so far, in the rubric's order. */
export interface Progress {
  hasFailed(criterionId: string): boolean;
}

export interface Check<Subject> {
  /** What the student sees: a statement that is true of right work. */
  label: string;
  /** Names the rule, for a student who fails. */
  hint?: string;
  /** It counts only if these criteria, and the checks before it, have not failed. */
  needs?: string[];
  /** The criteria that excuse some of its cases. See `Cases`. */
  blame?: string[];
  /** Whether the subject gets one input right. Lets a question recognise its answer. */
  accepts?(subject: Subject, input: unknown): Promise<boolean>;
  judge(subject: Subject, progress: Progress): Finding | Promise<Finding>;
}

export interface Criterion<Subject> {
  id: string;
  title: string;
  points: number;
  /** Each is worth an equal share of the points. */
  checks: Check<Subject>[];
  /** The same checks under other fair readings of the handout. The student gets the one that fits best. */
  otherReadings?: Check<Subject>[][];
  /** Set if it reads the source alone, and so is marked even when that does not compile. */
  readsSource?: boolean;
}

export interface Match<Subject extends Answer> {
  answer: Subject;
  /** How well it fits. Among equals, the student gets the better mark. */
  score: number;
}

export interface Question<Subject extends Answer = Answer> {
  id: string;
  title: string;
  /** Patterns that an answer's source is likely to hold. */
  clues: RegExp[];
  criteria: Criterion<Subject>[];
  /** Set if a whole program answers it, which then answers no other such question. */
  isProgram?: boolean;
  /** A guess from the source alone. */
  seemsAnswered(sources: Source[]): boolean;
  find(workspace: Workspace): Promise<Match<Subject>[]>;
  /** Says why nothing was found. `leftOver` are the programs that no question took. */
  whenMissing(workspace: Workspace, leftOver: Source[]): Finding;
  /** Tries what the handout does not promise, and adds to the answer's notes. */
  explore?(answer: Subject): Promise<void>;
}

export interface Assignment {
  id: string;
  title: string;
  /** With "a2", the handout asks for a zip named like a2_123456.zip. */
  zipPrefix?: string;
  questions: Question[];
  /** Criteria of all the answers together, such as comments and style. */
  criteria?: Criterion<Answer[]>[];
}

/** The share of the clues that a text holds. */
export function clueShare(clues: RegExp[], text: string): number {
  return clues.filter((clue) => text.search(clue) >= 0).length / Math.max(1, clues.length);
}

/** A criterion's checks under each fair reading, ours first. Spread it into the criterion. */
export function underReadings<Reading, Subject>(
  readings: Reading[],
  checksFor: (reading: Reading) => Check<Subject>[],
): Pick<Criterion<Subject>, "checks" | "otherReadings"> {
  const [checks, ...otherReadings] = readings.map(checksFor);
  return { checks, otherReadings };
}
