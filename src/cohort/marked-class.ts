import { statSync } from "node:fs";
import { Failure } from "../failure.ts";
import type { Marked, Result } from "../results/result.ts";
import { decodeJava } from "../submissions/decode.ts";
import type { Submission } from "../submissions/submission.ts";
import { FILES, type OutFolder, STATE_FOLDER } from "./out-folder.ts";

/** All that `mark` found out. With decisions.csv it gives every other file, without Java or the download. */
export interface MarkedClass {
  /** The marker's own verdicts, before any decision. Never empty. */
  results: Result[];
  warnings: string[];
  /** Whether a review that nobody has decided gets full points. */
  passReviews: boolean;
  gradebook?: GradebookCopy;
}

export interface GradebookCopy {
  name: string;
  base64: string;
  column?: string;
  overwrite: boolean;
}

export interface SourceText {
  path: string;
  /** With `\n` for every line end. */
  text: string;
}

export function storeClass(out: OutFolder, marked: MarkedClass): void {
  out.remember("class", marked);
}

export function loadClass(out: OutFolder): MarkedClass {
  const marked = out.recall<MarkedClass>("class");
  if (marked) return marked;
  const isOutput = out.has(FILES.decisions) || out.has(STATE_FOLDER);
  throw new Failure(
    isOutput
      ? `${out.root} needs one more run of answerkey mark first. Your decisions stay.`
      : `${out.root} is not a folder that answerkey mark wrote. Give the folder of its --out.`,
  );
}

/** Changes when a run of `mark` stores other results, and costs far less than loading them. */
export function classStamp(out: OutFolder): string {
  const stats = statSync(out.path(`${STATE_FOLDER}/class.json`), { throwIfNoEntry: false });
  return `${stats?.mtimeMs} ${stats?.size}`;
}

// By version too, so that a run that stops halfway leaves the stored class with the code that it is about.
const sourcesName = ({ id, version }: Pick<Marked, "id" | "version">) => `sources/${id}-${version}`;

export function storeSources(out: OutFolder, result: Marked, { files }: Submission): void {
  const sources = files.map(({ path, bytes }): SourceText => ({ path, text: decodeJava(bytes) }));
  out.remember(sourcesName(result), sources);
}

export function sourcesOf(out: OutFolder, result: Pick<Marked, "id" | "version">): SourceText[] {
  return out.recall<SourceText[]>(sourcesName(result)) ?? [];
}
