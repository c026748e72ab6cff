import { Console } from "node:console";
import { statSync } from "node:fs";
import { createJiti } from "jiti/static";
import { explain, Failure } from "../failure.ts";
import { defineAssignment } from "./definition.ts";
import * as marking from "./index.ts";
import type { Assignment } from "./rubric.ts";

/** Runs an instructor's definition, which needs nothing installed beside it. `files` are it and what it imports. */
export async function loadDefinition(
  file: string,
  library: object,
): Promise<{ assignment: Assignment; files: string[] }> {
  statSync(file);
  // What a definition prints, now or while it marks, must not mix with a report on standard output.
  globalThis.console = new Console(process.stderr);
  const virtualModules = { "answerkey/marking": marking, answerkey: library };
  const jiti = createJiti(file, { virtualModules, fsCache: false, tryNative: false });
  const before = new Set(Object.keys(jiti.cache));
  try {
    const module = await jiti.import<{ default?: Assignment }>(file);
    if (!module.default?.questions) throw new Failure("it must end with: export default defineAssignment({ ... })");
    const imported = Object.keys(jiti.cache).filter((path) => !before.has(path) && !path.includes("node_modules"));
    return { assignment: defineAssignment(module.default), files: [...new Set([file, ...imported])] };
  } catch (error) {
    const problem = explain(error).replace(
      /^\(0 , _\w+\.(\w+)\) is not a function/,
      'what it imports "$1" from has no such function. The marking API is in "answerkey/marking".',
    );
    throw new Failure(`${file}: ${problem.split("\n").slice(0, 2).join(" ")}`);
  }
}
