import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { Failure } from "../failure.ts";

/** A lock that was not renewed for this long belongs to a run that was killed. */
const STALE_MS = 6000;
const WAIT_MS = 15_000;
const RETRY_MS = 100;

export interface FolderLock {
  /** Set if this run was paused for so long that another took the lock. */
  isLost: boolean;
  release(): Promise<void>;
}

/** Lets one run at a time change an output folder. It waits a little for another to finish. */
export async function lockFolder(root: string, stateFolder: string): Promise<FolderLock> {
  await mkdir(stateFolder, { recursive: true });
  const lock: FolderLock = { isLost: false, release: async () => (lock.isLost ? undefined : unlock()) };
  const unlock = await lockfile
    .lock(stateFolder, {
      lockfilePath: join(stateFolder, "lock"),
      stale: STALE_MS,
      update: 1000,
      retries: { retries: WAIT_MS / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      onCompromised: () => {
        lock.isLost = true;
      },
    })
    .catch((error) => {
      if (error.code !== "ELOCKED") throw error;
      throw new Failure(`Another run of answerkey is writing to ${root}. Try again when it has finished.`);
    });
  return lock;
}
