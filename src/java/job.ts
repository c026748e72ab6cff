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
  /** After the last line comes an end of input, which starts a turn of its own. Without it the run ends as "waiting". */
  endsInput?: boolean;
  /** The arguments of `main`. */
  args?: string[];
  /** The files that its working folder starts with: each name, with its bytes in base64. */
  files?: Record<string, string>;
  /** The files whose text is wanted back. */
  writes?: string[];
  /** Its first random draws: `[42, 100]` is the 42nd of 100 equally likely outcomes. Later draws are seeded. */
  draws?: [nth: number, of: number][];
  /** What to do with the class, in place of running its `main`. */
  script?: Step[];
  /** The class whose calls and fields each turn is to record. */
  watch?: string;
  /** Seeds its draws: alone if `draws` is given, and otherwise together with the lines, arguments and script. */
  seed?: number;
  /** For a case that may well hang and costs no points: stop it early. */
  isBrief?: boolean;
}

/** What happened up to the next line typed, or during one step of a script. */
export interface JvmTurn {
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
  /** The sandbox stopped it at a call that cannot be made here, which `crash.message` names. It is no fault of the code. */
  | "refused"
  /** Nothing is known: the JVM was lost, or the submission had used up its time. */
  | "not-run";

export interface Outcome {
  /** The last is the one in which it ended. */
  turns: JvmTurn[];
  ending: Ending;
  crash?: { exception: string; message: string };
  /** The text of each file of the job's `writes` that it wrote. */
  files?: Record<string, string>;
  /** Where it crashed or was stopped, innermost first. */
  stack: { className: string; source: Source; line: number }[];
}

export function isHang({ ending }: Outcome): boolean {
  return ending === "looped" || ending === "timed-out" || ending === "flooded";
}
