import fs, { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadClass, sourcesOf } from "../../src/cohort/marked-class.ts";
import { OutFolder } from "../../src/cohort/out-folder.ts";
import { publish } from "../../src/cohort/publish.ts";
import { gradeOf } from "../../src/results/result.ts";
import { markFolder, worth } from "../support/class.js";
import { answerkey, inProject } from "../support/command.js";
import { scratch, writeFolder } from "../support/files.js";

const worksheet = (ana = "", bo = "", max = 20) =>
  "Identifier,Full name,Status,Grade,Maximum grade\n" +
  `Participant 1,Ana O'Li,Submitted for grading - 2 hours late -  - ,${ana},${max}\n` +
  `Participant 2,Bo,Draft (not submitted) -  - ,${bo},${max}\n`;
const [ANA, BO] = ["students/ana-o-li-moodle-1.html", "students/bo-moodle-2.html"];

function desk(ownFiles = {}) {
  const download = writeFolder(scratch(), {
    "Ana OLi_1_assignsubmission_file/A.java": worth(18.75),
    "Bo_2_assignsubmission_file/A.java": worth(10),
  });
  const out = new OutFolder(writeFolder(scratch(), ownFiles));
  const shown = () => readdirSync(out.root, { recursive: true }).filter((name) => /^[^.]+\.(?!answerkey)/.test(name));
  return {
    download,
    out,
    mark: (options) => markFolder(download, out.root, { sheet: worksheet(), ...options }),
    decide: (row) => appendFileSync(out.path("decisions.csv"), `${row}\r\n`),
    text: (name) => String(out.read(name)),
    files: () => Object.fromEntries(shown().map((name) => [name, out.read(name).toString("latin1")])),
  };
}

test("the worksheet gives the real name, lateness, drafts and the scale", async () => {
  const { mark, text } = desk();
  const { decided, notices } = await mark({ sheet: worksheet("", "", 100) });
  expect(decided.results).toMatchObject([
    { student: "Ana O'Li", late: true, lateBy: "2 hours", gradebookMax: 100 },
    { student: "Bo", late: false, draft: true },
  ]);
  expect(notices).toEqual([
    expect.stringMatching(/^Late.*\n.*Ana.*2 hours$/),
    expect.stringMatching(/^Drafts.*\n.*Bo/),
  ]);
  expect(text("gradebook.csv")).toBe(worksheet(93.75, 50, 100));
  expect(text("index.html")).toContain("Drafts that were never submitted");
  expect(text(ANA)).toContain("93.75 / 100");
});

test("a decision reaches every file without the download, and only its own student's page is written", async () => {
  const { mark, decide, download, out, text } = desk();
  await mark();
  rmSync(download, { recursive: true });
  const untouched = statSync(out.path(ANA)).mtimeMs;
  decide("Bo,,all,12");
  const { notices } = await publish(out);
  expect(text("gradebook.csv")).toBe(worksheet(18.75, 12));
  expect(text(BO)).toContain("12 / 20");
  expect(statSync(out.path(ANA)).mtimeMs).toBe(untouched);
  expect(notices[0]).toMatch(/fresh worksheet.*\n {2}Bo \(moodle-2\)$/);
});

test("a fresh worksheet needs no other", async () => {
  const { mark, decide, text } = desk();
  await mark();
  decide("Bo,,all,12");
  const { notices } = await mark({ sheet: worksheet("18.75", "10.00"), overwrite: true });
  expect(notices.join()).not.toContain("fresh");
  expect(text("gradebook.csv")).toBe(worksheet("18.75", 12));
});

