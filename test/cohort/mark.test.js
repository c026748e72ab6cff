import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { listZip } from "../../src/submissions/zip.ts";
import { answerkey, COMMAND, HABITS, inProject } from "../support/command.js";
import { scratch, writeFolder, zipOf } from "../support/files.js";

const HABIT = ["tidy-banner-lists-colours", "three-characters-accepted"];
const [RIGHT, FAULTY] = HABIT.map((habit) =>
  Object.fromEntries(readdirSync(join(HABITS, habit)).map((file) => [file, readFileSync(join(HABITS, habit, file))])),
);
const [RIGHT_ZIP, FAULTY_ZIP] = await Promise.all([zipOf(RIGHT), zipOf(FAULTY)]);
const NO_JAVA = { PATH: "" };

const prefixed = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [prefix + name, bytes]));

/** A folder to run `mark` in, with its output going to `out`. */
function desk(files) {
  const cwd = writeFolder(scratch(), files);
  const path = (name) => join(cwd, name);
  return {
    path,
    mark: (args, env) => answerkey(["mark", "--out", "out", ...args], { cwd, env }),
    read: (name) => readFileSync(path(`out/${name}`), "utf8"),
    results: () => JSON.parse(readFileSync(path("out/results.json"), "utf8")),
  };
}

describe("from a download to a gradebook", () => {
  let alone;
  beforeAll(async () => {
    const checks = await Promise.all(HABIT.map((habit) => answerkey(["check", "--json", join(HABITS, habit)])));
    alone = checks.map(({ stdout }) => JSON.parse(stdout));
    expect(alone[0].points).toBeGreaterThan(alone[1].points);
  });
  const verdicts = (reports) =>
    reports.map(({ assignment, points, max, criteria }) => ({ assignment, points, max, criteria }));

  test.each(["file/", "file_/", "file_"])("Moodle, with assignsubmission_%s", async (layout) => {
    const worksheet = (one, two) =>
      `\ufeffIdentifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 1,Ana Li,${one},20.00,Old\n` +
      `Participant 2,Ana Li,${two},20.00,\nParticipant 3,Cy,,20.00,\nParticipant 4,Di,,20.00,\n`;
    const { mark, read, results, path } = desk({
      "grades.csv": worksheet("", ""),
      "all.zip": await zipOf({
        [`Ana Li_1_assignsubmission_${layout}a2_11.zip`]: RIGHT_ZIP,
        [`Ana Li_2_assignsubmission_${layout}a2_22.zip`]: FAULTY_ZIP,
        [`Cy_3_assignsubmission_${layout}a2_33.zip`]: RIGHT_ZIP.subarray(0, 99),
      }),
    });
    const { status, stdout, stderr } = await mark(["all.zip", "--gradebook", "grades.csv"]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/Cy \(moodle-3\): a2_33.zip is corrupt.*match no submission:\n {2}Di/s);
    expect(verdicts(results().slice(0, 2))).toEqual(verdicts(alone));
    expect(results()[2]).toMatchObject({ format: 1, student: "Cy", points: null, max: 20 });
    expect(read("gradebook.csv")).toBe(worksheet(alone[0].points, alone[1].points));

    const feedback = await listZip("feedback.zip", readFileSync(path("out/feedback.zip")), 10);
    expect(feedback.map(({ path }) => path)).toEqual(
      ["Ana Li_1", "Ana Li_2", "Cy_3"].map((student) => `${student}_assignsubmission_file_/feedback.html`),
    );
    expect(String(await feedback[1].read())).toBe(read("students/ana-li-moodle-2.html"));
  });

  test("Canvas, unpacked", async () => {
    const gradebook = (one, two) =>
      `Student;ID;Section;Quiz (6);A2 (7)\r\n    Points Possible;;;5,00;10,00\r\nLi, Ana;1;A;4,50;${one}\r\nWu, Bo;2;A;;${two}\r\n`;
    const { mark, read, results, path } = desk({
      "grades.csv": gradebook("", ""),
      ...prefixed("all/liana_1_90_", RIGHT),
      "all/wubo_LATE_2_91_a2_22.zip": FAULTY_ZIP,
      "all/xi_3_92_a2_33.zip": "",
    });
    const { stdout } = await mark(["all", "--gradebook", "grades.csv", "--column", "A2"]);
    expect(stdout).toMatch(/scaled from 20 points to 10.*match no row of the gradebook:\n {2}xi.*Late.*\n {2}Wu, Bo/s);
    expect(results().map(({ student }) => student)).toEqual(["Li, Ana", "Wu, Bo", "xi"]);
    expect(verdicts(results().slice(0, 2))).toEqual(verdicts(alone));
    expect(read("gradebook.csv")).toBe(gradebook(...alone.map(({ points }) => String(points / 2).replace(".", ","))));
    expect(existsSync(path("out/feedback.zip"))).toBe(false);
  });
});

