import { type Build, Compiler } from "./compiler.ts";
import { isHang, type Job, type Outcome } from "./job.ts";
import { type Jvm, JvmLost } from "./jvm.ts";
import type { Sandbox } from "./sandbox.ts";

interface Reply {
  outcome: Omit<Outcome, "crash" | "stack"> & {
    crash?: NonNullable<Outcome["crash"]> & { frames: { className: string; file: string; line: number }[] };
  };
  reusable: boolean;
}

export const LIMITS = {
  /** Loop rounds and method calls in one case. */
  steps: 20_000_000,
  /** CPU time for one case. */
  millis: 1500,
  /** Once a program has hung, its other cases get this share of both limits. */
  shareAfterHang: 0.1,
  /** The time that one submission may spend on cases that time out. */
  hangMillis: 6000,
};

/** What it costs to stop a JVM and start another. A fixed figure, so that a loaded machine gives the same verdicts. */
const STOPPING_MILLIS = 500;
const BRIEF_STEPS = 20_000;
const PATIENCE_SECONDS = 60;
const TRIES_A_JOB = 2;
const MAX_LOSSES = 6;

function notRun(why: string): Outcome {
  return { turns: [{ printed: "" }], ending: "not-run", crash: { exception: "", message: why.trim() }, stack: [] };
}

/** Runs the cases of one submission, one at a time, in a JVM that no other submission shares. */
export class Runner {
  readonly #sandbox: Sandbox;
  readonly #hasHung = new Set<string>();
  readonly #outcomes = new Map<Build, Map<string, Promise<Outcome>>>();
  #jvm: Promise<Jvm> | undefined;
  #loaded: Build[] = [];
  #hangMillis = 0;
  readonly #losses: string[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
    // Starting now overlaps with compiling. A failure to start shows at the first run.
    this.#jvm = sandbox.start();
    this.#jvm.catch(() => {});
  }

  /** Runs are seeded, so a job that comes again gets the outcome that it had. */
  run(job: Job): Promise<Outcome> {
    const { build, ...rest } = job;
    const outcomes = this.#outcomes.get(build) ?? new Map<string, Promise<Outcome>>();
    this.#outcomes.set(build, outcomes);
    const key = JSON.stringify(rest);
    const known = outcomes.get(key);
    if (known) return known;
    const outcome = this.#queue.then(() => this.#run(job));
    outcomes.set(key, outcome);
    this.#queue = outcome;
    return outcome;
  }

  close(): void {
    this.#jvm?.then(
      (jvm) => jvm.kill(),
      () => {},
    );
    this.#jvm = undefined;
    this.#loaded = [];
  }

  async #run(job: Job, tries = 0): Promise<Outcome> {
    if (this.#hangMillis >= LIMITS.hangMillis) return notRun("earlier cases used up the submission's time");
    if (tries >= TRIES_A_JOB || this.#losses.length >= MAX_LOSSES)
      return notRun(`Java stopped without a word. ${this.#losses.at(-1)}`);
    const share = this.#hasHung.has(job.className) ? LIMITS.shareAfterHang : 1;
    // A new JVM spends some of its first cases' time on loading the JDK, so it gets the whole limit.
    const millis = LIMITS.millis * (this.#jvm ? share : 1);
    try {
      const { outcome, reusable } = await this.#send(job, job.isBrief ? BRIEF_STEPS : LIMITS.steps * share, millis);
      if (!reusable) this.close();
      const result = { ...outcome, stack: stackOf(outcome, job.build) };
      if (isHang(result) && !job.isBrief) this.#hasHung.add(job.className);
      if (result.ending === "timed-out") this.#hangMillis += millis + STOPPING_MILLIS;
      return result;
    } catch (error) {
      if (!(error instanceof JvmLost)) throw error;
      // The machine may be to blame, so try again in a new JVM.
      this.close();
      this.#losses.push(error.message);
      return this.#run(job, tries + 1);
    }
  }

  async #send(
    { build, className, lines = [], script, watch, seed = 0 }: Job,
    steps: number,
    millis: number,
  ): Promise<Reply> {
    this.#jvm ??= this.#sandbox.start();
    const jvm = await this.#jvm;
    const isNew = !this.#loaded.includes(build);
    if (isNew) this.#loaded.push(build);
    const classes = isNew ? Object.entries(build.classes) : null;
    const request = [
      this.#loaded.indexOf(build),
      classes,
      className,
      lines,
      script ?? null,
      watch ?? null,
      steps,
      millis,
      seed,
    ];
    const reply = await jvm.ask<Reply>(request, PATIENCE_SECONDS);
    if (!Array.isArray(reply?.outcome?.turns)) throw new JvmLost();
    return reply;
  }
}

function stackOf({ crash }: Reply["outcome"], { sources }: Build): Outcome["stack"] {
  return (crash?.frames ?? []).flatMap(({ className, file, line }) => {
    const source = sources.find((_, index) => Compiler.fileName(index) === file);
    return source ? [{ className, source, line }] : [];
  });
}
