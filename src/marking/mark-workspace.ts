// Marks one submission: finds the answer to each question, and takes the criteria in the rubric's order.
import type { Submission } from "../submissions/submission.ts";
import { type Finding, fail, review } from "./finding.ts";
import { type Charged, NOTHING_CHARGED } from "./judging/charging.ts";
import { markCriterion, untried } from "./mark-criterion.ts";
import { type CriterionResult, type Report, totals } from "./report.ts";
import type { Answer, Question } from "./rubric.ts";
import { placeAnswers } from "./running/placing.ts";
import { compileFailure } from "./running/trouble.ts";
import type { Workspace } from "./running/workspace.ts";

type Unread = NonNullable<Submission["unread"]>;

export async function markWorkspace(
  workspace: Workspace,
  unread: Unread,
): Promise<Pick<Report, "criteria" | "answeredBy" | "notes">> {
  const { placed, leftOver, withMenu } = await placeAnswers(workspace);
  const criteria: CriterionResult[] = [];
  const answers: Answer[] = [];
  const answeredBy: Report["answeredBy"] = {};
  let charged = NOTHING_CHARGED;

  for (const question of workspace.assignment.questions) {
    const candidates = placed.get(question);
    const best = candidates && (await markBest(question, candidates, charged, unread));
    const missing = () => unlessUnread(question.whenMissing(workspace, [...leftOver, ...withMenu]), unread);
    const results = best?.results ?? question.criteria.map((criterion) => untried(criterion, missing()));
    criteria.push(...results.map((result) => ({ ...result, question: question.title })));
    if (!best) continue;
    charged = best.charged;
    answers.push(best.answer);
    answeredBy[question.id] = best.answer.source.path;
  }

  const noAnswer = unlessUnread((leftOver.length > 0 ? review : fail)("No answer to any question was found."), unread);
  for (const criterion of workspace.assignment.criteria ?? []) {
    const marked = answers.length > 0 ? await markCriterion(criterion, answers, charged) : undefined;
    criteria.push(marked?.result ?? untried(criterion, noAnswer));
  }

  const notes = answers.flatMap((answer) => [...answer.notes]);
  if (leftOver.length > 0) notes.push(`Not marked: ${leftOver.map((source) => source.path).join(", ")}.`);
  return { criteria, answeredBy, notes: [...new Set(notes)] };
}

/** What is missing may be in a file that could not be read. */
function unlessUnread(missing: Finding, unread: Unread): Finding {
  if (unread.length === 0) return missing;
  const problem = [missing.evidence?.problem, ...unread.map(({ why }) => why)].join("\n");
  return review({ ...missing.evidence, problem });
}

/** A student who left two attempts at a question gets the better one marked. */
async function markBest(question: Question, candidates: Answer[], charged: Charged, unread: Unread) {
  const marked = [];
  for (const answer of candidates) {
    const attempt = await markAnswer(question, answer, charged, unread);
    const { points, undecided } = totals(attempt.results);
    marked.push({ ...attempt, answer, merit: points + undecided / 2 });
  }
  const best = marked.reduce((one, other) => (other.merit > one.merit ? other : one));
  if (marked.length > 1) {
    const { notes, source } = best.answer;
    notes.add(`${question.title} has ${marked.length} attempts. The best was marked, in ${source.path}.`);
  }
  return best;
}

async function markAnswer(question: Question, answer: Answer, before: Charged, unread: Unread) {
  const { build } = answer;
  const results: CriterionResult[] = [];
  let charged = before;
  for (const criterion of question.criteria) {
    if (build.kind === "compile-error" && !criterion.readsSource) {
      const failure = compileFailure(build);
      // The error may come of a file that is missing, or of this file's own text being misread.
      const causes = unread.filter(
        ({ path }) => path === build.source.path || /cannot find symbol/.test(build.message),
      );
      results.push(untried(criterion, unlessUnread(failure, causes)));
      continue;
    }
    const marked = await markCriterion(criterion, answer, charged, criterion.readsSource ? undefined : answer.doubt);
    results.push(marked.result);
    charged = marked.charged;
  }
  if (build.kind === "built" && !answer.doubt) await question.explore?.(answer);
  return { results, charged };
}
