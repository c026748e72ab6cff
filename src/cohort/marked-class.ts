import { statSync } from "node:fs";
import { Failure } from "../failure.ts";
import { isMarked, type Marked, type Result } from "../results/result.ts";
import type { SimilarPair } from "../similarity/pairs.ts";
import { decodeJava } from "../submissions/decode.ts";
import type { Submission } from "../submissions/submission.ts";
import { classOfFirstFormat, sourcesOfFirstFormat } from "./format-1.ts";
import { FILES, type OutFolder, STATE_FOLDER } from "./out-folder.ts";

/** All that `mark` found out. With decisions.csv it gives every other file, without Java or the download. */
export interface MarkedClass {
  /** The marker's own verdicts, before any decision. Never empty. */
  results: Result[];
  warnings: string[];
  /** Lists of students to look at, each a heading and indented lines. */
  notices: string[];
  /** Whether a review that nobody has decided gets full points. */
  passReviews: boolean;
  /** Most alike first. Absent in a folder that was marked before they were looked for. */
  pairs?: SimilarPair[];
  gradebook?: GradebookCopy;
}

export interface GradebookCopy {
  name: string;
  base64: string;
  column?: string;
  overwrite: boolean;
  /** Each row that gets a grade, and the id of the result that gives it. */
  owners: [row: number, id: string][];
}

export interface SourceText {
  path: string;
  /** With `\n` for every line end. */
  text: string;
}

export function storeClass(out: OutFolder, marked: MarkedClass): void {
  out.remember("class", marked);
  const current = new Set(marked.results.filter(isMarked).map((result) => `${sourcesName(result)}.json`));
  for (const name of out.list(`${STATE_FOLDER}/sources`)) {
    if (!current.has(`sources/${name}`)) out.remove(`${STATE_FOLDER}/sources/${name}`);
  }
}

export function loadClass(out: OutFolder): MarkedClass {
  const marked = out.recall<MarkedClass>("class") ?? classOfFirstFormat(out);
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

export function sourcesOf(out: OutFolder, result: Marked): SourceText[] {
  return out.recall<SourceText[]>(sourcesName(result)) ?? sourcesOfFirstFormat(out, result);
}

/** Keeps the code that only a page holds, before that page is made again. */
export function keepSources(out: OutFolder, result: Marked): SourceText[] {
  const sources = sourcesOf(out, result);
  if (!out.has(`${STATE_FOLDER}/${sourcesName(result)}.json`)) out.remember(sourcesName(result), sources);
  return sources;
}
