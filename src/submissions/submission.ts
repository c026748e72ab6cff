import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { Failure } from "../failure.ts";
import { withCommas } from "../text.ts";
import { decodeJava, mayBeMisread } from "./decode.ts";
import { type Entry, fileName } from "./entry.ts";
import { fileEntry, listFolder } from "./folder.ts";
import { isOtherArchive, notAZip, type Unread, unreadAmong } from "./unread.ts";

const KB = 1024;
const MB = 1024 * KB;

export const SUBMISSION_LIMITS = {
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
  /** Files that might hold an answer but could not be read. One whose encoding is in doubt is among `files` too. */
  unread?: Unread[];
}

/** Opens what a user named: zips, folders or .java files. What lies in a folder may be `isLeftOut`, by its path. */
export async function openSubmission(paths: string[], isLeftOut = (_path: string) => false): Promise<Submission> {
  const entries: Entry[] = [];
  for (const path of paths) {
    const stats = await stat(path);
    if (stats.isDirectory()) {
      entries.push(...(await listFolder(path, SUBMISSION_LIMITS.entries)).filter((entry) => !isLeftOut(entry.path)));
    } else entries.push(fileEntry(path, basename(path), stats));
  }
  return readSubmission(basename(resolve(paths[0])), entries);
}

/** Reads one student's .java files, looking into zips. Throws a `Failure` that says why it cannot. */
export async function readSubmission(name: string, entries: Entry[]): Promise<Submission> {
  const files: JavaFile[] = [];
  const others: Entry[] = [];
  const unread: Unread[] = [];
  const used = { entries: 0, javaBytes: 0, zipBytes: 0 };
  let zipName: string | undefined;

  /** `outer` are the sources that lie beside the zips around this level. */
  async function collect(level: Entry[], depth: number, outer: JavaFile[]): Promise<void> {
    used.entries += level.length;
    refuseIf(
      used.entries > SUBMISSION_LIMITS.entries,
      `holds more than ${withCommas(SUBMISSION_LIMITS.entries)} files`,
    );
    const sources = level.filter(({ path }) => isJava(path));
    // A link that lies beside loose sources is never read, so it need not stop the marking.
    const unsafe = (depth === 0 && sources.length > 0 ? sources : level).find(({ hazard }) => hazard);
    if (unsafe) throw new Failure(`${unsafe.path} ${unsafe.hazard}.`);

    const javaBytes = sources.reduce((sum, { size }) => sum + size, used.javaBytes);
    refuseIf(javaBytes > SUBMISSION_LIMITS.javaBytes, `holds more than ${SUBMISSION_LIMITS.javaBytes / MB} MB of Java`);
    refuseIf(
      files.length + sources.length > SUBMISSION_LIMITS.javaFiles,
      `holds more than ${SUBMISSION_LIMITS.javaFiles} .java files`,
    );
    used.javaBytes = javaBytes;
    const loose = [...outer];
    for (const entry of sources) if (!isJavaAsText(entry.path)) loose.push(...(await addJava(entry, outer)));
    for (const entry of sources) if (isJavaAsText(entry.path)) await addJava(entry, loose);

    // Jars come last, since a library's could use up the limits.
    const archives = [/\.zip$/i, /\.jar$/i].flatMap((kind) => level.filter(({ path }) => kind.test(path)));
    others.push(...level.filter((entry) => !isJava(entry.path) && !archives.includes(entry)));
    for (const archive of archives) await addArchive(archive, depth, loose);
  }

  /** A file that is named like one of `rivals` is taken for an old copy of it, as in the zip that `pack` wrote. */
  async function addJava(entry: Entry, rivals: JavaFile[]): Promise<JavaFile[]> {
    const bytes = await entry.read();
    const wanted = entry.path.replace(/\.txt$/i, "");
    const name = fileName(entry.path);
    const namesakes = rivals.filter(({ path }) => fileName(path) === fileName(wanted));
    const text = decodeJava(bytes);
    if (namesakes.some((file) => decodeJava(file.bytes) === text)) return [];
    if (namesakes.length > 0 || isBinary(text)) {
      const why =
        namesakes.length > 0
          ? `There is another version of ${fileName(wanted)}, in a zip or as a .txt file. The loose .java file was marked.`
          : `${name} is not plain text. Save it as UTF-8.`;
      unread.push({ path: entry.path, why });
      return [];
    }
    let path = wanted;
    for (let copy = 2; files.some((file) => file.path === path); copy++) path = `${copy}/${wanted}`;
    if (mayBeMisread(bytes))
      unread.push({ path, why: `${name} is in an encoding that cannot be read. Save it as UTF-8.` });
    files.push({ path, bytes });
    return [{ path, bytes }];
  }

  async function addArchive(archive: Entry, depth: number, loose: JavaFile[]): Promise<void> {
    const before = { files: files.length, others: others.length };
    try {
      const inside = await unzip(archive, depth);
      if (loose.length === 0) zipName ??= fileName(archive.path);
      await collect(inside, depth + 1, loose);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      unread.push({ path: archive.path, why: error.message });
    }
    if (loose.length === 0 || files.length > before.files) return;
    // It added no code, so it counts as one more file, whatever it holds.
    const [first] = await unreadAmong(others.splice(before.others), files.map(textOf));
    if (first) unread.push({ path: archive.path, why: `In ${fileName(archive.path)}, ${first.why}` });
    others.push(archive);
  }

  async function unzip(entry: Entry, depth: number): Promise<Entry[]> {
    if (entry.hazard) throw new Failure(`${entry.path} ${entry.hazard}.`);
    refuseIf(
      used.zipBytes + entry.size > SUBMISSION_LIMITS.zipBytes,
      `is larger than ${SUBMISSION_LIMITS.zipBytes / MB} MB`,
    );
    refuseIf(depth >= SUBMISSION_LIMITS.nesting, `has zips nested more than ${SUBMISSION_LIMITS.nesting} deep`);
    refuseIf(
      used.entries > SUBMISSION_LIMITS.entries,
      `holds more than ${withCommas(SUBMISSION_LIMITS.entries)} files`,
    );
    used.zipBytes += entry.size;
    const bytes = await entry.read();
    if (Buffer.from(bytes.subarray(0, 4)).toString() === "Rar!") throw new Failure(notAZip(entry.path, "rar"));
    const { listZip } = await import("./zip.ts");
    return listZip(fileName(entry.path), bytes, SUBMISSION_LIMITS.entries);
  }

  function refuseIf(isPastLimit: boolean, problem: string): void {
    if (isPastLimit) throw new Failure(`${name} ${problem}, which is the limit.`);
  }

  await collect(entries, 0, []);
  const extras = others.map(({ path }) => path);
  if (files.length === 0 && unread.length > 0) throw new Failure(unread[0].why);
  unread.push(...(await unreadAmong(others, files.map(textOf))));
  if (files.length === 0) throw new Failure(whyNoJava(name, extras, unread));
  files.sort((one, other) => (one.path < other.path ? -1 : 1));
  return { name, files, zipName, extras, unread };
}

const isJava = (path: string) => /\.java(\.txt)?$/i.test(path);
/** Notepad adds .txt to a name. */
const isJavaAsText = (path: string) => /\.txt$/i.test(path);
/** Such as a document that was renamed, or UTF-16 without its byte-order mark. */
const isBinary = (text: string) => text.slice(0, 20).includes("\0");
const textOf = ({ bytes }: JavaFile) => decodeJava(bytes);

function whyNoJava(name: string, extras: string[], unread: Unread[]): string {
  const archive = unread.find(({ path }) => isOtherArchive(path));
  if (archive) return archive.why;
  if (extras.some((path) => /\.class$/i.test(path))) {
    return `${name} has only compiled .class files. Hand in the .java files.`;
  }
  if (extras.length === 0) return `${name} is empty.`;
  return `${name} has no .java file, only files such as ${unread[0]?.path ?? extras[0]}.`;
}
