import { type Report, totals } from "../marking/report.ts";
import { CODE_FOLDER, codePath, FORMAT, isMarked, pagePath, type Result } from "../results/result.ts";
import type { MarkedClass, SourceText } from "./marked-class.ts";
import { FILES, type OutFolder, STATE_FOLDER } from "./out-folder.ts";

// The first folders of format 1 hold no stored class, sources or ledger. All three follow from what they do hold.

function publishedResults(out: OutFolder): Result[] {
  try {
    const results: Result[] = JSON.parse(String(out.read(FILES.results)));
    return results.filter(({ format, id, student }) => format === FORMAT && id && typeof student === "string");
  } catch {
    return [];
  }
}

/** The names of the files that `mark` wrote, if they are still there. */
export function filesOfFirstFormat(out: OutFolder): string[] {
  const results = publishedResults(out);
  const { index, marks, gradebook, feedback } = FILES;
  // A run that was killed has stored reports and code pages, and no results.json.
  const ids = new Set(out.list(`${STATE_FOLDER}/reports`).map((name) => name.replace(/\.json$/, "")));
  const pages = out
    .list(CODE_FOLDER)
    .filter((name) => ids.has(/([a-z]+-\w+)\.html$/.exec(name)?.[1] ?? ""))
    .map((name) => `${CODE_FOLDER}/${name}`)
    .filter((name) => out.read(name)?.includes('<pre class="listing">'));
  const reports = results.length > 0 ? [FILES.results, index, marks, gradebook, feedback] : [];
  return [...reports, ...pages, ...results.map(pagePath), ...results.map(codePath)];
}

/** results.json has the decisions applied, so the marker's own verdicts come from its stored reports. */
export function classOfFirstFormat(out: OutFolder): MarkedClass | undefined {
  const published = publishedResults(out);
  const results: Result[] = [];
  for (const result of published) {
    const criteria = out.recall<{ report: Report }>(`reports/${result.id}`)?.report.criteria;
    if (!isMarked(result)) results.push(result);
    else if (criteria) results.push({ ...result, ...totals(criteria), criteria });
    else return undefined;
  }
  const decisions = published.flatMap(({ criteria }) => criteria.map(({ decision }) => decision?.by));
  const passReviews = decisions.includes("benefit of the doubt");
  return results.length > 0 ? { results, warnings: [], notices: [], passReviews } : undefined;
}

/** Takes a student's code out of its page. */
export function sourcesOfFirstFormat(out: OutFolder, result: Result): SourceText[] {
  const signs: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };
  const plain = (html: string) => html.replace(/<\/?span>|&\w+;/g, (found) => signs[found] ?? "");
  const listings = String(out.read(codePath(result))).matchAll(/<h2>([^<]*)<\/h2><pre class="listing">(.*?)<\/pre>/gs);
  return [...listings].map(([, path, text]) => ({ path: plain(path), text: plain(text) }));
}
