import { once } from "node:events";
import { linkSync, lstatSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { describe, expect, test } from "vitest";
import { decide } from "../../src/cohort/decide.ts";
import { DecisionStore } from "../../src/cohort/decisions/store.ts";
import { OutFolder } from "../../src/cohort/out-folder.ts";
import { gradeOf } from "../../src/results/result.ts";
import { scratch } from "../support/files.js";
import { marked, unmarked } from "../support/results.js";

const HEADER = "student,id,criterion,points,max,comment,doubt,version";
const ana = marked("Ana Li", "moodle-1", { "uno.case": "review" });
const bo = marked("Bo Wu", "moodle-2", { "uno.switch": "fail" });
const resubmitted = (result) => ({ ...result, version: "v1-bbbb" });

function desk(file) {
  const out = new OutFolder(scratch());
  const path = out.path("decisions.csv");
  function save(text) {
    writeFileSync(path, text, "latin1");
    // A file that has only just changed is given time to be finished.
    utimesSync(path, 0, 0);
  }
  if (file !== undefined) save(file);
  function run(results = [ana, bo], passReviews = false) {
    const decided = decide(results, out, passReviews);
    writeFileSync(out.path("results.json"), JSON.stringify(decided.results));
    return decided;
  }
  /** Decides as the review page does. */
  function enter(result, subject, points, comment = "") {
    new DecisionStore(out, [ana, bo]).update(() => [{ result, subject, decision: { points, comment } }]);
  }
  return { out, path, save, run, enter, text: () => readFileSync(path, "latin1") };
}
const grades = ({ results }) => results.map(gradeOf);

test("lists each review once, and gives its student no grade", () => {
  const { run, text } = desk();
  run();
  const decided = run();
  expect(text()).toBe(`\xef\xbb\xbf${HEADER}\r\nAna Li,moodle-1,uno.case,,1.5,,Unclear.,v1-aaaa\r\n`);
  expect(grades(decided)).toEqual([undefined, 8]);
  expect(decided.rowOf("moodle-1", "uno.case")).toBe(2);
});

test("the benefit of the doubt yields to a person, and is not written down", () => {
  const { run, save, text } = desk();
  expect(grades(run([ana, bo], true))).toEqual([10, 8]);
  expect(grades(run())).toEqual([undefined, 8]);
  save(text().replace("uno.case,,", "uno.case,0,"));
  expect(grades(run([ana, bo], true))).toEqual([8.5, 8]);
});

describe("a file as a spreadsheet saves it is read, and only ever added to", () => {
  const row = "Ana Li,moodle-1,uno.case,0.5,1.5,Close,,v1-aaaa";
  const files = {
    "semicolons and decimal commas": `${HEADER}\r\n${row}\r\n`.replaceAll(",", ";").replaceAll(".5", ",5"),
    "a quoted decimal comma": `${HEADER}\n${row.replace("0.5", '"0,5"')}\n`,
    tabs: `${HEADER}\n${row}\n`.replaceAll(",", "\t"),
    "every cell quoted": `${HEADER}\n${row}\n`.replace(/[^,\n]+/g, '"$&"'),
    "old Mac line ends": `${HEADER}\r${row}\r`,
    "no last line end": `${HEADER}\n${row}`,
    "title rows and blank rows": `sep=,\nMy decisions,,\n\n${HEADER}\n,,,,,,,\n\n${row}\n`,
    "other columns, in another order": `Mine,Version,Comment,Points,Criterion,ID\n"a ""b""\nc",v1-aaaa,Close,.5,uno.case,moodle-1\n`,
    "a name that was garbled": `${HEADER}\n${row.replace("Ana Li", "?? L\xed")}\n`,
  };

  test.each(Object.entries(files))("%s", (_, file) => {
    const { run, text } = desk(file);
    const results = [ana, marked("Cy", "moodle-3", { "style.names": "review" })];
    const decided = run(results);
    expect(decided.warnings).toEqual([]);
    expect(decided.results[0].criteria[0]).toMatchObject({ points: 0.5, decision: { comment: "Close" } });
    expect(text().replace(",max,student,doubt", "").replace("moodle-1,1.5\n", "moodle-1\n").slice(0, file.length)).toBe(
      file,
    );

    const once = text();
    expect(once).toContain("moodle-3");
    expect(grades(run(results))).toEqual([9, undefined]);
    expect(text()).toBe(once);
  });
});

test("a comment in Windows-1252 is read rightly, and keeps its bytes", () => {
  const file = `${HEADER}\nAna Li,moodle-1,uno.case,1,1.5,Tr\xe8s bien,,v1-aaaa\n`;
  const { run, text } = desk(file);
  expect(run().results[0].criteria[0].decision.comment).toBe("Très bien");
  expect(text()).toBe(file);
});

test("a row added with only a name overrules a verdict, and gains the id, maximum and version", () => {
  const { run, text } = desk(`${HEADER}\n"wu, bo",,UNO.SWITCH,2\n`);
  const [result] = run([bo]).results;
  expect(result.criteria[1]).toMatchObject({ verdict: "pass", points: 2, decision: { by: "person", was: "fail" } });
  expect(text()).toBe(`${HEADER}\n"wu, bo",moodle-2,UNO.SWITCH,2,2,,,v1-aaaa\n`);
});

describe("a decision about work that has changed", () => {
  test("is flagged and kept, and the review is listed again", () => {
    const file = `${HEADER}\nAna Li,moodle-1,uno.case,1,1.5,Fine,,v1-aaaa\n`;
    const { run, text, save } = desk(file);
    const decided = run([resubmitted(ana)]);
    expect(grades(decided)).toEqual([undefined]);
    expect(decided.warnings).toEqual([expect.stringMatching(/row 2, is not applied.*Ana Li.*changed/)]);
    expect(text()).toBe(`${file}Ana Li,moodle-1,uno.case,,1.5,,Unclear.,v1-bbbb\n`);

    save(text().replace("uno.case,,", "uno.case,0,"));
    expect(run([resubmitted(ana)])).toMatchObject({ warnings: [], results: [{ points: 8.5 }] });
  });

  test("is flagged even if it was typed without a version, and holds again once confirmed", () => {
    const { run, text, save } = desk();
    run([bo]);
    save(`${text()}Bo Wu,,uno.switch,2\r\n`);
    expect(run([resubmitted(bo)])).toMatchObject({ warnings: [expect.stringContaining("changed")], applied: 0 });
    expect(run([resubmitted(bo)]).applied).toBe(0);

    save(text().replace("v1-aaaa", ""));
    expect(grades(run([resubmitted(bo)]))).toEqual([10]);
  });
});

test.each([
  ["a student who has left", "Cy,moodle-9,uno.case,1,,,,v1-aaaa", /no longer among/],
  ["work that cannot be opened", "Di,moodle-4,uno.case,1,,,,v1-aaaa", /could not be marked/],
  ["a comment with no points", "Ana Li,moodle-1,uno.case,,,Ask her,,v1-aaaa", /no points/],
])("%s gets a warning", (_, row, warning) => {
  const { run, text } = desk(`${HEADER}\n${row}\n`);
  expect(run([ana, unmarked("Di", "moodle-4")])).toMatchObject({
    warnings: [expect.stringMatching(warning)],
    applied: 0,
  });
  expect(text()).toContain(row);
});

test.each([
  [",moodle-1,uno.case,2", /row 3: .*from 0 to 1.5, not "2"/],
  [",moodle-1,uno.case,-1", /row 3: .*not "-1"/],
  [",moodle-1,uno.case,01-May", /row 3: .*not "01-May"/],
  [",moodle-1,uno.cas,1", /row 3: "uno.cas" is no criterion/],
  ["Anna Lee,,uno.case,1", /row 3: there is no student "Anna Lee"/],
  ["Ana Li,,uno.case,1", /row 3: "Ana Li" could be moodle-1 or moodle-3/],
  ["Bo Wu,moodle-1,uno.case,1", /row 3: moodle-1 is the id of "Ana Li", not of "Bo Wu"/],
  [",moodle-1,uno.case,1\n,moodle-1,uno.case,0", /row 4: row 3 gives other points/],
  ["Ana Li,moodle-1,uno.case,0,5,1.5,,,v1-aaaa", /row 3: it has more cells/],
  ["Bo Wu,,uno.switch,1,,Good, but late", /row 3: "but late" does not belong under doubt. Put quotes/],
  ["Bo Wu,moodle-2,uno.switch,1,2,Good, but late,,", /row 3: "but late" does not belong under doubt/],
  ["Bo Wu,,uno.switch,1,,Good, clear, late", /row 3: "late" does not belong under version/],
  ["Bo Wu,,uno.switch,1,Good, but late", /row 3: "Good" does not belong under max/],
  ["Bo Wu,,uno.switch,1,5", /row 3: uno.switch is out of 2, not "5". Put quotes/],
  ["Zoe Muller,,uno.case,1", /no student "Zoe Muller". Did you mean "Zoë Müller"\?/],
  ["Bo Wu,,uno.swich,1", /Did you mean "uno.switch"\?/],
  ["Bo Wu,,whole grade,11", /from 0 to 10, not "11"/],
  ["Bo Wu,,Main.java:3,1,,Why?", /a comment on a line has no points/],
  [',moodle-1,uno.case,1,,"Good', /row 3: a quotation mark is never closed/],
])("the mistaken row %j is named, and the file is left alone", (row, message) => {
  const file = `${HEADER}\n\n${row}\n`;
  const { run, text } = desk(file);
  expect(() => run([ana, bo, marked("Ana Li", "moodle-3"), marked("Zoë Müller", "moodle-5")])).toThrow(message);
  expect(text()).toBe(file);
});

test("a file without its header is refused, not replaced", () => {
  const { run, text } = desk("Ana Li,moodle-1,uno.case,1\n");
  expect(run).toThrow(/no row with the titles/);
  expect(text()).toBe("Ana Li,moodle-1,uno.case,1\n");
});

test("a name is never a formula", () => {
  const { run, text } = desk();
  run([marked("=1+1", "moodle-1", { "uno.case": "review" })]);
  expect(text()).toContain("\n'=1+1,");
});

describe("a whole grade", () => {
  test.each([
    ["Bo Wu,,grade adjustment,-2.5,,Late", [undefined, 5.5, undefined]],
    ["Bo Wu,,Grade Adjustment,+1", [undefined, 9, undefined]],
    ["Bo Wu,,grade adjustment,-9", [undefined, 0, undefined]],
    ["Bo Wu,,grade adjustment,9", [undefined, 10, undefined]],
    ["Ana Li,,grade adjustment,-1", [undefined, 8, undefined]],
    ["Ana Li,,whole grade,7\nAna Li,,grade adjustment,-1", [6, 8, undefined]],
    ["Di,,whole grade,0,,Nothing in it", [undefined, 8, 0]],
  ])("follows %j", (rows, expected) => {
    const decided = desk(`${HEADER}\n${rows}\n`).run([ana, bo, unmarked("Di", "moodle-4")]);
    expect(grades(decided)).toEqual(expected);
    expect(decided.warnings).toEqual([]);
  });

  test("for work that would not open lapses, with a warning, once it opens", () => {
    const { run } = desk(`${HEADER}\nBo Wu,,whole grade,0\n`);
    run([unmarked("Bo Wu", "moodle-2")]);
    expect(run([bo])).toMatchObject({ results: [{ points: 8 }], warnings: [expect.stringContaining("changed")] });
  });
});

test("what the page writes comes back as it was typed, and is no formula", () => {
  const { run, enter, text } = desk();
  const comment = '=1+1, "twice"\n- again';
  enter(bo, "src/Main.java:12", null, comment);
  enter(bo, "grade adjustment", -2, "Late");
  expect(run().results[1]).toMatchObject({
    points: 6,
    adjustment: { points: -2, reason: "Late" },
    comments: [{ file: "src/Main.java", line: 12, text: comment }],
  });
  expect(text()).toContain(`"'=1+1`);
  expect(text()).toContain("grade adjustment,-2,10,");
});

test.each(["'=' assigns", "'-1 is odd", "- a list", "-1", "@Override"])(
  "the comment %j comes back whole",
  (comment) => {
    const { run, enter } = desk();
    enter(bo, "uno.switch", 1, comment);
    expect(run().results[1].criteria[1].decision.comment).toBe(comment);
  },
);

test("a save that is still being written is waited for, not repaired", async () => {
  const { run, path, text } = desk(`${HEADER}\nBo Wu,,uno.switch,1\n`);
  run();
  const workerData = { path, edited: text().replace("uno.switch,1", "uno.switch,2") };
  const editor = `const fs = require("fs"), { parentPort, workerData } = require("worker_threads");
    const file = fs.openSync(workerData.path, "w");
    parentPort.postMessage("emptied");
    setTimeout(() => (fs.writeSync(file, workerData.edited), fs.closeSync(file)), 20);`;
  await once(new Worker(editor, { eval: true, workerData }), "message");
  expect(grades(run())).toEqual([undefined, 10]);
});

test("a decision waits for a person again when its criterion's points have changed", () => {
  const { run, save, text } = desk();
  run();
  save(`${text()}Bo Wu,,uno.switch,2\r\n`);
  const criteria = bo.criteria.map((criterion) =>
    criterion.id === "uno.switch" ? { ...criterion, max: 5 } : criterion,
  );
  const results = [ana, { ...bo, max: 13, criteria }];
  const decided = run(results, true);
  expect(grades(decided)).toEqual([10, undefined]);
  expect(decided.warnings).toEqual([expect.stringMatching(/row 3, .*out of 2, and uno.switch is now out of 5/)]);

  save(text().replace("uno.switch,2,2", "uno.switch,5,"));
  expect(run(results)).toMatchObject({ warnings: [], results: [{}, { points: 13 }] });
});

describe("a file that has lost decisions", () => {
  const file = `${HEADER}\nAna Li,moodle-1,uno.case,1.5,1.5,Quite right,,v1-aaaa\nBo Wu,moodle-2,uno.switch,1.25,2,"Good, mostly",,v1-aaaa\n`;

  test("stops the run and gets them back, wherever it was cut", () => {
    const { run, save } = desk(file);
    run();
    for (let length = 0; length < file.lastIndexOf("v1-aaaa"); length++) {
      save(file.slice(0, length));
      expect(run, `cut at ${length}`).toThrow(/had lost .*uno.switch of "Bo Wu"/s);
      expect(grades(run())).toEqual([10, 9.25]);
    }
  });

  test("gets them back if it was deleted, also in a folder with no backup", () => {
    const { run, path, out } = desk(file);
    run();
    rmSync(path);
    rmSync(out.path(".answerkey"), { recursive: true });
    expect(run).toThrow(/had lost 2 decisions/);
    expect(run().results[1].criteria[1]).toMatchObject({ points: 1.25, decision: { comment: "Good, mostly" } });
  });

  test("keeps the new edits in the part that was saved", () => {
    const { run, save } = desk(file);
    run();
    save(file.replace("uno.case,1.5", "uno.case,0").split("Bo Wu")[0]);
    expect(run).toThrow(/had lost 1 decision:/);
    expect(grades(run())).toEqual([8.5, 9.25]);
  });

  test("gets them back if it was sorted before it was cut", () => {
    const last = "Cy,moodle-3,uno.case,1,1.5,,,v1-aaaa\n";
    const results = [ana, bo, marked("Cy", "moodle-3")];
    const { run, save } = desk(file + last);
    run(results);
    save(`${HEADER}\n${last}`);
    expect(() => run(results)).toThrow(/had lost 2 decisions/);
    expect(grades(run(results))).toEqual([10, 9.25, 9.5]);
  });

  test("is not trusted when it stops inside a new number", () => {
    const { run, save } = desk(file);
    run();
    save(`${file.split("1.25")[0]}0`);
    expect(run).toThrow(/stops in the middle of row 3/);
  });

  test("lets go of a row that was deleted from the middle, and says so", () => {
    const { run, save } = desk(file);
    run();
    save(file.replace(/Ana.*\n/, ""));
    const decided = run();
    expect(grades(decided)).toEqual([undefined, 9.25]);
    expect(decided.warnings).toEqual([expect.stringContaining('no longer has your decision on uno.case of "Ana Li"')]);
  });

  test("gets back the page's decisions when a spreadsheet saves its older copy", () => {
    const { run, save, text, enter } = desk();
    run();
    const inSpreadsheet = text();
    enter(ana, "uno.case", 1.5);
    save(`${inSpreadsheet}Bo Wu,,uno.switch,2\r\n`);
    expect(run).toThrow(/had lost 1 decision:/);
    expect(grades(run())).toEqual([10, 10]);

    save(text().replace("uno.case,1.5", "uno.case,"));
    expect(grades(run())).toEqual([undefined, 10]);
  });
});

describe("a decisions.csv that is a link", () => {
  test.each([symlinkSync, linkSync])("stays one", (link) => {
    const { run, path } = desk();
    const shared = join(scratch(), "shared.csv");
    writeFileSync(shared, `${HEADER}\nBo Wu,,uno.switch,2\n`);
    link(shared, path);
    run();
    writeFileSync(shared, readFileSync(shared, "utf8").replace("uno.case,,", "uno.case,0,"));
    expect(grades(run())).toEqual([8.5, 10]);
  });

  test("stops the run if it leads nowhere", () => {
    const { run, path } = desk();
    symlinkSync(join(scratch(), "away.csv"), path);
    expect(run).toThrow(/a link to a file that is not there/);
    expect(lstatSync(path).isSymbolicLink()).toBe(true);
  });
});
