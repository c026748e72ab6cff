import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { assetPath } from "../assets.ts";
import { type Jdk, toolOf } from "./jdk.ts";

/**
 * The folder of the harness's classes. They are compiled at first use, because installing needs no JDK,
 * and kept in the user's cache. With no cache to write to, they last for this command only.
 */
export async function compiledHarness(jdk: Jdk): Promise<string> {
  const sources = readdirSync(assetPath("harness")).map((name) => assetPath(`harness/${name}`));
  const hash = createHash("sha256").update(jdk.home).update(jdk.release);
  for (const source of sources) hash.update(readFileSync(source));
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "answerkey");
  const kept = join(cache, `harness-${hash.digest("hex").slice(0, 16)}`);
  if (existsSync(kept)) return kept;

  const fresh = scratchFolder(cache);
  const options = ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-XDstringConcat=inline", "-d", fresh];
  const compiling = promisify(execFile)(toolOf(jdk.home, "javac"), [...options, ...sources], { env: {} });
  process.once("exit", () => {
    compiling.child.kill("SIGKILL");
    rmSync(fresh, { recursive: true, force: true, maxRetries: 3 });
  });
  await compiling;
  try {
    renameSync(fresh, kept);
    return kept;
  } catch {
    // Another command got there first, or the cache is read-only.
    return fresh;
  }
}

function scratchFolder(cache: string): string {
  try {
    mkdirSync(cache, { recursive: true });
    return mkdtempSync(join(cache, "building-"));
  } catch {
    return mkdtempSync(join(tmpdir(), "answerkey-"));
  }
}
