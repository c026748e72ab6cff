import { type Filled, fillGradebook, type Gradebook } from "../lms/gradebook.ts";
import { feedbackPath } from "../lms/moodle.ts";
import { classPage } from "../reports/class-page.tsx";
import { marksCsv } from "../reports/marks-csv.ts";
import { studentPage } from "../reports/student-page.tsx";
import {
  CODE_FOLDER,
  codePath,
  gradeOf,
  isMarked,
  PAGES_FOLDER,
  pagePath,
  type Result,
  statusOf,
} from "../results/result.ts";
import { makeZip } from "../submissions/zip.ts";
import type { Decided } from "./decide.ts";
import { FILES, type OutFolder } from "./out-folder.ts";

export function writeReports(out: OutFolder, { results, rowOf }: Decided, warnings: string[]): void {
  for (const result of results) out.write(pagePath(result), studentPage(result));
  out.prunePages(PAGES_FOLDER, results.map(pagePath));
  out.prunePages(CODE_FOLDER, results.filter(isMarked).map(codePath));
  out.write(FILES.results, `[\n${results.map((result) => JSON.stringify(result)).join(",\n")}\n]\n`);
  out.write(FILES.marks, marksCsv(results));
  out.write(FILES.index, classPage({ results, warnings, rowOf }));
}

export function writeGradebook(out: OutFolder, results: Result[], gradebook: Gradebook, overwrite: boolean): Filled {
  const students = results.map((result) => ({ id: result.id, name: result.student, grade: gradeOf(result) }));
  const filled = fillGradebook(gradebook, students, results.find(isMarked)?.max ?? gradebook.maximum ?? 0, overwrite);
  out.write(FILES.gradebook, filled.bytes);
  return filled;
}

/** Zips the pages of Moodle's students, but for those that would contradict the gradebook or are not final. */
export async function writeFeedback(out: OutFolder, results: Result[], { kept }: Filled): Promise<number> {
  const gradedOtherwise = new Set(kept.map(({ student }) => student.id));
  const pages = results.flatMap((result) => {
    const path = feedbackPath(result.id, result.student);
    return path && statusOf(result) !== "review" && !gradedOtherwise.has(result.id) ? { path, result } : [];
  });
  function* files() {
    for (const { path, result } of pages) yield { path, bytes: Buffer.from(studentPage(result)) };
  }
  out.write(FILES.feedback, await makeZip(files()));
  return pages.length;
}
