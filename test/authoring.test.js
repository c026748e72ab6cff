// Assignments written outside the package: the guide's, the examples, and mistaken ones.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answerkey, inProject } from "./support/command.js";
import { readFolder, scratch, writeFolder } from "./support/files.js";

const GUIDE = readFileSync(inProject("docs/authoring.md"), "utf8");
const blocks = (language) =>
  Array.from(GUIDE.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, code]) => code).join("\n");
const LEAP = { definition: blocks("ts"), java: blocks("java") };

function example(name) {
  const definition = readFileSync(inProject(`examples/${name}/assignment.ts`), "utf8");
  return { definition, java: Object.values(readFolder(inProject(`examples/${name}/solution`)))[0] };
}

function check({ definition, java }) {
  const cwd = writeFolder(scratch(), { "course/assignment.ts": definition, "work/Answer.java": java });
  return answerkey(["check", "work", "--assignment", "course/assignment.ts", "--json"], { cwd });
}

describe.each([
  [
    "the guide",
    LEAP,
    5,
    [
      ["isLeap.centuries", " || year % 400 == 0", ""],
      ["years.result", "is not a leap", "is a leap"],
    ],
  ],
  [
    "quiz-scores",
    example("quiz-scores"),
    5,
    [
      ["scores.average", "(double) sum", "sum"],
      ["scores.highest", "Math.max(highest, score)", "score"],
      ["standing.bands", ">= 80", "> 80"],
    ],
  ],
  [
    "bank-account",
    example("bank-account"),
    6,
    [
      ["account.deposit", "amount <= 0", "amount < 0"],
      ["account.withdraw", "amount > balance", "amount >= balance"],
    ],
  ],
])("%s", (_, work, max, faults) => {
  test("the solution earns full marks", async () => {
    expect(JSON.parse((await check(work)).stdout)).toMatchObject({ points: max, max });
  });

  test.each(faults)("a fault loses %s alone", async (id, from, to) => {
    const { criteria } = JSON.parse((await check({ ...work, java: work.java.replace(from, to) })).stdout);
    expect(criteria.filter(({ verdict }) => verdict !== "pass")).toMatchObject([{ id, verdict: "fail" }]);
  });
});

test.each([
  ["points: 2", 'points: "2"', /questions\[0\].criteria\[2\]: "points" must be a number above 0/],
  ["samples:", "sample:", /consoleQuestion has no field "sample"/],
  ["reference: isLeap,", "", /returns: "reference" is missing/],
  ['id: "years.if"', 'id: "years.input"', /"id" is "years.input", which is taken/],
  ['uses("if")', 'uses("goto")', /"goto" is none of if, switch/],
  ["number(isLeap(year) ? 366 : 365)", "365", /"It gives the number of days".*"expect" must give a fact/],
  ["366 : 365)", "366 : 365, { tolerance: 1 })", /number has no field "tolerance"/],
  ['whether } from "answerkey/marking"', 'whether } from "answerkey"', /"takesInput".*"answerkey\/marking"/],
  ["export default", "", /must end with: export default/],
  ["const years =", "const years = =", /assignment.ts.*Unexpected token/],
])("a mistake in %j is named", async (from, to, message) => {
  const result = await check({ ...LEAP, definition: LEAP.definition.replace(from, to) });
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("samples with one answer cost the student nothing", async () => {
  const definition = LEAP.definition.replace("[2024, 2023]", "[2022, 2023]").replace(/whether\(isLeap.*\)/, "[]");
  const { criteria } = JSON.parse((await check({ ...LEAP, definition })).stdout);
  expect(criteria[2].verdict).toBe("pass");
});

test("new overwrites nothing", async () => {
  const cwd = writeFolder(scratch(), { "demo/assignment.ts": "mine" });
  expect(await answerkey(["new", "demo"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/there already/),
  });
  expect(readFolder(`${cwd}/demo`)).toEqual({ "assignment.ts": "mine" });
});
