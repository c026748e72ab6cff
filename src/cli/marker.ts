import { constants } from "node:os";
import { findJdk } from "../java/jdk.ts";
import { Marker } from "../marking/marker.ts";
import type { Report } from "../marking/report.ts";
import type { Assignment } from "../marking/rubric.ts";
import type { Submission } from "../submissions/submission.ts";

/** A signal would end the process at once. An exit first stops the JVMs and removes a half-built harness. */
function exitOn(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

export function startMarker(sandbox: boolean): Promise<Marker> {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, exitOn);
  return Marker.start({ sandbox });
}

export async function markAlone(submission: Submission, assignment: Assignment, sandbox: boolean): Promise<Report> {
  const marker = await startMarker(sandbox);
  return marker.mark(submission, assignment).finally(() => marker.close());
}

/** A run that has nothing new to mark needs no JDK. */
export function javaVersion(): number | undefined {
  try {
    return findJdk().version;
  } catch {
    return undefined;
  }
}
