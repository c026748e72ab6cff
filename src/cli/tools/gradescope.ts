import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Failure } from "../../failure.ts";
import { autograderZip } from "../../lms/gradescope-zip.ts";
import type { Marker } from "../../marking/marker.ts";
import { keyText } from "../../models/share.ts";
import { gradescopeResults, unmarkedResults } from "../../reports/gradescope-results.ts";
import { openSubmission } from "../../submissions/submission.ts";
import { chooseAssignment } from "../assignment.ts";
import { withMarker } from "../marker.ts";
import { writeNewFile } from "../new-file.ts";
import { write } from "../output.ts";

interface Options {
  assignment: string;
  review?: "pass";
}

export async function gradescope(options: Options & { out: string; force?: boolean }): Promise<void> {
  const { assignment, files, key } = await withMarker(true, (marker) =>
    chooseAssignment(options.assignment, [], marker),
  );
  // What was learnt from a model goes in its place, so that it runs once and its code stays at home.
  const zip = await autograderZip(assignment.id, key ? { keyFile: keyText(key) } : files, options.review === "pass");
  await writeNewFile(options.out, zip, options.force);
  write(`Wrote ${options.out}, the autograder for ${assignment.title}. Upload it under Configure Autograder.\n`);
}

/** What `run_autograder` runs. A fault of the marker writes no results, so Gradescope shows an error and no mark. */
export async function autograde(root: string, options: Options): Promise<void> {
  const results = await withMarker(true, (marker) => resultsOf(join(root, "submission"), options, marker));
  await mkdir(join(root, "results"), { recursive: true });
  await writeFile(join(root, "results", "results.json"), JSON.stringify(results, null, 2));
}

async function resultsOf(folder: string, options: Options, marker: () => Promise<Marker>) {
  const { assignment } = await chooseAssignment(options.assignment, [], marker);
  const submission = await openSubmission([folder]).catch((error) => {
    if (error instanceof Failure) return error;
    throw error;
  });
  if (submission instanceof Failure) return unmarkedResults(submission.message);
  return gradescopeResults(await (await marker()).mark(submission, assignment), options.review === "pass");
}
