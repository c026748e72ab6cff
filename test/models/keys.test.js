// The keys that decide which code is run, and what stops a run before any student is marked.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findJdk, toolOf } from "../../src/java/jdk.ts";
import { scratch, writeFolder, zipOf } from "../support/files.js";
import { evidenceOf, lost, mark } from "../support/marking.js";
import { assignmentOf, program } from "../support/models.js";

const DOUBLING = program('System.out.println("Twice that is " + 2 * in.nextInt());');
const SQUARING = program('int n = in.nextInt(); System.out.println("The square is " + n * n);');
const CASES = "cases: [{ input: 3 }, { input: 8 }]";
const yamlWith = (criterion, more = "") => `title: Test\ncriteria:\n  - { id: one, points: 2, ${criterion} }\n${more}`;

test.each([
  ["does not compile", "int n = ;", CASES, /line 1: "solution" cannot be used.*Main.java, line 2/],
  ["crashes", "System.out.println(9 / (in.nextInt() - 8));", CASES, /line 3: .* on "8". It crashes: Arithmetic/],
  ["hangs", "while (in != null) {}", CASES, /line 3: .*endless loop/],
  [
    "lacks a construct",
    "System.out.println(-in.nextInt());",
    `uses: switch, ${CASES}`,
    /line 3: "uses" costs the model/,
  ],
  ["wants more input", "System.out.println(in.nextInt() + in.nextInt());", CASES, /line 3: "input" is too short/],
  ["always says the same", 'in.next(); System.out.println("Hi");', CASES, /line 3: "cases" leaves nothing to look for/],
  ["writes no file", "System.out.println(1);", "cases: [{ writes: a.txt }]", /line 3: "writes" names "a.txt"/],
])("a model that %s stops the run", async (_, code, criterion, message) => {
  const files = { "assignment.yaml": yamlWith(criterion), "solution/Main.java": program(code) };
  await expect(assignmentOf(files)).rejects.toThrow(message);
});

test("each question finds its own program, right or wrong, and `uses` reads that program alone", async () => {
  const assignment = await assignmentOf({
    "assignment.yaml": `title: Lab
comments: 0.5
questions:
  - { title: Doubling, solution: A.java, criteria: [{ id: twice, points: 1, ${CASES} }] }
  - title: Squaring
    solution: B.java
    criteria:
      - { id: square, points: 1, ${CASES} }
      - { id: loop, points: 1, uses: [loop] }
      - { id: design, points: 1, manual: true }`,
    "A.java": DOUBLING,
    "B.java": SQUARING.replace("int n =", "for (; in == null; ) {} int n ="),
  });
  const adding = program(
    "int sum = 0, n = in.nextInt(); for (int i = 0; i < 2; i++) sum += n; System.out.print(sum);",
    "Y",
  );
  const marked = async (other) => lost(await mark({ assignment, files: { "X.java": other, "Y.java": adding } }));
  expect(await marked(SQUARING)).toMatchObject({ loop: "fail", design: "review", "comments.program": "fail" });
  expect(Object.keys(await marked(SQUARING))).not.toContain("square");
  expect(await marked(SQUARING.replace("n * n", "n * "))).toMatchObject({ square: "fail" });
  expect(Object.keys(await marked(SQUARING.replace("n * n", "n * 9")))).not.toContain("twice");
});

describe("provided code", () => {
  const RATE = "public class Rate { public static int get() { return 7; } }";
  const USING = program("System.out.println(Rate.get() * in.nextInt());");

  async function jarOf(source) {
    const folder = writeFolder(scratch(), { "Rate.java": source });
    execFileSync(toolOf(findJdk().home, "javac"), ["Rate.java"], { cwd: folder });
    return zipOf({ "Rate.class": readFileSync(`${folder}/Rate.class`) });
  }

  test.each(["Rate.java", "rate.jar"])("in %s replaces a student's own copy", async (name) => {
    const assignment = await assignmentOf({
      "assignment.yaml": yamlWith(CASES, `provided: [${name}]`),
      "solution/Main.java": USING,
      [name]: name.endsWith(".jar") ? await jarOf(RATE) : RATE,
    });
    const marked = async (files) => lost(await mark({ assignment, files }));
    expect(await marked({ "Main.java": USING })).toEqual({});
    expect(await marked({ "Main.java": USING, "Rate.java": RATE.replace("7", "1") })).toEqual({});
    expect(await marked({ "Main.java": USING.replace("() *", "() +") })).toEqual({ one: "fail" });
  });

  test("follows a student's files into their package", async () => {
    const yaml = yamlWith(CASES, "provided: [Rate.java]");
    const assignment = await assignmentOf({ "assignment.yaml": yaml, "Rate.java": RATE, "solution/Main.java": USING });
    const files = { "Main.java": `package lab; ${USING}` };
    expect(lost(await mark({ assignment, files }))).toEqual({});
    expect(lost(await mark({ assignment, files: { ...files, "Rate.java": `package lab; ${RATE}` } }))).toEqual({});
  });

  test("may be the driver of the students' classes", async () => {
    const yaml = yamlWith(CASES, "provided: [Main.java]");
    const assignment = await assignmentOf({ "assignment.yaml": yaml, "Main.java": USING, "solution/Rate.java": RATE });
    expect(lost(await mark({ assignment, files: { "Rate.java": RATE } }))).toEqual({});
    expect(lost(await mark({ assignment, files: { "Rate.java": RATE.replace("7", "6") } }))).toEqual({ one: "fail" });
  });
});

test("statements are marked without the student's main, with fresh statics, and fail alone", async () => {
  const counter =
    "class Counter { static int count; static int next() { return ++count; } static int last() { return 9; } }";
  const assignment = await assignmentOf({
    "assignment.yaml": `title: Test
criteria:
  - { id: main, points: 1, ${CASES} }
  - { id: next, points: 1, cases: [{ run: System.out.println(Counter.next()) }, { run: System.out.println(next() * 5) }] }
  - { id: last, points: 1, cases: [{ run: System.out.println(Counter.last()) }] }`,
    "solution/Main.java": DOUBLING,
    "solution/Counter.java": counter,
  });
  const files = { "Main.java": "public class Main { public static void main(String[] a) { int } }" };
  const report = await mark({ assignment, files: { ...files, "Counter.java": counter.replace("last", "final1") } });
  expect(lost(report)).toEqual({ main: "fail", last: "fail" });
  expect(evidenceOf(report, "last").problem).toMatch(
    /^The case does not compile with these classes: cannot find symbol/,
  );
});

test("long input is shortened in a report", async () => {
  const yaml = yamlWith(`cases: [{ input: ${"a".repeat(50_000)} }, { input: ${"b".repeat(40_000)} }]`);
  const model = program("System.out.println(in.next().length());");
  const assignment = await assignmentOf({ "assignment.yaml": yaml, "solution/Main.java": model });
  const report = await mark({ assignment, files: { "Main.java": model.replace("length()", "length() + 1") } });
  expect(lost(report)).toEqual({ one: "fail" });
  expect(JSON.stringify(report).length).toBeLessThan(5000);
});
