// The package as a user gets it: packed, and installed outside the checkout.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "answerkey-package-"));
const run = (command, ...args) => execFileSync(command, args, { cwd: scratch, encoding: "utf8" });

beforeAll(() => {
  // A build would replace dist/ under the other tests. npm 10 runs `prepare` in spite of --ignore-scripts,
  // so it gets a shell that does nothing as well.
  const [{ filename }] = JSON.parse(run("npm", "pack", ROOT, "--json", "--ignore-scripts", "--script-shell=true"));
  writeFileSync(join(scratch, "package.json"), '{ "type": "module" }');
  run("npm", "install", `./${filename}`, "--offline", "--no-audit", "--no-fund", "--loglevel=error");
});
afterAll(() => rmSync(scratch, { recursive: true }));

test("the command runs", () => {
  expect(run("node_modules/.bin/answerkey", "uno", "5r")).toBe("You entered 5r which is Five Red\n");
});

test("the library imports", () => {
  const program = `import { CardList, encodeUbbi } from "answerkey";
    console.log(encodeUbbi("hello"), new CardList(2, { seed: 1 }).getHistory());`;
  expect(run(process.execPath, "--input-type=module", "-e", program)).toBe("hubellubo [5, Q]\n");
});

test("its types accept a right use and refuse a wrong one", () => {
  const program = `import { isRejected, letterFacts, sum13 } from "answerkey";
    const facts = letterFacts("x");
    export const code: number = isRejected(facts) ? 0 : facts.code;
    // @ts-expect-error
    sum13("1,2");`;
  writeFileSync(join(scratch, "use.ts"), program);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(run(process.execPath, tsc, "use.ts", "--noEmit", "--strict", "--module", "nodenext")).toBe("");
});

test("a new assignment gives its solution full marks, and a planted fault loses its criterion", () => {
  const check = ["check", "demo/solution", "--assignment", "demo/assignment.ts"];
  run("node_modules/.bin/answerkey", "new", "demo", "--typescript");
  expect(run("node_modules/.bin/answerkey", ...check)).toContain("7 of 7 points");

  const solution = join(scratch, "demo/solution/Rectangle.java");
  writeFileSync(solution, readFileSync(solution, "utf8").replace("width * height", "width + height"));
  const { stdout } = spawnSync("node_modules/.bin/answerkey", check, { cwd: scratch, encoding: "utf8" });
  expect(stdout.match(/^(fail|review) .*/gm)).toEqual([expect.stringMatching(/^fail.*rectangle.area/)]);
});

test("the types of answerkey/marking accept the starter", () => {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  copyFileSync(join(ROOT, "templates/starter/assignment.ts"), join(scratch, "starter.ts"));
  expect(run(process.execPath, tsc, "starter.ts", "--noEmit", "--strict", "--module", "nodenext")).toBe("");
});
