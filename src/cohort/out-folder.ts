import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../failure.ts";
import { CODE_FOLDER, FORMAT, PAGES_FOLDER } from "../results/result.ts";

/** Holds what one run remembers for the next. */
export const STATE_FOLDER = ".answerkey";
const DRAFTS = `${STATE_FOLDER}/drafts`;

export const FILES = {
  index: "index.html",
  results: "results.json",
  marks: "marks.csv",
  decisions: "decisions.csv",
  gradebook: "gradebook.csv",
  feedback: "feedback.zip",
};

/** The folder that `mark` writes. Each file in it appears whole or not at all. */
export class OutFolder {
  constructor(readonly root: string) {
    const taken = [...Object.values(FILES), PAGES_FOLDER, CODE_FOLDER].find((name) => this.has(name));
    if (taken && !this.has(STATE_FOLDER) && !this.has(FILES.decisions)) {
      throw new Failure(`${this.path(taken)} is there already, and was not written by mark. Give another --out.`);
    }
    rmSync(this.path(DRAFTS), { recursive: true, force: true });
    mkdirSync(this.path(DRAFTS), { recursive: true });
  }

  path(name: string): string {
    return join(this.root, name);
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  read(name: string): Buffer | undefined {
    return this.has(name) ? readFileSync(this.path(name)) : undefined;
  }

  /** Leaves alone a file that would not change, which a spreadsheet may have open. */
  write(name: string, content: string | Uint8Array): void {
    const bytes = Buffer.from(content);
    if (this.read(name)?.equals(bytes)) return;
    const draft = this.path(`${DRAFTS}/${randomUUID()}`);
    // Only the decisions cannot be made again, so only they must outlast a power cut.
    writeFileSync(draft, bytes, { flush: name === FILES.decisions });
    mkdirSync(dirname(this.path(name)), { recursive: true });
    renameSync(draft, this.path(name));
  }

  /** Deletes the pages of a subfolder that are not among `current`. */
  prunePages(folder: string, current: string[]): void {
    const kept = new Set(current);
    for (const name of this.has(folder) ? readdirSync(this.path(folder)) : []) {
      if (name.endsWith(".html") && !kept.has(`${folder}/${name}`)) rmSync(this.path(`${folder}/${name}`));
    }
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
}
