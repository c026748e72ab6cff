import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const COMMAND = inProject("dist/answerkey.cjs");
export const HABITS = inProject("test/fixtures/submissions/habits/comp248-2019-a2");

export function run(file, args, options) {
  return new Promise((resolve) => {
    execFile(file, args, options, (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }));
  });
}

export const answerkey = (args, options) => run(process.execPath, [COMMAND, ...args], options);
