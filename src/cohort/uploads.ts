import { setImmediate } from "node:timers/promises";
import { digest } from "../digest.ts";
import { fillGradebook, type Gradebook, type Kept, readGradebook } from "../lms/gradebook.ts";
import type { Enrolment } from "../lms/lms.ts";
import { who } from "../lms/match.ts";
import { feedbackPath, moodle } from "../lms/moodle.ts";
import { type Result, scaledGradeOf, statusOf } from "../results/result.ts";
import { makeZip } from "../submissions/zip.ts";
import { count, excerpt } from "../text.ts";
import type { Edition } from "./edition.ts";
import type { GradebookCopy } from "./marked-class.ts";
import { notice } from "./notices.ts";
import { FILES, type OutFolder } from "./out-folder.ts";

export interface Uploads {
  /** The names of the files to upload. */
  files: string[];
  /** A line on what each holds. */
  summary: string[];
  notices: string[];
}

export const gradebookFileFor = (name: string) => (/\.xls$/i.test(name) ? FILES.gradebookAsXls : FILES.gradebook);

/** Drafts the filled gradebook, and for Moodle the zip of feedback pages. */
export async function addUploads(
  out: OutFolder,
  edition: Edition,
  copy: GradebookCopy,
  results: Result[],
  pageOf: (result: Result) => string,
): Promise<Uploads> {
  const gradebook = readGradebook(copy.name, Buffer.from(copy.base64, "base64"), copy.column);
  const owners = ownersOf(gradebook, copy, results);
  const grades = new Map([...owners].map(([enrolment, result]) => [enrolment, scaledGradeOf(result)]));
  const { graded, kept } = fillGradebook(gradebook, grades, copy.overwrite);
  const file = gradebookFileFor(copy.name);
  edition.add(file, gradebook.sheet.toBytes());

  const [{ max, gradebookMax }] = results;
  const scale = gradebookMax ? `, scaled from ${max} points to ${gradebookMax}` : `, out of ${max}`;
  const column = excerpt(gradebook.sheet.header[gradebook.column], 80);
  const line = `Gradebook: ${out.path(file)} has ${count(graded.size, "grade")} in "${column}"${graded.size > 0 ? scale : ""}.`;
  if (gradebook.lms !== moodle) return { files: [file], summary: [line], notices: keptNotices(kept) };

  // A page must neither contradict the gradebook nor show a mark that is not final.
  const gradedOtherwise = new Set(kept.map(({ enrolment }) => enrolment));
  const final = [...owners].filter(([row, result]) => statusOf(result) !== "review" && !gradedOtherwise.has(row));
  // A worksheet may have a student's row twice, and a zip cannot have a name twice.
  const pages = new Map(final.map(([row, result]) => [feedbackPath(row), result]));
  async function* files() {
    for (const [path, result] of pages) {
      // Lets the lock be renewed.
      await setImmediate();
      yield { path, bytes: Buffer.from(pageOf(result)) };
    }
  }
  edition.add(FILES.feedback, await makeZip(files()));
  return {
    files: [file, FILES.feedback],
    summary: [line, `Feedback: ${out.path(FILES.feedback)} has ${count(pages.size, "page")}.`],
    notices: [...keptNotices(kept), ...staleWorksheetNotices(out, copy, graded)],
  };
}

function ownersOf({ roster }: Gradebook, { owners }: GradebookCopy, results: Result[]): Map<Enrolment, Result> {
  const [ids, byId] = [new Map(owners), new Map(results.map((result) => [result.id, result]))];
  const owned = new Map<Enrolment, Result>();
  for (const enrolment of roster.enrolments) {
    const result = byId.get(ids.get(enrolment.row) ?? "");
    if (result) owned.set(enrolment, result);
  }
  return owned;
}

function keptNotices(kept: Kept[]): string[] {
  const line = ({ enrolment, old }: Kept) => `${who(enrolment)}: ${excerpt(old)}`;
  const disputed = kept.flatMap((one) =>
    one.grade === undefined ? [] : `${line(one)} stays, where the marker gives ${one.grade}`,
  );
  return [
    ...notice("Other grades that were there already, and stay unless you add --overwrite:", disputed),
    ...notice(
      "Grades that were there already, and stay since the marker has none:",
      kept.filter(({ grade }) => grade === undefined).map(line),
    ),
  ];
}

interface Given {
  worksheet: string;
  /** Every grade that a row of this worksheet has had. */
  grades: Record<number, number[]>;
}

/** Moodle skips a row whose grade has changed since the worksheet was downloaded, as the first upload changes it. */
function staleWorksheetNotices(out: OutFolder, copy: GradebookCopy, graded: Map<Enrolment, number>): string[] {
  const worksheet = digest([copy.base64]);
  const before = out.recall<Given>("given");
  const grades = before?.worksheet === worksheet ? before.grades : {};
  for (const [{ row }, grade] of graded) grades[row] = [...new Set(grades[row]).add(grade)];
  out.remember("given", { worksheet, grades });
  return notice(
    "These grades have changed. If you have uploaded this worksheet before, Moodle will skip them: download a fresh " +
      "worksheet, and run mark with it and --overwrite.",
    [...graded.keys()].filter(({ row }) => grades[row].length > 1).map(who),
  );
}
