import { lstatSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { digest } from "../digest.ts";
import { Failure } from "../failure.ts";
import { filesOfFirstFormat } from "./format-1.ts";
import type { OutFolder } from "./out-folder.ts";

/** For each file that `mark` wrote, the digests of what it may hold: two while it is being replaced. */
type Ledger = Map<string, string[]>;

const LEDGER = "written";
const digestOf = (bytes: Uint8Array) => digest([bytes]).slice(0, 16);

/** The kinds of file that a spreadsheet or an archiver keeps open, so that Windows refuses to replace them. */
const MAY_BE_IN_USE = /\.(csv|xls|zip)$/;

/**
 * The files of an output folder that change together. They are drafted out of sight and then put in place at once.
 * Nothing of the user's is replaced or deleted.
 */
export class Edition {
  readonly #out: OutFolder;
  readonly #ledger: Ledger;
  readonly #drafts = new Map<string, { draft: string; digest: string }>();
  readonly #edited: string[] = [];

  constructor(out: OutFolder) {
    this.#out = out;
    const stored = out.recall<[string, string[]][]>(LEDGER);
    this.#ledger = stored ? new Map(stored) : ledgerOf(out, filesOfFirstFormat(out));
  }

  /** Whether the folder holds a file of this name that `mark` wrote. */
  has(name: string): boolean {
    return this.#ledger.has(name) && this.#out.has(name);
  }

  refuseIfTaken(name: string): void {
    const path = this.#out.path(name);
    if (this.#ledger.has(name) || !lstatSync(path, { throwIfNoEntry: false })) return;
    throw new Failure(`${path} is there already, and was not written by mark. Move it, or give another --out.`);
  }

  add(name: string, content: string | Uint8Array): void {
    const bytes = Buffer.from(content);
    const old = this.#out.read(name);
    if (old?.equals(bytes)) {
      this.#ledger.set(name, [digestOf(bytes)]);
      return;
    }
    this.refuseIfTaken(name);
    if (old && !this.#isOwn(name, old)) this.#edited.push(name);
    this.#drafts.set(name, { draft: this.#out.draft(bytes), digest: digestOf(bytes) });
  }

  /** Puts the files in place, and deletes the pages that are not among `pages`. Returns what to warn of. */
  async commit(pages: Set<string>): Promise<string[]> {
    const [out, ledger] = [this.#out, this.#ledger];
    // Written first, so that a run that is killed halfway leaves no file that the next takes for the user's.
    for (const [name, { digest }] of this.#drafts) ledger.set(name, [...(ledger.get(name) ?? []), digest]);
    out.remember(LEDGER, [...ledger]);
    const warnings = this.#edited.map((name) => this.#keepCopy(name));

    const drafts = [...this.#drafts];
    this.#moveAllOrNone(drafts.filter(([name]) => MAY_BE_IN_USE.test(name)));
    for (const [name, { draft }] of drafts.filter(([name]) => !MAY_BE_IN_USE.test(name))) {
      out.move(draft, name);
      // Lets the lock be renewed.
      await setImmediate();
    }
    for (const [name, { digest }] of drafts) ledger.set(name, [digest]);

    for (const name of [...ledger.keys()].filter((name) => name.endsWith(".html") && !pages.has(name))) {
      const old = out.read(name);
      if (old && !this.#isOwn(name, old)) continue;
      out.remove(name);
      ledger.delete(name);
    }
    out.remember(LEDGER, [...ledger]);
    return warnings;
  }

  #isOwn(name: string, bytes: Uint8Array): boolean {
    return this.#ledger.get(name)?.includes(digestOf(bytes)) ?? false;
  }

  #keepCopy(name: string): string {
    const out = this.#out;
    const bytes = out.read(name) ?? Buffer.alloc(0);
    for (let number = 1; ; number++) {
      const copy = name.replace(/\.\w+$/, `.edited-${number}$&`);
      if (out.read(copy)?.equals(bytes) === false) continue;
      out.write(copy, bytes);
      return `${out.path(name)} had been edited, and is written again. Your version is kept as ${out.path(copy)}.`;
    }
  }

  #moveAllOrNone(drafts: [string, { draft: string }][]): void {
    const out = this.#out;
    const replaced = new Map<string, Buffer | undefined>();
    try {
      for (const [name, { draft }] of drafts) {
        const old = out.read(name);
        out.move(draft, name);
        replaced.set(name, old);
      }
    } catch (error) {
      for (const [name, old] of replaced) old ? out.write(name, old) : out.remove(name);
      throw error;
    }
  }
}

function ledgerOf(out: OutFolder, names: string[]): Ledger {
  const ledger: Ledger = new Map();
  for (const name of names) {
    const bytes = out.read(name);
    if (bytes) ledger.set(name, [digestOf(bytes)]);
  }
  return ledger;
}
