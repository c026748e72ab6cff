import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { DIST } from "../assets.ts";
import { BUILT_IN } from "../assignments/index.ts";
import { digest } from "../digest.ts";
import { Failure } from "../failure.ts";
import { detectAssignment } from "../marking/detection.ts";
import type { Marker } from "../marking/marker.ts";
import type { Assignment } from "../marking/rubric.ts";
import type { Key } from "../models/key.ts";
import type { Submission } from "../submissions/submission.ts";
import { quote } from "../text.ts";
import { dataFilesOf } from "./data-files.ts";

export interface ChosenAssignment {
  assignment: Assignment;
  /** The real paths of an instructor's own definition, and then of the files that it uses. Empty for a built-in one. */
  files: string[];
  /** What was learnt from the model solution, if there is one. */
  key?: Key;
  /** Changes whenever the rubric or the marker does. */
  readonly fingerprint: string;
}

const CHOICES = `${BUILT_IN.map(({ id }) => id).join(", ")}, or the path of an assignment.yaml, an assignment.ts or a shared file`;
const DEFINITIONS = ["assignment.yaml", "assignment.yml", "assignment.ts"];

/**
 * The assignment that `--assignment` names, or else the one that the submissions seem to answer.
 * It asks for the `marker` only to run a model solution.
 */
export async function chooseAssignment(
  option: string | undefined,
  submissions: Submission[],
  marker: () => Promise<Marker>,
): Promise<ChosenAssignment> {
  const builtIn = BUILT_IN.find(({ id }) => id === option?.toLowerCase());
  if (builtIn) return chosen(builtIn, []);
  if (option === undefined) {
    const detected = detectAssignment(BUILT_IN, submissions);
    if (detected) return chosen(detected, []);
    throw new Failure(`It is not clear which assignment this is. Give --assignment with ${CHOICES}.`);
  }
  const file = definitionAt(option);
  if (/\.ya?ml$/i.test(file)) {
    const { plan, key, assignment } = await (await import("./model.ts")).learnFrom(file, marker);
    return chosen(assignment, plan.paths, key);
  }
  if (/\.[cm]?[jt]s$/i.test(file)) {
    const { loadDefinition } = await import("../marking/loading.ts");
    const { assignment, files } = await loadDefinition(realpathSync(file), await import("../programs/index.ts"));
    return chosen(assignment, [...new Set([...files, ...dataFilesOf(files)])]);
  }
  const [{ readShared }, { assignmentOf }] = await Promise.all([
    import("../models/share.ts"),
    import("../models/assignment.ts"),
  ]);
  const key = readShared(file, new TextDecoder().decode(readFileSync(file)));
  return chosen(await assignmentOf(key), [realpathSync(file)]);
}

/** The file that defines the assignment at a path, which may be its folder. */
export function definitionAt(path: string): string {
  if (BUILT_IN.some(({ id }) => id === path)) throw new Failure(`${path} is built in, and has no model solution.`);
  const [first, second] = DEFINITIONS.map((name) => join(path, name)).filter(existsSync);
  if (second) throw new Failure(`There are both ${first} and ${second}. Name the one that you mean.`);
  if (first) return first;
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? /\.(ya?ml|json|[cm]?[jt]s)$/i.test(path);
  if (!isFile) throw new Failure(`There is no assignment ${quote(path)}. Choose ${CHOICES}.`);
  return path;
}

function chosen(assignment: Assignment, files: string[], key?: Key): ChosenAssignment {
  return {
    assignment,
    files,
    key,
    get fingerprint() {
      const built = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((path) =>
        /\.(c?js|wasm|java|txt)$/.test(path),
      );
      const code = [...built.sort().map((path) => DIST + path), ...files].map((path) => readFileSync(path));
      // The year is an input too: a translator may read the clock.
      return digest([assignment.id, String(new Date().getFullYear()), ...files.map((path) => basename(path)), ...code]);
    },
  };
}
