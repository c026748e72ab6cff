import { setImmediate } from "node:timers/promises";
import { classPage } from "../reports/class-page.tsx";
import { codePage } from "../reports/code-page.tsx";
import { marksCsv } from "../reports/marks-csv.ts";
import { similarityCsv } from "../reports/similarity-csv.ts";
import { studentPage } from "../reports/student-page.tsx";
import { codePath, isMarked, pagePath, type Result } from "../results/result.ts";
import { type Decided, decide } from "./decide.ts";
import { Edition } from "./edition.ts";
import { keepSources, loadClass, type MarkedClass } from "./marked-class.ts";
import { FILES, type OutFolder } from "./out-folder.ts";
import { addUploads, type Uploads } from "./uploads.ts";

export interface Published {
  decided: Decided;
  /** What went wrong. */
  warnings: string[];
  /** Lists of students to look at, each a heading and indented lines. */
  notices: string[];
  uploads?: Uploads;
  pairs: MarkedClass["pairs"];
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

    const shown = new Set(everyPage ? [] : String(out.read(FILES.results)).split(/,?\n/));
    const lines: string[] = [];
    for (const result of results) {
      // Lets the lock be renewed.
      await setImmediate();
      const line = JSON.stringify(result);
      if (!shown.has(line) || !out.has(pagePath(result))) addPages(out, edition, result);
      lines.push(line);
    }

    const pageOf = (result: Result) => feedbackOf(out, result);
    const uploads = marked.gradebook && (await addUploads(out, edition, marked.gradebook, results, pageOf));
    const warnings = [...decided.warnings, ...marked.warnings, ...staleUploads(out, edition, uploads?.files ?? [])];
    const notices = [...(uploads?.notices ?? []), ...marked.notices];
    const { pairs } = marked;
    if (pairs) edition.add(FILES.similarity, similarityCsv(pairs, results));
    edition.add(FILES.marks, marksCsv(results));
    await setImmediate();
    edition.add(FILES.index, classPage({ results, warnings: [...warnings, ...notices], rowOf, pairs }));
    // Last, since it tells the next call which pages are up to date.
    edition.add(FILES.results, `[\n${lines.join(",\n")}\n]\n`);
    const pages = [FILES.index, ...results.map(pagePath), ...results.filter(isMarked).map(codePath)];
    warnings.push(...(await edition.commit(new Set(pages))));
    return { decided, warnings, notices, uploads, pairs };
  });
}

function feedbackOf(out: OutFolder, result: Result): string {
  return studentPage(result, result.comments?.length && isMarked(result) ? keepSources(out, result) : []);
}

function addPages(out: OutFolder, edition: Edition, result: Result): void {
  edition.add(pagePath(result), feedbackOf(out, result));
  if (isMarked(result)) edition.add(codePath(result), codePage(result, keepSources(out, result)));
}

function staleUploads(out: OutFolder, edition: Edition, current: string[]): string[] {
  const names = [FILES.gradebook, FILES.gradebookAsXls, FILES.feedback];
  const [stale] = names.filter((name) => edition.has(name) && !current.includes(name));
  const advice = current.length > 0 ? "Do not upload it." : "Run mark with --gradebook to bring it up to date.";
  return stale ? [`${out.path(stale)} is from an earlier run. ${advice}`] : [];
}