test("the example class: reviews hold back grades until they are decided, which needs no Java", async () => {
  const { mark, read, path } = desk({});
  const args = [inProject("examples/class/download"), "--gradebook", inProject("examples/class/worksheet.csv")];
  const grades = () => parse(read("gradebook.csv"), { bom: true, columns: true }).filter((row) => row.Grade !== "");

  const { stdout } = await mark(args);
  const rows = parse(read("decisions.csv"), { bom: true, columns: true });
  const waiting = new Set(rows.map(({ id }) => id)).size;
  expect(stdout).toContain(`No grade yet: ${waiting} student`);
  expect(grades()).toHaveLength(6 - waiting);

  await mark([...args, "--review", "pass"], NO_JAVA);
  expect(grades()).toHaveLength(6);

  const decided = read("decisions.csv").replace(/(moodle-\d+,[^,]+,),/g, "$10,");
  writeFileSync(path("out/decisions.csv"), `${decided}Student A,,uno.switch,0.5,,See me\r\n`);
  expect(await mark(args, NO_JAVA)).toMatchObject({ status: 0, stderr: "" });
  expect(grades()).toHaveLength(6);
  expect(grades()[0].Grade).toBe("18.5");
  expect(read("students/student-a-moodle-101.html")).toContain("See me");
  expect(read("code/student-a-moodle-101.html")).toContain("Purpose: reads an Uno card");

  expect((await mark([args[0]], NO_JAVA)).stderr).toContain("gradebook.csv is from an earlier run");
  expect(await mark([...args, "--fresh"], NO_JAVA)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("JDK"),
  });
});

test("only changed work is marked again, and a decision about it is flagged", async () => {
  const { mark, results, path } = desk({ ...prefixed("Ana/", RIGHT), ...prefixed("Bo/", FAULTY), "Cy.zip": "" });
  await mark(["."]);
  appendFileSync(path("out/decisions.csv"), "Bo,,uno.format,1\r\n");
  appendFileSync(path("Bo/CardReader.java"), "\r\n");
  rmSync(path("Cy.zip"));

  const { stdout, stderr } = await mark(["."]);
  expect(stdout).toContain("2 submissions, 1 unchanged");
  expect(stderr).toMatch(/row 2, is not applied.*"Bo" has changed/);
  expect(results()[1].criteria.find(({ id }) => id === "uno.format").verdict).toBe("fail");
  expect(readdirSync(path("out/students"))).toHaveLength(2);
});

test("a killed run carries on, and a program that hangs costs only its own student", async () => {
  const hanging = String(RIGHT["UbbiDubbi.java"]).replace(/void main.*?\{/s, "$& while (args != null) {}");
  const { mark, results, path } = desk({
    "all/Ana.zip": RIGHT_ZIP,
    "all/Bo.zip": await zipOf({ ...RIGHT, "UbbiDubbi.java": hanging }),
  });
  const first = spawn(process.execPath, [COMMAND, "mark", path("all"), "--out", path("out")], { stdio: "ignore" });
  const exit = once(first, "exit");
  await vi.waitFor(() => expect(readdirSync(path("out/.answerkey/reports"))).not.toEqual([]), { timeout: 100_000 });
  first.kill("SIGKILL");
  await exit;

  expect((await mark(["all"])).stdout).toMatch(/2 submissions, \d unchanged/);
  const [ana, bo] = results();
  expect(ana.points).toBe(20);
  expect(bo.criteria.find(({ id }) => id === "ubbi.vowel").verdict).not.toBe("pass");
});

test("the summary tells of a copy", async () => {
  const { mark } = desk({ "all/Ana.zip": RIGHT_ZIP, "all/Bo.zip": RIGHT_ZIP, "all/Cy.zip": FAULTY_ZIP });
  expect((await mark(["all"])).stdout).toMatch(/Similar code: .*similarity.csv has 1 pair, the closest 100% alike/);
});

test("a name cannot steer the terminal", async () => {
  const { mark } = desk({ "all/\u001b[2JAna\nLi.zip": "" });
  const { stdout } = await mark(["all", "--assignment", "comp248-2019-a2"], NO_JAVA);
  expect(stdout).toContain("\\u001b[2JAna\\nLi");
  expect(stdout).not.toContain("\u001b");
});

test.each([
  [["missing"], {}, /missing: there is no such file/],
  [["all"], { "all/.DS_Store": "" }, /holds no submissions/],
  [["all.zip"], { "all.zip": "text" }, /all.zip is corrupt/],
  [["out"], { "out/Ana.zip": RIGHT_ZIP }, /a folder of its own/],
  [["all"], { "all/Ana.zip": RIGHT_ZIP, "out/index.html": "mine" }, /index.html is there already/],
  [["all", "--column", "A2"], { "all/Ana.zip": RIGHT_ZIP }, /need --gradebook/],
  [["all", "--gradebook", "out/gradebook.csv"], { "all/Ana.zip": RIGHT_ZIP, "out/gradebook.csv": "" }, /mark writes/],
])("%j is refused with its cause", async (args, files, cause) => {
  expect(await desk(files).mark(args, NO_JAVA)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
