import { Dirent, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDownload } from "../../src/cohort/download.ts";
import { sortDownload } from "../../src/cohort/hand-ins.ts";
import { scratch, writeFolder, zipOf } from "../support/files.js";

const JAVA = "class A {}";
const ZIP = await zipOf({ "A.java": JAVA });

/** A line for each student, with their files or their problem, and then a line for each stray. */
async function rollOf(path) {
  const download = await openDownload(path);
  const { handIns, strays } = await sortDownload(download.items);
  const lines = [];
  for (const { id, name, late, open } of handIns) {
    const files = await open().then(
      ({ files, zipName }) => [zipName ?? [], files.map(({ path }) => path)].flat().join(" "),
      (error) => error.message,
    );
    lines.push(`${name} [${id.replace(/^entry-\w+$/, "entry")}${late ? " late" : ""}] ${files}`);
  }
  await download.close();
  return [...lines, ...strays];
}

const FORMS = {
  unpacked: (files) => writeFolder(scratch(), files),
  zipped: async (files) => join(writeFolder(scratch(), { "all.zip": await zipOf(files) }), "all.zip"),
};

describe.each(Object.entries(FORMS))("a download that is %s", (_, store) => {
  test.each([
    [
      "Moodle's layouts, with namesakes apart",
      {
        "Ana Li_1_assignsubmission_file/a2_1.zip": ZIP,
        "Ana Li_1_assignsubmission_onlinetext/onlinetext.html": "",
        "Ana Li_2_assignsubmission_file_/a2_2.zip": ZIP,
        "Participant_3_assignsubmission_file_My_A.java": JAVA,
        "Participant_3_assignsubmission_file_B.java": JAVA,
      },
      [
        "Ana Li [moodle-1] a2_1.zip A.java",
        "Ana Li [moodle-2] a2_2.zip A.java",
        "Participant [moodle-3] B.java My_A.java",
      ],
    ],
    [
      "Canvas's names",
      {
        "liana_1_90_A.java": JAVA,
        "liana_1_91_B-1.java": JAVA,
        "wubo_LATE_2_92_a2_5_6.zip": ZIP,
        "LATE_anon_3_93_A.java": JAVA,
        "xi_4_text.html": "",
      },
      [
        "liana [canvas-1] A.java B-1.java",
        "Student 3 [canvas-3 late] A.java",
        "wubo [canvas-2 late] a2_5_6.zip A.java",
        "xi [canvas-4] xi has no .java file, only files such as text.html.",
      ],
    ],
    [
      "an entry for each student",
      { "Ana/src/A.java": JAVA, "Ana.zip": ZIP, "Bo.rar": "Rar!", "grades.csv": "", ".DS_Store": "" },
      expect.arrayContaining([
        "Ana [entry] src/A.java",
        "Ana [entry] Ana.zip A.java",
        expect.stringMatching(/^Bo .* is a .rar archive/),
        "grades.csv",
      ]),
    ],
    [
      "names that only look like Canvas's",
      { "li_2019_10_a2.zip": ZIP, "wu_2019_10_a2.zip": ZIP },
      ["li_2019_10_a2 [entry] li_2019_10_a2.zip A.java", "wu_2019_10_a2 [entry] wu_2019_10_a2.zip A.java"],
    ],
    [
      "a folder around the class, with emailed work and a stray",
      { "A2/Ana_1_assignsubmission_file/A.java": JAVA, "A2/Bo.zip": ZIP, "A2/notes.txt": "" },
      ["Ana [moodle-1] A.java", "Bo [entry] Bo.zip A.java", "notes.txt"],
    ],
    [
      "Canvas's names with underscores and digits",
      { "liana_501_9001_A.java": JAVA, "team_3_503_9003_A.java": JAVA, "wu_bo_502_9002_123456_a2.zip": ZIP },
      ["liana [canvas-501] A.java", "team_3 [canvas-503] A.java", "wu_bo [canvas-502] 123456_a2.zip A.java"],
    ],
    [
      "Brightspace's attempts, of which the last counts",
      {
        "7-25 - Ana Li - Sep 9, 2024 11:02 PM/Old.java": JAVA,
        "7-25 - Ana Li - Sep 10, 2024 926 AM/A.java": JAVA,
        "8-25 - Bo - Wu - 31 décembre 2024 18_31 - Old.java": JAVA,
        "8-25 - Bo - Wu - 2 janvier 2025 8_31 - A - final.java": JAVA,
        "9-25 - Cy - 1 tammikuuta 2025 8.31/A.java": JAVA,
        "9-25 - Cy - 2 tammikuuta 2025 8.31/A.java": JAVA,
        "index.html": "",
      },
      [
        "Ana Li [brightspace-7] A.java",
        "Bo - Wu [brightspace-8] A - final.java",
        expect.stringMatching(/^Cy .* not clear which attempt is the last/),
      ],
    ],
    [
      "Blackboard's receipts",
      {
        "A_2_a_li_attempt_2024-09-24-21-26-03.txt": "Name: Ana Li (a_li)\r\nAssignment: A_2\r\n",
        "A_2_a_li_attempt_2024-09-24-21-26-03_A.java": JAVA,
        "A_2_a_wu_attempt_2024-09-24-21-26-03_a7.zip": ZIP,
      },
      ["a_wu [blackboard-a_wu] a7.zip A.java", "Ana Li [blackboard-a_li] A.java"],
    ],
    [
      "folders around one file each, with an index and metadata",
      {
        "A2/all/ana.java": JAVA,
        "A2/all/Bo Wu.java": JAVA,
        "A2/all/index.html": "",
        "A2/all/submission_metadata.yml": "",
      },
      ["ana [entry] ana.java", "Bo Wu [entry] Bo Wu.java", "index.html", "submission_metadata.yml"],
    ],
    [
      "a class of one, with files named after the questions",
      { "Ana/q1.java": JAVA, "Ana/A2_Q2.java": JAVA, "Ana/bin/A.class": "", "Ana/lib/notes.png": "" },
      ["Ana [entry] A2_Q2.java q1.java"],
    ],
    ["a class of one", { "Ana/A.java": JAVA, "Ana/B.java": "class B {}" }, ["Ana [entry] A.java B.java"]],
  ])("%s", async (_, files, roll) => {
    expect(await rollOf(await store(files))).toEqual(roll);
  });
});

test("a huge, empty or linked entry costs only its own student", async () => {
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`Bo/${n}.txt`, ""]));
  const folder = writeFolder(scratch(), { "Ana/A.java": JAVA, ...many });
  mkdirSync(join(folder, "Cy"));
  symlinkSync(join(folder, "Ana"), join(folder, "Di"));
  expect(await rollOf(folder)).toEqual([
    "Ana [entry] A.java",
    expect.stringContaining("more than 5,000 files"),
    "Cy [entry] Cy is empty.",
    expect.stringContaining("is a link"),
  ]);
});

test("folders in OneDrive, which Windows lists as links, are folders", async () => {
  vi.spyOn(Dirent.prototype, "isDirectory").mockReturnValue(false);
  onTestFinished(() => vi.restoreAllMocks());
  const files = { "Ana/src/A.java": JAVA, "Bo/A.java": JAVA };
  expect(await rollOf(writeFolder(scratch(), files))).toEqual(["Ana [entry] src/A.java", "Bo [entry] A.java"]);
});

test("the output of any run is no student", async () => {
  const files = { "Ana/A.java": JAVA, "marks/.answerkey/versions.json": "", "old/monday/.answerkey/versions.json": "" };
  expect(await rollOf(writeFolder(scratch(), files))).toEqual(["Ana [entry] A.java"]);
});
