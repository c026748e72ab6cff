import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { DIST } from "../assets.ts";
import { BUILT_IN } from "../assignments/index.ts";
import { digest } from "../digest.ts";
import { Failure } from "../failure.ts";
import { harnessFiles } from "../java/harness.ts";
import { detectAssignment } from "../marking/detection.ts";
import type { Assignment } from "../marking/rubric.ts";
import type { Submission } from "../submissions/submission.ts";
import { quote } from "../text.ts";

export interface ChosenAssignment {
  assignment: Assignment;
  /** The absolute paths of an instructor's own definition, and then of what it imports. Empty for a built-in one. */
  files: string[];
  /** Changes whenever the rubric or the marker does. */
  readonly fingerprint: string;
}

const CHOICES = `${BUILT_IN.map(({ id }) => id).join(", ")}, or the path of an assignment.ts`;

/** The assignment that `--assignment` names, or else the one that the submissions seem to answer. */
export async function chooseAssignment(
  option: string | undefined,
  submissions: Submission[],
): Promise<ChosenAssignment> {
  const builtIn = BUILT_IN.find(({ id }) => id === option?.toLowerCase());
  if (builtIn) return chosen(builtIn, []);
  if (option === undefined) {
    const detected = detectAssignment(BUILT_IN, submissions);
    if (detected) return chosen(detected, []);
    throw new Failure(`It is not clear which assignment this is. Give --assignment with ${CHOICES}.`);
  }
  const isFile = /\.[cm]?[jt]s$/i.test(option);
  const file = isFile ? resolve(option) : resolve(option, "assignment.ts");
  if (!isFile && !existsSync(file)) throw new Failure(`There is no assignment ${quote(option)}. Choose ${CHOICES}.`);
  const { loadDefinition } = await import("../marking/loading.ts");
  const { assignment, files } = await loadDefinition(file, await import("../programs/index.ts"));
  return chosen(assignment, files);
}

function chosen(assignment: Assignment, files: string[]): ChosenAssignment {
  return {
    assignment,
    files,
    get fingerprint() {
      const scripts = readdirSync(DIST).flatMap((name) => (name.endsWith(".js") ? DIST + name : []));
      const harness = harnessFiles();
      // The year is an input too: a translator may read the clock.
      const code = [...scripts, ...harness, ...files].map((path) => readFileSync(path));
      return digest([assignment.id, String(new Date().getFullYear()), ...code]);
    },
  };
}
