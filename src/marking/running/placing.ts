import type { Source } from "../../java/source.ts";
import type { Answer, Question } from "../rubric.ts";
import type { Workspace } from "./workspace.ts";

/** The score of a program that gives at least half of the samples' answers. */
export const PLAINLY_ANSWERS = 1.5;

/**
 * Gives each question the answers that fit it best. A program goes to the question that it fits best,
 * unless it has a menu with an answer to each.
 * `leftOver` are the files with code in them that no answer uses, such as one whose `main` is misspelt.
 */
export async function placeAnswers(
  workspace: Workspace,
): Promise<{ placed: Map<Question, Answer[]>; leftOver: Source[]; withMenu: Source[] }> {
  const found = await Promise.all(
    workspace.assignment.questions.map(async (question) => {
      return (await question.find(workspace)).map((match) => ({ ...match, question }));
    }),
  );
  const placed = new Map<Question, Answer[]>();
  const bestScores = new Map<Question, number>();
  const taken = new Set<Source>();
  for (const { question, answer, score } of found.flat().sort((one, other) => other.score - one.score)) {
    const { isProgram } = question;
    const isTaken = isProgram && taken.has(answer.source) && !(score >= PLAINLY_ANSWERS && answer.isBehindMenu);
    if (score < (bestScores.get(question) ?? 0) || isTaken) continue;
    placed.set(question, [...(placed.get(question) ?? []), answer]);
    bestScores.set(question, score);
    if (isProgram) taken.add(answer.source);
  }
  const used = new Set([...placed.values()].flat().flatMap(({ sources }) => sources));
  const withMenu = [...placed.values()].flat().flatMap(({ isBehindMenu, source }) => (isBehindMenu ? source : []));
  return { placed, leftOver: workspace.sources.filter((source) => !used.has(source) && hasCode(source)), withMenu };
}

/** An editor's empty class, or a `main` with nothing in it, can answer nothing. */
export function hasCode({ tree, hasErrors }: Source): boolean {
  return (
    hasErrors || tree.all("block", "constructor_body").some(({ children }) => children.some((node) => !node.isComment))
  );
}
