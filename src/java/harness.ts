import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { assetPath } from "../assets.ts";
import { Failure } from "../failure.ts";
import { type Jdk, toolOf } from "./jdk.ts";
import { JVM_ENVIRONMENT, JVM_OPTIONS } from "./jvm.ts";

/** The JDK's classes that the harness needs, parsed and ready. A JVM goes on without it if it is missing. */
const ARCHIVE = "classes.jsa";
const JAVAC_API = "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED";

/** For a JVM that starts in the harness's folder. */
export const HARNESS_OPTIONS = [...JVM_OPTIONS, `-XX:SharedArchiveFile=${ARCHIVE}`, "-cp", "."];
export const COMPILER_OPTIONS = [JAVAC_API, "-Xms96m", "-Xmn48m", "-Xmx384m", "-Xss16m"];

/** The paths of the harness's sources, without what Finder leaves among them, such as .DS_Store and ._Run.java. */
function harnessFiles(): string[] {
  const paths = fs.readdirSync(assetPath("harness"), { recursive: true, encoding: "utf8" }).sort();
  return paths.filter((path) => /^\w+\.(java|txt)$/.test(basename(path))).map((path) => assetPath(`harness/${path}`));
}

/**
 * The folder of the harness's classes. They are compiled at first use, because installing needs no JDK,
 * and kept in the user's cache. With no cache to write to, they last for this command only.
 */
export async function compiledHarness(jdk: Jdk): Promise<string> {
  const files = harnessFiles().map((path) => ({ name: basename(path), bytes: fs.readFileSync(path) }));
  const hash = createHash("sha256").update(jdk.home).update(jdk.release);
  for (const { bytes } of files) hash.update(bytes);
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "answerkey");
  const kept = join(cache, `harness-${hash.digest("hex").slice(0, 16)}`);
  if (fs.existsSync(kept)) return kept;

  const { folder, isInCache } = scratchFolder(cache);
  const stopping = new AbortController();
  process.once("exit", () => {
    stopping.abort();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  const run = (tool: string, args: string[]) => runIn(folder, [toolOf(jdk.home, tool), ...args], stopping.signal);

  for (const { name, bytes } of files) fs.writeFileSync(join(folder, name), bytes);
  const sources = files.map(({ name }) => name).filter((name) => name.endsWith(".java"));
  const quickly = ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
  const complaint = await run("javac", [
    ...quickly,
    JAVAC_API,
    "-nowarn",
    "-XDstringConcat=inline",
    "-d",
    ".",
    ...sources,
  ]);
  if (complaint !== undefined) throw new Failure(`The JDK in ${jdk.home} cannot compile the marker: ${complaint}`);
  if (!isInCache) return folder;

  // A rehearsal lists the classes that compiling and running load. Archived, they load in half the time.
  await run("java", [
    ...JVM_OPTIONS,
    JAVAC_API,
    "-XX:DumpLoadedClassList=classes.list",
    "-cp",
    ".",
    "answerkey.Rehearsal",
  ]);
  const dump = ["-Xshare:dump", "-XX:SharedClassListFile=classes.list", `-XX:SharedArchiveFile=${ARCHIVE}`];
  const failed = await run("java", ["-XX:-UsePerfData", "-Xmx128m", ...dump]);
  if (failed !== undefined) fs.rmSync(join(folder, ARCHIVE), { force: true });
  try {
    fs.renameSync(folder, kept);
    return kept;
  } catch {
    // Another command got there first.
    return folder;
  }
}

/** Gives what the command complained of, if it failed. */
async function runIn(cwd: string, [program, ...args]: string[], signal: AbortSignal): Promise<string | undefined> {
  const options = { cwd, env: JVM_ENVIRONMENT, signal, killSignal: "SIGKILL", windowsHide: true } as const;
  const child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const [complaint, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  return status === 0 ? undefined : complaint.trim();
}

function scratchFolder(cache: string): { folder: string; isInCache: boolean } {
  try {
    fs.mkdirSync(cache, { recursive: true });
    return { folder: fs.mkdtempSync(join(cache, "building-")), isInCache: true };
  } catch {
    return { folder: fs.mkdtempSync(join(tmpdir(), "answerkey-")), isInCache: false };
  }
}
