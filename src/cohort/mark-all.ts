import { availableParallelism } from "node:os";
import pMap from "p-map";
import { digest } from "../digest.ts";
import { explain } from "../failure.ts";
import type { Marker } from "../marking/marker.ts";
import type { Report } from "../marking/report.ts";
import type { Assignment } from "../marking/rubric.ts";
import { FORMAT, isMarked, type Result } from "../results/result.ts";
import type { Submission } from "../submissions/submission.ts";
import type { HandIn } from "./hand-ins.ts";
import { storeSources } from "./marked-class.ts";
import type { OutFolder } from "./out-folder.ts";

const SAMPLE_SIZE = 15;

export interface MarkingPlan {
  assignment: Assignment;
  /** Changes with the rubric and with the marker. */
  fingerprint: string;
  /** The JDK's version, if there is one. */
  java: number | undefined;
  startMarker(): Promise<Marker>;
  /** Whether to mark again what an earlier run has marked. */
  fresh: boolean;
  out: OutFolder;
  onProgress(): void;
}

/** A few of the submissions that open: enough to tell which assignment the class answers. */
export async function sampleOf(handIns: HandIn[]): Promise<Submission[]> {
  const sample: Submission[] = [];
  for (const handIn of handIns) {
    const submission = await handIn.open().catch(() => undefined);
    if (submission && sample.push(submission) === SAMPLE_SIZE) break;
  }
  return sample;
}

/** Marks on every core. Each report is stored at once, and Java starts only if some submission has none. */
export async function markAll(handIns: HandIn[], plan: MarkingPlan): Promise<{ results: Result[]; reused: number }> {
  const { assignment, java, out } = plan;
  let marker: Promise<Marker> | undefined;
  let reused = 0;

  async function markOne({ id, name, late, open }: HandIn): Promise<Result> {
    const listing = {
      format: FORMAT,
      assignment: assignment.id,
      title: assignment.title,
      student: name,
      id,
      late,
    } as const;
    const unmarked = (problem: string): Result => ({ ...listing, points: null, max: null, criteria: [], problem });

    const submission = await open().catch(explain);
    if (typeof submission === "string") return unmarked(submission);
    const code = digest(submission.files.flatMap(({ path, bytes }) => [path, bytes]));
    const marked = (report: Report): Result => {
      const result = { ...listing, version: `v${FORMAT}-${code.slice(0, 10)}`, ...report };
      // Written now, so that no student's code stays in memory.
      storeSources(out, result, submission);
      return result;
    };

    const key = digest([plan.fingerprint, code, JSON.stringify({ ...submission, files: [] })]);
    const stored = plan.fresh ? undefined : out.recall<{ key: string; java?: number; report: Report }>(`reports/${id}`);
    // Another JDK may compile what the last one could not.
    if (stored?.key === key && (java === undefined || stored.java === java)) {
      reused++;
      return marked(stored.report);
    }

    // Without Java nobody can be marked, so that failure ends the run.
    marker ??= plan.startMarker();
    const report = await (await marker).mark(submission, assignment).catch(explain);
    if (typeof report === "string") return unmarked(`The marker failed, and tries again on the next run: ${report}`);
    out.remember(`reports/${id}`, { key, java, report });
    return marked(report);
  }

  try {
    const results = await pMap(handIns, (handIn) => markOne(handIn).finally(plan.onProgress), {
      // One more than the cores, since each submission spends some of its time waiting for the compiler.
      concurrency: availableParallelism() + 1,
    });
    const max = results.find(isMarked)?.max ?? null;
    return { results: results.map((result) => (isMarked(result) ? result : { ...result, max })), reused };
  } finally {
    (await marker?.catch(() => undefined))?.close();
  }
}
