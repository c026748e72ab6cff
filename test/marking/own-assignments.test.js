// The marking API on assignments that are unlike the three built in.
import { expect, test } from "vitest";
import {
  answers,
  classQuestion,
  consoleQuestion,
  criterion,
  defineAssignment,
  methodQuestion,
  number,
  styleCriteria,
} from "../../src/marking/index.ts";
import { answerkey } from "../support/command.js";
import { scratch, writeFolder } from "../support/files.js";
import { lost, mark } from "../support/marking.js";

const main = (body) =>
  `class S { public static void main(String[] args) { var in = new java.util.Scanner(System.in); ${body} } }`;
const criteria = (inputs, expected) => [
  criterion("result", "Result", 1, [answers({ label: "Result", inputs, expect: expected })]),
];
const work = (question, java, more) => ({
  assignment: defineAssignment({ id: "own", title: "Own", questions: [question], ...more }),
  files: { "S.java": java },
});
const program = (definition) => consoleQuestion({ id: "q", title: "Q", ...definition });
const sumOf = (list) => number(list.reduce((sum, each) => sum + each));

test.each([
  [
    "takes no input",
    program({ samples: [0], type: () => [], criteria: criteria([0], () => number(5050)) }),
    (slip) => main(`System.out.println("The sum is " + (5050 + ${slip}));`),
  ],
  [
    "reads to the end of input",
    program({
      samples: [[3, 4]],
      type: (list) => list,
      criteria: criteria(
        [
          [3, 4],
          [10, 20, 31],
        ],
        sumOf,
      ),
    }),
    (slip) => main(`int sum = ${slip}; while (in.hasNextInt()) sum += in.nextInt(); System.out.println(sum);`),
  ],
  [
    "takes arguments",
    program({
      samples: [[3, 4]],
      type: () => [],
      setting: (list) => ({ args: list.map(String) }),
      criteria: criteria(
        [
          [3, 4],
          [9, 9],
        ],
        sumOf,
      ),
    }),
    (slip) => main(`System.out.println(${slip} + Integer.parseInt(args[0]) + Integer.parseInt(args[1]));`),
  ],
  [
    "is tried on samples that all have one answer",
    program({ samples: [-3, 3], criteria: criteria([3, -3, 4], (n) => number(n * n)) }),
    (slip) => main(`int n = in.nextInt(); System.out.println("Square: " + (n * n + ${slip}));`),
  ],
  [
    "is a method that prints",
    methodQuestion({
      id: "m",
      name: "show",
      criteria: criteria(
        [
          [2, 3],
          [4, 5],
        ],
        sumOf,
      ),
    }),
    (slip) =>
      `class S { static void show(int a, int b) { System.out.println(a + " + " + b + " = " + (a + b + ${slip})); } }`,
  ],
  [
    "is a class that prints",
    classQuestion({
      id: "c",
      name: "S",
      methods: ["show"],
      criteria: criteria(
        [
          [[2], ["show"]],
          [[7], ["show"]],
        ],
        ([[n]]) => number(2 * n),
      ),
    }),
    (slip) =>
      `class S { int n; S(int n) { this.n = n; } void show() { System.out.println("Twice: " + (2 * n + ${slip})); } }`,
  ],
])("an answer that %s", async (_, question, java) => {
  expect(lost(await mark(work(question, java(0))))).toEqual({});
  expect(lost(await mark(work(question, java(1))))).toEqual({ result: "fail" });
});

test("an empty main earns nothing for its style", async () => {
  const question = program({ samples: [2], criteria: criteria([2, 3], (n) => number(n * n)) });
  const java = "class S {\n  public static void main(String[] args) {\n  }\n}";
  expect((await mark(work(question, java, { criteria: styleCriteria(1) }))).points).toBe(0);
});

test("an error in expect names its input", async () => {
  const question = program({ samples: [2], criteria: criteria([2, 37], (n) => number(n === 37 ? Number.NaN : n)) });
  await expect(mark(work(question, main("System.out.println(in.nextInt());")))).rejects.toThrow(
    /"Result" is faulty on the input 37/,
  );
});

test("a reference that prints does not spoil the JSON", async () => {
  const definition = `import { answers, consoleQuestion, criterion, defineAssignment, number } from "answerkey/marking";
    console.log("loading");
    const check = answers({ label: "Square", inputs: [2, 3], expect: (n) => (console.log(n), number(n * n)) });
    const question = consoleQuestion({ id: "q", title: "Q", samples: [2], criteria: [criterion("square", "Square", 1, [check])] });
    export default defineAssignment({ id: "own", title: "Own", questions: [question] });`;
  const cwd = writeFolder(scratch(), {
    "own/assignment.ts": definition,
    "work/S.java": main("int n = in.nextInt(); System.out.println(n * n);"),
  });
  const { stdout, stderr } = await answerkey(["check", "work", "--assignment", "own", "--json"], { cwd });
  expect(JSON.parse(stdout).points).toBe(1);
  expect(stderr).toContain("loading");
});
