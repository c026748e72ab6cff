import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { explain } from "../failure.ts";
import type { Publication } from "./protocol.ts";

/** Decisions come in runs, and one writing serves a whole run. */
const PAUSE_MS = 400;
const RETRY_MS = 3000;

export type ThreadMessage = { outcome: Publication } | { problem: string } | { loss: string };

/** Keeps the gradebook, the feedback and the reports up to date. It works in a thread, so that no decision waits. */
export class Publisher {
  outcome: Publication | undefined;
  problem: string | undefined;
  #asked = 0;
  #served = 0;
  #timer: NodeJS.Timeout | undefined;
  #queue = Promise.resolve();
  #worker: Worker | undefined;

  /** `script` answers each message with a `ThreadMessage`. `onLoss` hears of lost decisions that the thread found first. */
  constructor(
    private readonly script: URL,
    private readonly folder: string,
    private readonly onLoss: (loss: string) => void,
  ) {}

  get isUpToDate(): boolean {
    return this.#served === this.#asked;
  }

  soon(): void {
    this.#asked++;
    this.#flushIn(PAUSE_MS);
  }

  /** Resolves when the files show every decision so far, or `problem` says why they do not. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(() => (this.isUpToDate ? undefined : this.#publish()));
    return this.#queue;
  }

  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#timer);
    await this.#worker?.terminate();
  }

  #flushIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), delay);
  }

  async #publish(): Promise<void> {
    const asked = this.#asked;
    const answer = await this.#ask();
    if ("loss" in answer) {
      this.onLoss(answer.loss);
      return this.#publish();
    }
    if ("problem" in answer) {
      this.problem = answer.problem;
      this.#flushIn(RETRY_MS);
      return;
    }
    this.problem = undefined;
    this.outcome = answer.outcome;
    this.#served = asked;
  }

  async #ask(): Promise<ThreadMessage> {
    try {
      this.#worker ??= new Worker(this.script);
      this.#worker.postMessage(this.folder);
      return (await once(this.#worker, "message"))[0];
    } catch (error) {
      this.#worker = undefined;
      return { problem: explain(error) };
    }
  }
}
