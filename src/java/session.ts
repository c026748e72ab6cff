import { type Build, fileNameOf } from "./compiler.ts";
import type { Job, Outcome } from "./job.ts";
import { type Jvm, JvmLost, type Value } from "./jvm.ts";
import { uniformMessage, uniformText } from "./uniform.ts";

const PATIENCE_SECONDS = 30;

export interface LimitedJob extends Job {
  steps: number;
  millis: number;
}

/** What the JVM says of one case. See Run.java. */
interface CaseMessage {
  outcome: Omit<Outcome, "crash" | "stack"> & {
    crash?: NonNullable<Outcome["crash"]> & { frames: { className: string; file: string; line: number }[] };
  };
  steps: number;
  millis: number;
  /** It was refused something that it may get in a JVM that no other submission has used or will use. */
  needsOwnJvm: boolean;
  next: "go-on" | "wait" | "halt";
}

export type FinishedCase = Omit<CaseMessage, "outcome"> & { outcome: Outcome };

/** One submission's use of one JVM. */
export class JvmSession {
  readonly #builds: Build[] = [];

  constructor(readonly jvm: Jvm) {}

  /** Runs the jobs in one round trip. It stops early after a case that hangs or is refused, or once the time is spent. */
  async run(jobs: LimitedJob[], millisLeft: number): Promise<FinishedCase[]> {
    const fresh = [...new Set(jobs.map((job) => job.build))].filter((build) => !this.#builds.includes(build));
    this.#builds.push(...fresh);
    const request = [
      fresh.map((build) => [this.#builds.indexOf(build), Object.entries(build.classes)]),
      jobs.map((job) => [this.#builds.indexOf(job.build), ...partsOf(job)]),
      millisLeft,
    ];
    const finished: FinishedCase[] = [];
    for (const { build } of jobs) {
      const message = await (finished.length === 0
        ? this.jvm.ask<CaseMessage>(request, PATIENCE_SECONDS)
        : this.jvm.nextMessage<CaseMessage>(PATIENCE_SECONDS));
      if (!Array.isArray(message?.outcome?.turns)) throw new JvmLost();
      finished.push({ ...message, outcome: outcomeOf(message.outcome, build) });
      if (message.next !== "go-on") return finished;
    }
    throw new JvmLost();
  }
}

/** In the order in which Job.java reads them. */
function partsOf(job: LimitedJob): Value[] {
  const { lines = [], args = [], script = null, draws, seed = 0 } = job;
  return [
    ...[job.className, lines, job.endsInput ?? false, args],
    ...[Object.entries(job.files ?? {}), job.writes ?? [], draws ?? [], script, job.watch ?? null],
    ...[seed, draws !== undefined, job.steps, job.millis],
  ];
}

function outcomeOf({ crash, ...rest }: CaseMessage["outcome"], build: Build): Outcome {
  for (const turn of rest.turns) {
    turn.printed = uniformText(turn.printed, build);
    if (typeof turn.value === "string") turn.value = uniformText(turn.value, build);
  }
  if (!crash) return { ...rest, stack: [] };
  const stack = crash.frames.flatMap(({ className, file, line }) => {
    const source = build.sources.find((each, index) => fileNameOf(each, index) === file);
    return source ? [{ className, source, line }] : [];
  });
  // Any other run was unwound by an Error of the harness's own, which tells only where it was.
  if (!["crashed", "unfit", "refused"].includes(rest.ending)) return { ...rest, stack };
  return { ...rest, crash: { exception: crash.exception, message: uniformMessage(crash) }, stack };
}
