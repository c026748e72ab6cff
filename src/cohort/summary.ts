import { isMarked, openReviews, type Result, statusOf } from "../results/result.ts";
import { count, excerpt } from "../text.ts";
import { notice, whose } from "./notices.ts";
import { FILES, type OutFolder } from "./out-folder.ts";
import type { Published } from "./publish.ts";

/** The lines that tell the assistant what was done and what is left for them. */
export function classSummary(out: OutFolder, published: Published, reused: number): string[] {
  const { decided, uploads, notices, pairs = [] } = published;
  const { results, applied } = decided;
  const having = (status: string) => results.filter((result) => statusOf(result) === status);
  const [waiting, unmarked] = [having("review"), having("not marked")];
  const reviews = results.flatMap(openReviews).length;
  const unchanged = reused > 0 ? `, ${reused} unchanged since the last run` : "";
  const settle = [
    `Settle them with: answerkey review ${/^[\w./\\:-]+$/.test(out.root) ? out.root : `"${out.root}"`}`,
    `Or put their points in ${out.path(FILES.decisions)} and run this again, or add --review pass.`,
  ];
  return [
    `${results[0].title}: ${count(results.length, "submission")}${unchanged}.`,
    `Graded: ${having("graded").length}${applied > 0 ? `, with ${count(applied, "decision")} of yours` : ""}.`,
    ...notice(
      `No grade yet: ${count(waiting.length, "student")} with ${count(reviews, "doubtful verdict")}.`,
      waiting.length > 0 ? settle : [],
    ),
    ...notice(`Not marked, so no grade: ${unmarked.length}.`, unmarked.flatMap(problemLine)),
    ...(uploads?.summary ?? []),
    ...notices,
    ...pairs.slice(0, 1).map(({ similarity }) => {
      const closest = `the closest ${Math.round(100 * similarity)}% alike`;
      return `Similar code: ${out.path(FILES.similarity)} has ${count(pairs.length, "pair")}, ${closest}.`;
    }),
    `Report: ${out.path(FILES.index)}`,
  ];
}

function problemLine(result: Result): string[] {
  return isMarked(result) ? [] : [`${whose(result)}: ${excerpt(result.problem, 300)}`];
}
