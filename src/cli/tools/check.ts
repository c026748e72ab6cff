import { setFlagsFromString } from "node:v8";
import { forStudents } from "../../marking/report.ts";
import { reportAsText } from "../../reports/terminal.ts";
import { openSubmission } from "../../submissions/submission.ts";
import { chooseAssignment } from "../assignment.ts";
import { withMarker } from "../marker.ts";
import { paint } from "../output.ts";

interface Options {
  assignment?: string;
  json?: boolean;
  showHidden?: boolean;
  sandbox: boolean;
}

export async function check(paths: string[], options: Options): Promise<void> {
  // V8 would spend longer optimising the Java parser than parsing one submission takes.
  setFlagsFromString("--liftoff-only");
  const submission = await openSubmission(paths);
  const whole = await withMarker(options.sandbox, async (marker) => {
    const { assignment } = await chooseAssignment(options.assignment, [submission], marker);
    return (await marker()).mark(submission, assignment);
  });
  const report = options.showHidden ? whole : forStudents(whole);
  process.stdout.write(options.json ? `${JSON.stringify(report)}\n` : reportAsText(report, paint));
  if (report.criteria.some(({ verdict }) => verdict === "fail")) process.exitCode = 1;
}
