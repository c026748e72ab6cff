import type { Source } from "../java/source.ts";
import type { Answer, Question } from "./rubric.ts";
import type { Workspace } from "./workspace.ts";

/** Gives each question the answers that fit it best. A program goes to the question that it fits best. */
export async function placeAnswers(
  workspace: Workspace,
): Promise<{ placed: Map<Question, Answer[]>; leftOver: Source[] }> {
  const matches = [];
  for (const question of workspace.assignment.questions) {
    for (const match of await question.find(workspace)) matches.push({ ...match, question });
  }
  matches.sort((one, other) => other.score - one.score);

  const placed = new Map<Question, Answer[]>();
  const bestScores = new Map<Question, number>();
  const taken = new Set<Source>();
  for (const { question, answer, score } of matches) {
    const { isProgram } = question;
    if (score < (bestScores.get(question) ?? 0) || (isProgram && taken.has(answer.source))) continue;
    placed.set(question, [...(placed.get(question) ?? []), answer]);
    bestScores.set(question, score);
    if (isProgram) taken.add(answer.source);
  }
  return { placed, leftOver: workspace.programs.filter((program) => !taken.has(program)) };
}
