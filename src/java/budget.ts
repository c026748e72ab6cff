import { isHang, type Job, type Outcome } from "./job.ts";

export const LIMITS = {
  /** Loop rounds and method calls in one case. */
  steps: 100_000_000,
  /** CPU time for one case. */
  millis: 1500,
  /** The time that one class may spend on cases that do not finish. */
  hangMillis: 4000,
  /** The time that one submission may spend on all its cases. */
  submissionMillis: 15_000,
};

/** The share of the steps that a case gets after its class has hung once, twice, and more often. */
const SHARES = [1, 0.02, 0.02, 0.002];
const MILLIS_AFTER_HANG = 300;
/** What it costs to stop a JVM and start another. A fixed figure, so that a loaded machine gives the same verdicts. */
const STOPPING_MILLIS = 500;
const BRIEF_STEPS = 20_000;

interface Account {
  hangs: number;
  hangMillis: number;
  /** The most that a case has needed to finish. */
  mostSteps: number;
  mostMillis: number;
}

/** What one submission has spent, and what each further case may spend. */
export class Budget {
  millisLeft = LIMITS.submissionMillis;
  readonly #accounts = new Map<string, Account>();

  /** Undefined once the job's class, or the whole submission, has used up its time. */
  limitsFor(job: Job): { steps: number; millis: number } | undefined {
    const { hangs, hangMillis, mostSteps, mostMillis } = this.#accountOf(job);
    if (this.millisLeft <= 0 || hangMillis >= LIMITS.hangMillis) return undefined;
    // A lower limit still leaves room for ten times what the class is known to need.
    const steps = Math.max(LIMITS.steps * SHARES[Math.min(hangs, SHARES.length - 1)], 10 * mostSteps);
    const millis = hangs === 0 ? LIMITS.millis : Math.max(MILLIS_AFTER_HANG, mostMillis > 200 ? 10 * mostMillis : 0);
    return {
      steps: Math.min(steps, job.isBrief ? BRIEF_STEPS : LIMITS.steps),
      millis: Math.min(millis, LIMITS.millis),
    };
  }

  charge(job: Job, outcome: Outcome, spent: { steps: number; millis: number }): void {
    const account = this.#accountOf(job);
    const hasFilledHeap = outcome.crash?.exception === "OutOfMemoryError";
    const isStopped = outcome.ending === "timed-out" || hasFilledHeap;
    const millis = isStopped ? (this.limitsFor(job)?.millis ?? 0) + STOPPING_MILLIS : spent.millis;
    this.millisLeft -= millis;
    if (isHang(outcome) || hasFilledHeap) {
      account.hangMillis += millis;
      if (!job.isBrief) account.hangs++;
    } else {
      account.mostSteps = Math.max(account.mostSteps, spent.steps);
      account.mostMillis = Math.max(account.mostMillis, spent.millis);
    }
  }

  #accountOf({ className }: Job): Account {
    const account = this.#accounts.get(className) ?? { hangs: 0, hangMillis: 0, mostSteps: 0, mostMillis: 0 };
    this.#accounts.set(className, account);
    return account;
  }
}
