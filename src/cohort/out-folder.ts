import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../failure.ts";
import { FORMAT } from "../results/result.ts";
import { type FolderLock, lockFolder } from "./folder-lock.ts";

/** Holds what one run remembers for the next. */
export const STATE_FOLDER = ".answerkey";
const DRAFTS = `${STATE_FOLDER}/drafts`;

export const FILES = {
  index: "index.html",
  results: "results.json",
  marks: "marks.csv",
  decisions: "decisions.csv",
  similarity: "similarity.csv",
  gradebook: "gradebook.csv",
  /** Blackboard's tab-separated export, which it calls an Excel file. */
  gradebookAsXls: "gradebook.xls",
  feedback: "feedback.zip",
};

/** How Windows refuses to touch a file that a spreadsheet has open. */
const IN_USE = ["EPERM", "EBUSY"];

/** The folder that `mark` writes. Each file in it appears whole or not at all. */
export class OutFolder {
  #lock: FolderLock | undefined;

  constructor(readonly root: string) {}

  /** Keeps every other run out while `work` runs. `work` may call this again. */
  async locked<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.#lock) return work();
    const lock = await lockFolder(this.root, this.path(STATE_FOLDER));
    this.#lock = lock;
    try {
      // What a killed run left behind.
      rmSync(this.path(DRAFTS), { recursive: true, force: true });
      return await work();
    } finally {
      this.#lock = undefined;
      await lock.release();
    }
  }

  path(name: string): string {
    return join(this.root, name);
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  list(folder: string): string[] {
    return this.has(folder) ? readdirSync(this.path(folder)) : [];
  }

  read(name: string): Buffer | undefined {
    return this.has(name) ? this.#unlessInUse(name, () => readFileSync(this.path(name))) : undefined;
  }

  /** Leaves alone a file that would not change, which a spreadsheet may have open. */
  write(name: string, content: string | Uint8Array): void {
    const bytes = Buffer.from(content);
    // Only the decisions cannot be made again, so only they must outlast a power cut.
    if (!this.read(name)?.equals(bytes)) this.move(this.draft(bytes, name === FILES.decisions), name);
  }

  /** Writes a file out of sight, and returns its name for `move`. */
  draft(bytes: Uint8Array, flush = false): string {
    const name = `${DRAFTS}/${randomUUID()}`;
    mkdirSync(this.path(DRAFTS), { recursive: true });
    writeFileSync(this.path(name), bytes, { flush });
    return name;
  }

  move(from: string, to: string): void {
    if (this.#lock?.isLost)
      throw new Failure(`Another run has taken over ${this.root}. Try again when it has finished.`);
    mkdirSync(dirname(this.path(to)), { recursive: true });
    this.#unlessInUse(to, () => renameSync(this.path(from), this.path(to)));
  }

  remove(name: string): void {
    this.#unlessInUse(name, () => rmSync(this.path(name), { force: true }));
  }

  remember(name: string, value: unknown): void {
    this.write(`${STATE_FOLDER}/${name}.json`, JSON.stringify({ format: FORMAT, value }));
  }

  /** Undefined for what is missing, damaged or in another format: all of that can be worked out again. */
  recall<T>(name: string): T | undefined {
    try {
      const { format, value } = JSON.parse(readFileSync(this.path(`${STATE_FOLDER}/${name}.json`), "utf8"));
      return format === FORMAT ? value : undefined;
    } catch {
      return undefined;
    }
  }

  #unlessInUse<T>(name: string, action: () => T): T {
    try {
      return action();
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      throw new Failure(`${this.path(name)} is open in another program, such as Excel. Close it and try again.`);
    }
  }
}
