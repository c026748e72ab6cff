import type { Build, ClassFiles, CompileError } from "../java/compiler.ts";
import type { Source } from "../java/source.ts";
import type { Finding } from "./finding.ts";
import type { Workspace } from "./running/workspace.ts";

/** The part of a submission that answers one question. */
export interface Answer {
  source: Source;
  /** That file and the others that it needs. */
  sources: Source[];
  build: Build | CompileError;
  /** Set where a failure to run it says little, as with a program that opens windows. */
  doubt?: string;
  /** Set if it is reached by answering a first question, so that the same program may answer others too. */
  isBehindMenu?: boolean;
  /** Remarks that cost nothing, gathered while it is marked. */
  notes: Set<string>;
}

export interface Labelled {
  /** What the student sees: a statement that is true of right work. */
  label: string;
  /** Names the rule, for a student who fails. */
  hint?: string;
  /** Earlier criteria that it stands on, as it does on the checks before it. See judging/charging.ts. */
  needs?: string[];
}

/** A check that reads the source. */
export interface SourceCheck<Subject> extends Labelled {
  observe?: undefined;
  judge(subject: Subject): Finding;
}

export interface Cases<Input> extends Labelled {
  inputs: readonly Input[];
  /** Smaller inputs to try after a failure, so that the student sees the smallest. */
  simpler?(input: Input): Input[];
  /** Earlier criteria that have paid for a crash, if they have failed. */
  blame?: string[];
  /** Inputs like this one that lack what the check is about. If one of them fails too, the fault lies elsewhere. */
  controls?(input: Input): Input[];
}

/** A check that runs the code on each input, and then judges what was seen. */
export interface CaseCheck<Subject, Input = unknown, Seen = unknown> extends Cases<Input> {
  /** For code that draws at random: how often to try each input, with other draws each time. */
  tries?: number;
  observe(subject: Subject, input: Input, seed: number): Promise<Seen>;
  /** Runs nothing. */
  judge(seen: Seen, input: Input): Finding;
}

export type Check<Subject> = SourceCheck<Subject> | CaseCheck<Subject>;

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
  /** Set if students may see its verdict, but nothing of its cases. */
  hidden?: boolean;
  /** Set if a person always decides. Its checks then only show what to look at. */
  manual?: boolean;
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
  /** Says why nothing was found. `leftOver` are the files that may yet hold it: no answer uses them, or they have a menu. */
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
  /** Code that every student is given. It replaces a student's own copies, and is never taken for their work. */
  provided?: { sources: Source[]; classes?: ClassFiles };
}

/** Gives a check's `judge` the type of what its `observe` gives. */
export function eachCase<Subject, Input, Seen>(check: CaseCheck<Subject, Input, Seen>): CaseCheck<Subject> {
  return check;
}

/** A row of a rubric. Its checks may be those of `underReadings`. */
export function criterion<Subject>(
  id: string,
  title: string,
  points: number,
  checks: Check<Subject>[] | Pick<Criterion<Subject>, "checks" | "otherReadings">,
): Criterion<Subject> {
  if (!Array.isArray(checks)) return { id, title, points, ...checks };
  return { id, title, points, checks, readsSource: checks.every((check) => !check.observe) };
}

/** Each way to leave one item out: the usual `simpler` for a list. */
export function withoutOne<Item>(items: readonly Item[]): Item[][] {
  return items.map((_, at) => items.toSpliced(at, 1));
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
