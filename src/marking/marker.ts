import { Compiler } from "../java/compiler.ts";
import { compiledHarness } from "../java/harness.ts";
import { findJdk } from "../java/jdk.ts";
import { Runner } from "../java/runner.ts";
import { type Layer, Sandbox } from "../java/sandbox.ts";
import type { Source } from "../java/source.ts";
import type { Submission } from "../submissions/submission.ts";
import { handInNotes } from "./hand-in.ts";
import { markWorkspace } from "./mark-workspace.ts";
import { type Report, totals } from "./report.ts";
import type { Assignment } from "./rubric.ts";
import { withProvidedMoved } from "./running/provided.ts";
import { parseSubmission, Workspace } from "./running/workspace.ts";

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

  /** `parsed` spares a second parse to a caller that has the submission's sources already. */
  async mark(submission: Submission, assignment: Assignment, parsed?: Source[]): Promise<Report> {
    return this.withWorkspace(parsed ?? (await parseSubmission(submission)), assignment, async (workspace) => {
      const { criteria, answeredBy, notes } = await markWorkspace(workspace, submission.unread ?? []);
      notes.push(...handInNotes(submission, assignment));
      const heading = { assignment: assignment.id, title: assignment.title, student: submission.name };
      return { ...heading, ...totals(criteria), criteria, answeredBy, notes };
    });
  }

  /** Lends the means to compile and run these sources, as for a model solution. */
  async withWorkspace<Result>(
    sources: Source[],
    assignment: Assignment,
    work: (workspace: Workspace) => Promise<Result>,
  ): Promise<Result> {
    const runner = new Runner(this.sandbox);
    try {
      return await work(new Workspace(await withProvidedMoved(assignment, sources), sources, this.compiler, runner));
    } finally {
      runner.close();
    }
  }

  close(): void {
    this.compiler.close();
    this.sandbox.close();
  }
}
