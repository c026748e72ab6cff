import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { lockSync } from "proper-lockfile";
import { explain, Failure } from "../../failure.ts";

/** The lock is held for milliseconds, so one this old was left by a process that was killed. */
const STALE_LOCK_MS = 3000;
const LOCK_PATIENCE_MS = 10_000;
const SAVE_MS = 300;

const sleep = (time: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, time);

/** An editor takes no lock, and a file that it is still writing looks cut off. */
export function letSaveFinish(path: string): void {
  const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  sleep(Math.min(changedAt + SAVE_MS - Date.now(), SAVE_MS));
}

/** Undefined if there is no such file. A link that leads nowhere is no empty file: its drive may be away. */
export function readIfThere(path: string): Buffer | undefined {
  if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
  if (!statSync(path, { throwIfNoEntry: false })) throw new Failure(`${path} is a link to a file that is not there.`);
  return readFileSync(path);
}

export const isSameFile = (one: Buffer | undefined, other: Buffer | undefined) =>
  one && other ? one.equals(other) : one === other;

interface Replacement {
  path: string;
  /** What the file held when it was read. */
  from: Buffer | undefined;
  to: Buffer;
  backupPath: string;
}

/** Writes a file and then its backup through to the disk. Gives false, and writes nothing, if it has changed meanwhile. */
export function replaceUnlessChanged({ path, from, to, backupPath }: Replacement): boolean {
  mkdirSync(dirname(backupPath), { recursive: true });
  const target = from ? realpathSync(path) : path;
  const unlock = lock(target);
  try {
    if (!isSameFile(readIfThere(path), from)) return false;
    if (!isSameFile(from, to)) write(target, to);
    write(backupPath, to);
    return true;
  } finally {
    unlock();
  }
}

function write(path: string, bytes: Buffer): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // Renaming a draft into place would part a hard link from its other names.
    const draft = old && old.nlink > 1 ? path : join(dirname(path), `.${basename(path)}.draft`);
    writeFileSync(draft, bytes, { flush: true });
    if (draft === path) return;
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, path);
  } catch (error) {
    const isInUse = ["EBUSY", "EPERM", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "");
    const cause = isInUse ? "If a spreadsheet has it open, close it and try again" : explain(error);
    throw new Failure(`${path} could not be written. ${cause}.`);
  }
}

function lock(path: string): () => void {
  for (const start = Date.now(); ; ) {
    try {
      return lockSync(path, { realpath: false, stale: STALE_LOCK_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (Date.now() - start > LOCK_PATIENCE_MS) throw new Failure(`Another run is writing ${path}. Try again.`);
      sleep(5);
    }
  }
}
