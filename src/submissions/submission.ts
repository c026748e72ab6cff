import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { Failure } from "../failure.ts";
import { withCommas } from "../text.ts";
import { type Entry, fileName } from "./entry.ts";
import { fileEntry, listFolder } from "./folder.ts";

const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  entries: 5000,
  javaFiles: 100,
  javaBytes: 1 * MB,
  /** Of all the zips of one submission together. */
  zipBytes: 50 * MB,
  /** A zip in a zip in a zip. */
  nesting: 3,
};

export interface JavaFile {
  path: string;
  bytes: Uint8Array;
}

export interface Submission {
  /** What to call it: the student's name, or the name of the zip or folder. */
  name: string;
  /** Sorted by path. Never empty. */
  files: JavaFile[];
  /** The name of the zip that the files came in, if they did. */
  zipName?: string;
  /** The paths of its other files. */
  extras: string[];
  /** Files that might hold an answer but could not be read, each with the cause as a sentence. */
  unread?: { path: string; why: string }[];
}

/** Opens what a user named: zips, folders or .java files. */
export async function openSubmission(paths: string[]): Promise<Submission> {
  const entries: Entry[] = [];
  for (const path of paths) {
    const stats = await stat(path);
    if (stats.isDirectory()) entries.push(...(await listFolder(path, LIMITS.entries)));
    else entries.push(fileEntry(path, basename(path), stats));
  }
  return readSubmission(basename(resolve(paths[0])), entries);
}

/** Reads one student's .java files, looking into zips. Throws a `Failure` that says why it cannot. */
export async function readSubmission(name: string, entries: Entry[]): Promise<Submission> {
  const submission: Submission = { name, files: [], extras: [] };
  const used = { entries: 0, javaBytes: 0, zipBytes: 0 };

  async function collect(level: Entry[], depth: number): Promise<void> {
    used.entries += level.length;
    refuseIf(used.entries > LIMITS.entries, `holds more than ${withCommas(LIMITS.entries)} files`);
    // Beside loose sources, a zip is an old copy of them, such as the one that `pack` wrote.
    const hasSources = level.some((entry) => isJava(entry.path));
    for (const entry of level) {
      const isWanted = isJava(entry.path) || (isZip(entry.path) && !hasSources);
      if (entry.hazard && (isWanted || depth > 0 || !hasSources)) throw new Failure(`${entry.path} ${entry.hazard}.`);
      if (!isWanted) submission.extras.push(entry.path);
      else if (isJava(entry.path)) await addJava(entry);
      else await collect(await unzip(entry, depth), depth + 1);
    }
  }

  async function addJava(entry: Entry): Promise<void> {
    used.javaBytes += entry.size;
    refuseIf(used.javaBytes > LIMITS.javaBytes, `holds more than ${LIMITS.javaBytes / MB} MB of Java`);
    refuseIf(submission.files.length >= LIMITS.javaFiles, `holds more than ${LIMITS.javaFiles} .java files`);
    let path = entry.path;
    for (let copy = 2; submission.files.some((file) => file.path === path); copy++) path = `${copy}/${entry.path}`;
    submission.files.push({ path, bytes: await entry.read() });
  }

  async function unzip(entry: Entry, depth: number): Promise<Entry[]> {
    used.zipBytes += entry.size;
    refuseIf(used.zipBytes > LIMITS.zipBytes, `is larger than ${LIMITS.zipBytes / MB} MB`);
    refuseIf(depth >= LIMITS.nesting, `has zips nested more than ${LIMITS.nesting} deep`);
    submission.zipName ??= fileName(entry.path);
    const bytes = await entry.read();
    if (Buffer.from(bytes.subarray(0, 4)).toString() === "Rar!") throw new Failure(notAZip(entry.path, "rar"));
    const { listZip } = await import("./zip.ts");
    return listZip(fileName(entry.path), bytes, LIMITS.entries);
  }

  function refuseIf(isPastLimit: boolean, problem: string): void {
    if (isPastLimit) throw new Failure(`${name} ${problem}, which is the limit.`);
  }

  await collect(entries, 0);
  if (submission.files.length === 0) throw new Failure(whyNoJava(submission));
  submission.files.sort((one, other) => (one.path < other.path ? -1 : 1));
  return submission;
}

const isJava = (path: string) => /\.java$/i.test(path);
const isZip = (path: string) => /\.zip$/i.test(path);

function whyNoJava({ name, extras }: Submission): string {
  for (const path of extras) {
    const format = /\.(rar|7z|tar|gz|tgz)$/i.exec(path)?.[1];
    if (format) return notAZip(path, format.toLowerCase());
  }
  if (extras.some((path) => /\.class$/i.test(path))) {
    return `${name} has only compiled .class files. Hand in the .java files.`;
  }
  return extras.length === 0 ? `${name} is empty.` : `${name} has no .java file, only files such as ${extras[0]}.`;
}

function notAZip(path: string, format: string): string {
  return `${fileName(path)} is a .${format} archive. Only a .zip is accepted: make one with answerkey pack.`;
}
