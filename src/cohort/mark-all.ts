import { availableParallelism } from "node:os";
import pMap from "p-map";
import { digest } from "../digest.ts";
import { explain } from "../failure.ts";
import type { Marker } from "../marking/marker.ts";
import { type Report, roundPoints } from "../marking/report.ts";
import type { Assignment } from "../marking/rubric.ts";
import { parseSubmission } from "../marking/running/workspace.ts";
import { FORMAT, isMarked, type Result } from "../results/result.ts";
import { type Fingerprints, fingerprintsOf } from "../similarity/fingerprints.ts";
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

interface Stored {
  /** Changes with the rubric, the marker and the submission. */
  key: string;
  java?: number;
  report: Report;
  fingerprints: Fingerprints;
}

/** Marks on every core. Each report is stored at once, and Java starts only if some submission has none. */
export async function markAll(handIns: HandIn[], plan: MarkingPlan) {
  const { assignment, java, out } = plan;
  const heading = { format: FORMAT, assignment: assignment.id, title: assignment.title } as const;
  const fingerprints = new Map<string, Fingerprints>();
  let marker: Promise<Marker> | undefined;
  let reused = 0;

  async function markOne({ id, name, late, attempts, formerId, open }: HandIn): Promise<Result> {
    const listing = { ...heading, student: name, id, late, formerId };
    const unmarked = (problem: string): Result => ({
      ...listing,
      points: null,
      max: maxOf(assignment),
      criteria: [],
      problem,
    });
    const remarks = attempts ? [`The last of ${attempts.count} attempts counts: the one of ${attempts.last}.`] : [];

    const submission = await open().catch(explain);
    if (typeof submission === "string") return unmarked([submission, ...remarks].join(" "));
    const code = digest(submission.files.flatMap(({ path, bytes }) => [path, bytes]));
    const stored = await reportOn(
      submission,
      id,
      digest([plan.fingerprint, code, JSON.stringify({ ...submission, files: [] })]),
    );
    if (typeof stored === "string") return unmarked(`The marker failed, and tries again on the next run: ${stored}`);

    const { report } = stored;
    const result = { ...listing, version: `v1-${code.slice(0, 10)}`, ...report, notes: [...remarks, ...report.notes] };
    fingerprints.set(id, stored.fingerprints);
    // Written now, so that no student's code stays in memory.
    storeSources(out, result, submission);
    return result;
  }

  /** Gives the cause where the marker fails. */
  async function reportOn(submission: Submission, id: string, key: string): Promise<Stored | string> {
    const old = plan.fresh ? undefined : out.recall<Stored>(`reports/${id}`);
    // Another JDK may compile what the last one could not.
    if (old?.key === key && (java === undefined || old.java === java)) {
      reused++;
      return old;
    }
    // Without Java nobody can be marked, so that failure ends the run.
    marker ??= plan.startMarker();
    const stored = await markWith(await marker, submission).then((made) => ({ key, java, ...made }), explain);
    if (typeof stored !== "string") out.remember(`reports/${id}`, stored);
    return stored;
  }

  async function markWith(marker: Marker, submission: Submission) {
    const sources = await parseSubmission(submission);
    return { report: await marker.mark(submission, assignment, sources), fingerprints: fingerprintsOf(sources) };
  }

  try {
    const results = await pMap(handIns, (handIn) => markOne(handIn).finally(plan.onProgress), {
      // One more than the cores, since each submission spends some of its time waiting for the compiler.
      concurrency: availableParallelism() + 1,
    });
    const marked = results.filter(isMarked);
    return {
      results,
      fingerprints: marked.map(({ id }) => ({ id, fingerprints: fingerprints.get(id) ?? [] })),
      reused,
    };
  } finally {
    (await marker?.catch(() => undefined))?.close();
  }
}

function maxOf({ questions, criteria = [] }: Assignment): number {
  const all = [...questions.flatMap((question) => question.criteria), ...criteria];
  return roundPoints(all.reduce((sum, { points }) => sum + points, 0));
}
