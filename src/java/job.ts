// What the JVM is asked to do, and what it tells of it.
import type { Build } from "./compiler.ts";
import type { Value } from "./jvm.ts";
import type { Source } from "./source.ts";

export type Step = ["new", null, Value[]] | ["call", string, Value[]] | ["get", string] | ["set", string, Value];

export interface Job {
  build: Build;
  className: string;
  /** The lines to type. */
  lines?: string[];
  /** What to do with the class, in place of running its `main`. */
  script?: Step[];
  /** The class whose calls and fields each turn is to record. */
  watch?: string;
  /** The same job draws the same random numbers, unless this differs. */
  seed?: number;
  /** For a case that may well hang and costs no points: stop it early. */
  isBrief?: boolean;
}

/** What happened up to the next line typed, or during one step of a script. */
export interface Turn {
  printed: string;
  value?: Value;
  calls?: { method: string; args: Value[] }[];
  fields?: Record<string, Value>;
}

export type Ending =
  | "finished"
  | "exited"
  /** It asked for more input than the case holds. */
  | "waiting"
  | "crashed"
  /** The class has no member that a step fits. */
  | "unfit"
  | "looped"
  | "timed-out"
  | "flooded"
  /** Nothing is known: the JVM was lost, or the submission had used up its time. */
  | "not-run";

export interface Outcome {
  /** The last is the one in which it ended. */
  turns: Turn[];
  ending: Ending;
  crash?: { exception: string; message: string };
  /** Where it crashed or was stopped, innermost first. */
  stack: { className: string; source: Source; line: number }[];
}

export function isHang({ ending }: Outcome): boolean {
  return ending === "looped" || ending === "timed-out" || ending === "flooded";
}