test("work by email beside an upload is listed, with or without a gradebook", async () => {
  const { mark, download, text } = desk();
  writeFolder(download, { "Bo.java": worth(20) });
  expect((await mark()).notices[0]).toMatch(/Bo \(entry-.*also fits Bo \(moodle-2\)/);
  expect(text("gradebook.csv")).toBe(worksheet(18.75));
  expect((await mark({ sheet: undefined })).notices[0]).toMatch(/^Two entries.*\n.*entry-.*moodle-2/);
});

test("a decision about a Brightspace folder that was once a plain entry still holds", async () => {
  const download = writeFolder(scratch(), { "7-25 - Ana Li - Sep 9, 2024 1102 PM/A.java": worth(10) });
  // The ids and versions are those that format 1 gave.
  const row = "7-25 - Ana Li - Sep 9, 2024 1102 PM";
  const decisions = `student,id,criterion,points,max,version\n"${row}",entry-c12e2136ad,all,12,20,v1-772813a962\n`;
  const { decided } = await markFolder(download, writeFolder(scratch(), { "decisions.csv": decisions }));
  expect(decided.results).toMatchObject([{ id: "brightspace-7", points: 12 }]);
});

describe("the user's files", () => {
  test.each(["index.html", "marks.csv", "gradebook.csv", "similarity.csv", ANA])("%s is not replaced", async (name) => {
    const { mark, text, out } = desk({ [name]: "mine", "decisions.csv": "student,criterion,points\n" });
    for (let run = 0; run < 2; run++) await expect(mark()).rejects.toThrow(/was not written by mark/);
    expect(text(name)).toBe("mine");
    expect(out.has("results.json")).toBe(false);
  });

  test("only the pages that mark wrote are deleted", async () => {
    const { mark, download, out } = desk({ "students/roster.html": "mine" });
    await mark();
    cpSync(out.path(BO), out.path("students/bo-appeal.html"));
    rmSync(join(download, "Bo_2_assignsubmission_file"), { recursive: true });
    await mark();
    expect(out.list("students")).toEqual(["ana-o-li-moodle-1.html", "bo-appeal.html", "roster.html"]);
    expect(out.list(".answerkey/sources")).toHaveLength(1);
  });

  test("an edit to a file that mark wrote is kept beside it", async () => {
    const { mark, out, text } = desk();
    await mark();
    for (const [at, edit] of ["first", "second"].entries()) {
      appendFileSync(out.path("gradebook.csv"), edit);
      expect((await mark()).warnings).toEqual([expect.stringContaining(`gradebook.edited-${at + 1}.csv`)]);
      expect(text(`gradebook.edited-${at + 1}.csv`)).toBe(worksheet(18.75, 10) + edit);
    }
    expect(text("gradebook.csv")).toBe(worksheet(18.75, 10));
  });
});

test.each(["gradebook.csv", "marks.csv"])("while Excel has %s open, no file changes", async (name) => {
  const { mark, decide, files, text } = desk();
  await mark();
  decide("Bo,moodle-2,all,12");
  const { "decisions.csv": _, ...before } = files();

  const rename = fs.renameSync;
  const excel = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (to.endsWith(name)) throw Object.assign(new Error("EPERM"), { code: "EPERM" });
    rename(from, to);
  });
  const close = () => [excel.mockRestore(), syncBuiltinESMExports()];
  onTestFinished(close);
  syncBuiltinESMExports();
  await expect(mark()).rejects.toThrow(`${name} is open in another program`);
  expect(files()).toMatchObject(before);

  close();
  expect((await mark()).warnings).toEqual([]);
  expect(text("gradebook.csv")).toBe(worksheet(18.75, 12));
});

test("runs on one folder take turns, and the first marks for them all", async () => {
  const { mark } = desk();
  const runs = await Promise.all([mark(), mark(), mark()]);
  expect(runs.map(({ reused }) => reused).sort()).toEqual([0, 2, 2]);
  expect((await mark({ fingerprint: "another rubric" })).reused).toBe(0);
});

describe("a folder of format 1", () => {
  function stored() {
    const root = scratch();
    cpSync(inProject("test/fixtures/format-1"), root, { recursive: true });
    return { root, out: new OutFolder(join(root, "marks")) };
  }
  const decisionsOf = (results) =>
    results.flatMap(({ id, criteria }) =>
      criteria.flatMap((one) => (one.decision ? `${id} ${one.id} ${one.points} ${one.decision.comment}` : [])),
    );
  const DECISIONS = [
    "moodle-104 uno.format 1 Agreed, in office hours",
    "moodle-105 style.names 0.5 Très bien",
    "moodle-105 style.banner 1 Typed after the last run",
  ];

  test("opens without the download, with every decision and the students' code", async () => {
    const { root, out } = stored();
    const { decided, warnings } = await publish(out);
    expect(decisionsOf(decided.results)).toEqual(DECISIONS);
    expect(decided.results.map(gradeOf)).toEqual([20, 16.58, undefined]);
    expect(warnings).toEqual([expect.stringContaining("gradebook.csv is from an earlier run")]);
    const code = readFileSync(join(root, "download/Student E_105_assignsubmission_file/q1.java"), "utf8");
    expect(sourcesOf(out, loadClass(out).results[1])[0]).toEqual({ path: "q1.java", text: code.replaceAll("\r", "") });
  });

  test("is marked again with every decision", async () => {
    const { root, out } = stored();
    const run = await answerkey(["mark", "download", "--out", "marks", "--gradebook", "worksheet.csv"], { cwd: root });
    expect(run).toMatchObject({ status: 0, stderr: "" });
    expect(decisionsOf(JSON.parse(out.read("results.json")))).toEqual(DECISIONS);
    expect(existsSync(out.path("similarity.csv"))).toBe(true);
  });
});
