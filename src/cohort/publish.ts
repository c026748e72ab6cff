import { setImmediate } from "node:timers/promises";
import { type Filled, fillGradebook, readGradebook } from "../lms/gradebook.ts";
import { feedbackPath, moodle } from "../lms/moodle.ts";
import { classPage } from "../reports/class-page.tsx";
import { codePage } from "../reports/code-page.tsx";
import { marksCsv } from "../reports/marks-csv.ts";
import { studentPage } from "../reports/student-page.tsx";
import { codePath, gradeOf, isMarked, pagePath, type Result, statusOf } from "../results/result.ts";
import { makeZip } from "../submissions/zip.ts";
import { type Decided, decide } from "./decide.ts";
import { Edition } from "./edition.ts";
import { type GradebookCopy, loadClass, type MarkedClass, sourcesOf } from "./marked-class.ts";
import { FILES, type OutFolder } from "./out-folder.ts";

export interface Published {
  decided: Decided;
  /** All that the class report lists. */
  warnings: string[];
  filled?: Filled;
  /** How many pages feedback.zip holds, if it was written. */
  feedbackPages?: number;
}

/**
 * Applies the decisions and writes every file that shows a mark, all together or not at all.
 * Without `everyPage`, only the pages of students whose results have changed are made again.
 */
export function publish(out: OutFolder, given?: MarkedClass, { everyPage = false } = {}): Promise<Published> {
  return out.locked(async () => {
    const marked = given ?? loadClass(out);
    const decided = decide(marked.results, out, marked.passReviews);
    const { results, rowOf } = decided;
    const edition = new Edition(out);
    const warnings = [...decided.warnings, ...marked.warnings];

    const shown = new Set(everyPage ? [] : String(out.read(FILES.results)).split(/,?\n/));
    const lines: string[] = [];
    for (const result of results) {
      // Lets the lock be renewed.
      await setImmediate();
      const line = JSON.stringify(result);
      if (!shown.has(line) || !out.has(pagePath(result))) addPages(edition, out, result);
      lines.push(line);
    }

    const uploads = marked.gradebook && (await addUploads(edition, results, marked.gradebook));
    if (!uploads && edition.has(FILES.gradebook)) {
      warnings.push(`${out.path(FILES.gradebook)} is from an earlier run. Add --gradebook to bring it up to date.`);
    }
    edition.add(FILES.marks, marksCsv(results));
    edition.add(FILES.index, classPage({ results, warnings, rowOf }));
    // Last, since it tells the next call which pages are up to date.
    edition.add(FILES.results, `[\n${lines.join(",\n")}\n]\n`);
    const pages = [FILES.index, ...results.map(pagePath), ...results.filter(isMarked).map(codePath)];
    warnings.push(...edition.commit(new Set(pages)));
    return { decided, warnings, ...uploads };
  });
}

function addPages(edition: Edition, out: OutFolder, result: Result): void {
  edition.add(pagePath(result), studentPage(result));
  if (!isMarked(result)) return;
  const files = sourcesOf(out, result).map(({ path, text }) => ({ path, text, bytes: Buffer.from(text) }));
  edition.add(codePath(result), codePage(result, files));
}

async function addUploads(edition: Edition, results: Result[], copy: GradebookCopy) {
  const gradebook = readGradebook(copy.name, Buffer.from(copy.base64, "base64"), copy.column);
  const students = results.map((result) => ({ id: result.id, name: result.student, grade: gradeOf(result) }));
  const max = results.find(isMarked)?.max ?? gradebook.maximum ?? 0;
  const filled = fillGradebook(gradebook, students, max, copy.overwrite);
  edition.add(FILES.gradebook, filled.bytes);
  return { filled, feedbackPages: gradebook.lms === moodle ? await addFeedback(edition, results, filled) : undefined };
}

/** Zips the pages of Moodle's students, but for those that would contradict the gradebook or are not final. */
async function addFeedback(edition: Edition, results: Result[], { kept }: Filled): Promise<number> {
  const gradedOtherwise = new Set(kept.map(({ student }) => student.id));
  const pages = results.flatMap((result) => {
    const path = feedbackPath(result.id, result.student);
    return path && statusOf(result) !== "review" && !gradedOtherwise.has(result.id) ? { path, result } : [];
  });
  function* files() {
    for (const { path, result } of pages) yield { path, bytes: Buffer.from(studentPage(result)) };
  }
  edition.add(FILES.feedback, await makeZip(files()));
  return pages.length;
}
