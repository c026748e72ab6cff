import { Compiler } from "../java/compiler.ts";
import { compiledHarness } from "../java/harness.ts";
import { findJdk } from "../java/jdk.ts";
import { Runner } from "../java/runner.ts";
import { type Layer, Sandbox } from "../java/sandbox.ts";
import type { Submission } from "../submissions/submission.ts";
import { fail, review } from "./finding.ts";
import { handInNotes } from "./hand-in.ts";
import { placeAnswers } from "./placing.ts";
import { type CriterionResult, type Report, totals } from "./report.ts";
import type { Answer, Assignment, Question } from "./rubric.ts";
import { decided, markCriterion, markQuestion } from "./scoring.ts";
import { parseSubmission, Workspace } from "./workspace.ts";

/** Marks any number of submissions, several at a time if asked. Close it when done. */
export class Marker {
  private constructor(
    private readonly compiler: Compiler,
    private readonly sandbox: Sandbox,
  ) {}

  /** `sandbox` is true for every layer that works here, false for none, or the layers to try around the allow-list. */
  static async start({ sandbox }: { sandbox: boolean | Layer[] }): Promise<Marker> {
    const jdk = findJdk();
    const harness = await compiledHarness(jdk);
    const compiler = new Compiler(jdk, harness);
    try {
      return new Marker(compiler, await Sandbox.open(jdk, harness, sandbox));
    } catch (error) {
      compiler.close();
      throw error;
    }
  }

  async mark(submission: Submission, assignment: Assignment): Promise<Report> {
    const runner = new Runner(this.sandbox);
    try {
      const workspace = new Workspace(assignment, await parseSubmission(submission), this.compiler, runner);
      const { criteria, answeredBy, notes } = await markWorkspace(workspace);
      notes.push(...handInNotes(submission, assignment));
      const heading = { assignment: assignment.id, title: assignment.title, student: submission.name };
      return { ...heading, ...totals(criteria), criteria, answeredBy, notes };
    } finally {
      runner.close();
    }
  }

  close(): void {
    this.compiler.close();
    this.sandbox.close();
  }
}

async function markWorkspace(workspace: Workspace): Promise<Pick<Report, "criteria" | "answeredBy" | "notes">> {
  const { placed, leftOver } = await placeAnswers(workspace);
  const criteria: CriterionResult[] = [];
  const answers: Answer[] = [];
  const answeredBy: Report["answeredBy"] = {};

  for (const question of workspace.assignment.questions) {
    const candidates = placed.get(question);
    if (!candidates) {
      const finding = question.whenMissing(workspace, leftOver);
      criteria.push(...question.criteria.map((criterion) => decided(criterion, finding)));
      continue;
    }
    const { answer, results } = await markBest(question, candidates, criteria);
    criteria.push(...results);
    answers.push(answer);
    answeredBy[question.id] = answer.source.path;
  }

  const noAnswer = (leftOver.length > 0 ? review : fail)("No answer to any question was found.");
  for (const criterion of workspace.assignment.criteria ?? []) {
    criteria.push(
      answers.length > 0 ? await markCriterion(criterion, answers, criteria) : decided(criterion, noAnswer),
    );
  }

  const notes = answers.flatMap((answer) => [...answer.notes]);
  const unused = leftOver.filter((program) => !answers.some((answer) => answer.sources.includes(program)));
  if (unused.length > 0) notes.push(`Not marked: ${unused.map((source) => source.path).join(", ")}.`);
  return { criteria, answeredBy, notes };
}

/** A student who left two attempts at a question gets the better one marked. */
async function markBest(question: Question, candidates: Answer[], earlier: CriterionResult[]) {
  const marked = [];
  for (const answer of candidates) {
    const results = await markQuestion(question, answer, earlier);
    const { points, undecided } = totals(results);
    marked.push({ answer, results, merit: points + undecided / 2 });
  }
  const best = marked.reduce((one, other) => (other.merit > one.merit ? other : one));
  if (marked.length > 1) {
    best.answer.notes.add(
      `${question.title} has ${marked.length} attempts. The best was marked, in ${best.answer.source.path}.`,
    );
  }
  return best;
}
