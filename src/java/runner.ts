import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import { Budget } from "./budget.ts";
import type { Build } from "./compiler.ts";
import type { Job, Outcome } from "./job.ts";
import { JvmLost, JvmStuck } from "./jvm.ts";
import type { Sandbox } from "./sandbox.ts";
import { type FinishedCase, JvmSession, type LimitedJob } from "./session.ts";

const LARGEST_BATCH = 64;
const TRIES_A_JOB = 3;
const MAX_LOSSES = 6;

type Place = "shared" | "private";

/**
 * Runs the cases of one submission, in the order in which they were asked for. They run in a JVM lent by the sandbox,
 * but a class that goes beyond the allow-list moves to a JVM of the submission's own.
 */
export class Runner {
  readonly #sandbox: Sandbox;
  readonly #budget = new Budget();
  readonly #outcomes = new Map<Build, Map<string, Promise<Outcome>>>();
  readonly #sessions = new Map<Place, JvmSession>();
  readonly #privateClasses = new Set<string>();
  readonly #losses: string[] = [];
  #batchSize = LARGEST_BATCH;
  /** The jobs that have been asked for since the last were taken up. */
  #next: { jobs: Job[]; outcomes: Promise<Outcome[]> } | undefined;
  #work: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
  }

  /** Runs are seeded, so a job that comes again gets the outcome that it had. */
  run(job: Job): Promise<Outcome> {
    const outcomes = this.#outcomes.get(job.build) ?? new Map<string, Promise<Outcome>>();
    this.#outcomes.set(job.build, outcomes);
    const key = JSON.stringify({ ...job, build: undefined });
    const outcome = outcomes.get(key) ?? this.#enqueue(job);
    outcomes.set(key, outcome);
    return outcome;
  }

  /** Gives back its JVMs, once the batch that is under way has ended. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#work;
    const shared = this.#sessions.get("shared");
    if (shared) this.#sandbox.takeBack(shared.jvm);
    this.#drop("private");
    this.#sessions.clear();
  }

  /** Jobs that are asked for together are answered together, so what is asked next never depends on timing. */
  async #enqueue(job: Job): Promise<Outcome> {
    if (!this.#next) {
      const jobs: Job[] = [];
      const outcomes = this.#work.then(async () => {
        await nextTurnOfLoop();
        this.#next = undefined;
        return this.#runAll(jobs);
      });
      this.#next = { jobs, outcomes };
      this.#work = outcomes.catch(() => {});
    }
    const index = this.#next.jobs.push(job) - 1;
    return (await this.#next.outcomes)[index];
  }

  async #runAll(jobs: Job[]): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    let tries = 0;
    while (outcomes.length < jobs.length) {
      const done = outcomes.length;
      const batch = this.#batchOf(jobs.slice(done, done + this.#batchSize));
      if (batch.length === 0 || this.#isClosed) outcomes.push(notRun("earlier cases used up the submission's time"));
      else if (tries < TRIES_A_JOB && this.#losses.length < MAX_LOSSES) outcomes.push(...(await this.#runBatch(batch)));
      else outcomes.push(notRun(`Java stopped without a word. ${this.#losses.at(-1) ?? ""}`));
      tries = outcomes.length > done ? 0 : tries + 1;
    }
    return outcomes;
  }

  /** The first jobs, for as long as they have time left and run in one place. */
  #batchOf(jobs: Job[]): LimitedJob[] {
    const batch: LimitedJob[] = [];
    for (const job of jobs) {
      const limits = this.#budget.limitsFor(job);
      if (!limits || this.#placeOf(job) !== this.#placeOf(jobs[0])) break;
      batch.push({ ...job, ...limits });
    }
    return batch;
  }

  /** Gives the outcomes of the first so many. The others are to be sent again. */
  async #runBatch(batch: LimitedJob[]): Promise<Outcome[]> {
    const place = this.#placeOf(batch[0]);
    const finished = await this.#send(batch, place);
    // What follows a hang is sent in vain, and hangs come in runs.
    const hasGoneWell = finished.length === batch.length && finished.at(-1)?.outcome.ending !== "looped";
    this.#batchSize = hasGoneWell ? Math.min(LARGEST_BATCH, 2 * this.#batchSize) : 1;
    if (place === "shared" && finished.at(-1)?.needsOwnJvm) {
      finished.pop();
      this.#privateClasses.add(batch[finished.length].className);
    }
    return finished.map((each, index) => {
      this.#budget.charge(batch[index], each.outcome, each);
      return each.outcome;
    });
  }

  async #send(batch: LimitedJob[], place: Place): Promise<FinishedCase[]> {
    try {
      const session =
        this.#sessions.get(place) ??
        new JvmSession(await (place === "shared" ? this.#sandbox.lend() : this.#sandbox.startPrivate()));
      this.#sessions.set(place, session);
      const finished = await session.run(batch, this.#budget.millisLeft);
      if (finished.at(-1)?.next === "halt") this.#drop(place);
      return finished;
    } catch (error) {
      if (!(error instanceof JvmLost)) throw error;
      // The machine may be to blame, so the jobs are tried again in another JVM.
      this.#drop(place);
      this.#losses.push(error.message);
      if (error instanceof JvmStuck) this.#budget.millisLeft = 0;
      return [];
    }
  }

  #drop(place: Place): void {
    this.#sessions.get(place)?.jvm.kill();
    this.#sessions.delete(place);
  }

  #placeOf({ className }: Job): Place {
    return this.#privateClasses.has(className) ? "private" : "shared";
  }
}

function notRun(why: string): Outcome {
  return { turns: [{ printed: "" }], ending: "not-run", crash: { exception: "", message: why.trim() }, stack: [] };
}
