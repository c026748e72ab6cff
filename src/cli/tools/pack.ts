import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Failure } from "../../failure.ts";
import { packingWarnings, zipNameFor } from "../../marking/hand-in.ts";
import { fileName } from "../../submissions/entry.ts";
import { openSubmission } from "../../submissions/submission.ts";
import { makeZip } from "../../submissions/zip.ts";
import { count, quote } from "../../text.ts";
import { chooseAssignment } from "../assignment.ts";
import { withMarker } from "../marker.ts";
import { writeNewFile } from "../new-file.ts";
import { warn, write } from "../output.ts";

interface Options {
  student: string;
  assignment?: string;
  out: string;
  force?: boolean;
}

export async function pack(paths: string[], options: Options): Promise<void> {
  const student = options.student.trim();
  if (!/^[a-z\d]{1,20}$/i.test(student)) throw new Failure(`${quote(student)} is not a student ID, such as 123456.`);
  // The zip of an earlier run would bring back files that have since been deleted.
  const submission = await openSubmission(paths, (path) => path.endsWith(`_${student}.zip`));
  const { assignment } = await withMarker(true, (marker) => chooseAssignment(options.assignment, [submission], marker));

  // The files go in without their folders, unless two share a name.
  const flat = submission.files.map(({ path, bytes }) => ({ path: fileName(path), bytes }));
  const files = new Set(flat.map(({ path }) => path.toLowerCase())).size === flat.length ? flat : submission.files;
  const zip = await makeZip(files);
  const target = join(options.out, zipNameFor(assignment, student));
  await mkdir(options.out, { recursive: true });
  await writeNewFile(target, zip, options.force);

  write(`Wrote ${target} with ${count(files.length, "file")}: ${files.map(({ path }) => path).join(", ")}\n`);
  const warnings = await packingWarnings(submission, assignment);
  // A report beside whole work is no news.
  if (warnings.length > 0) warnings.push(...(submission.unread ?? []).map(({ why }) => why));
  for (const warning of warnings) warn(`warning: ${warning}`);
}
