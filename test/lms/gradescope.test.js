import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gradescopeResults } from "../../src/reports/gradescope-results.ts";
import { listZip } from "../../src/submissions/zip.ts";
import { answerkey, HABITS, run } from "../support/command.js";
import { scratch, writeFolder } from "../support/files.js";
import { marked } from "../support/results.js";

/** Lays an autograder out as the service does: the zip in source/, and a copy of run_autograder beside that. */
async function deploy(assignment) {
  const root = scratch();
  const zip = join(scratch(), "autograder.zip");
  expect(await answerkey(["gradescope", "--assignment", assignment, "--out", zip])).toMatchObject({ status: 0 });
  for (const { path, read } of await listZip("autograder.zip", readFileSync(zip), 1000)) {
    writeFolder(join(root, "source"), { [path]: await read() });
  }
  cpSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  const grade = async () => {
    expect(await run("bash", [join(root, "run_autograder")], { cwd: root })).toMatchObject({ status: 0, stderr: "" });
    return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
  };
  return { root, submission: join(root, "submission"), grade };
}

test("run_autograder gives the marks that check gives, and 0 with the reason to what has no Java", async () => {
  const { root, submission, grade } = await deploy("comp248-2019-a2");
  expect((await run("bash", ["-n", join(root, "source/setup.sh")])).status).toBe(0);

  writeFolder(submission, { "A.class": "" });
  expect(await grade()).toEqual({
    score: 0,
    output: expect.stringContaining(".class"),
    output_format: "text",
    tests: [],
  });

  cpSync(join(HABITS, "three-characters-accepted"), submission, { recursive: true });
  const [results, check] = await Promise.all([grade(), answerkey(["check", "--json", submission])]);
  const report = JSON.parse(check.stdout);
  expect(results.score).toBe(report.points);
  expect(results.tests.map(({ score }) => score)).toEqual(report.criteria.map(({ points }) => points));
  expect(results.tests.filter(({ status }) => status === "failed")).toMatchObject([
    { output: expect.stringContaining("input  "), output_format: "text", visibility: "visible" },
  ]);
});

test("an instructor's assignment travels in the zip, even through a link, with what it imports, and nothing else of its folder", async () => {
  const folder = writeFolder(scratch(), {
    "solution/Twice.java": "",
    "rules/twice.ts": "export const twice = (typed: string) => 2 * Number(typed);",
    "it's mine.ts": `
      import { answers, consoleQuestion, defineAssignment, number } from "answerkey/marking";
      import { twice } from "./rules/twice.ts";
      const inputs = ["3", "10", "21"];
      const check = answers({ label: "Doubles", hint: "Double it.", inputs, expect: (typed) => [number(twice(typed))] });
      const question = consoleQuestion({
        id: "twice", title: "Twice", clues: [/nextInt/], samples: inputs,
        recognise: (reply, typed) => reply.says(String(twice(typed))),
        criteria: [{ id: "twice.result", title: "Result", points: 3, checks: [check] }],
      });
      export default defineAssignment({ id: "twice", title: "Twice", zipPrefix: "a1", questions: [question] });`,
  });
  const link = join(scratch(), "link");
  symlinkSync(folder, link);
  const { root, submission, grade } = await deploy(join(link, "it's mine.ts"));
  rmSync(folder, { recursive: true });
  const main = "System.out.println(2 * new java.util.Scanner(System.in).nextInt());";
  writeFolder(submission, { "A.java": `class A { public static void main(String[] args) { ${main} } }` });
  expect(await grade()).toMatchObject({
    score: 3,
    tests: [{ name: expect.stringMatching(/: Result$/), status: "passed" }],
  });
  expect(readdirSync(join(root, "source/assignment"))).toEqual(["it's mine.ts", "rules"]);
});

test("a review is neither a zero nor a pass, unless it is given the benefit of the doubt", () => {
  const report = marked("Ana", "", { "uno.switch": "review" });
  const open = gradescopeResults(report, false);
  expect(open).toMatchObject({ score: 8, output: expect.stringMatching(/not final.*2 more points/) });
  expect(open.tests[1]).toEqual({
    name: "uno.switch: Title of uno.switch (2 points for a person to decide)",
    output: "unsure: Check of uno.switch\n  problem   Unclear.",
    output_format: "text",
    visibility: "visible",
  });
  expect(gradescopeResults(report, true)).toMatchObject({ score: 10, tests: [{}, { score: 2, status: "passed" }, {}] });
});

test("a hidden criterion shows no case, and a skipped check is no fault", () => {
  const report = marked("Ana", "", { "uno.case": "fail", "uno.switch": "fail" }, { evidence: { input: "secret" } });
  report.criteria[0].hidden = true;
  report.criteria[1].checks = [{ label: "Later", verdict: "skipped", evidence: { problem: "Blocked." } }];
  expect(gradescopeResults(report, false).tests.slice(0, 2)).toMatchObject([
    { status: "failed", output: "its cases are hidden" },
    { output: "not tried, because of another fault: Later" },
  ]);
});

test("a file that is there is not replaced unasked", async () => {
  const cwd = writeFolder(scratch(), { "autograder.zip": "mine" });
  const { status, stderr } = await answerkey(["gradescope", "--assignment", "cse110-a7"], { cwd });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("--force") });
  expect(readFileSync(join(cwd, "autograder.zip"), "utf8")).toBe("mine");
});
