import { describe, expect, test } from "vitest";
import { decide } from "../../src/cohort/decide.ts";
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
  const save = (text) => out.write("decisions.csv", Buffer.from(text, "latin1"));
  if (file !== undefined) save(file);
  return {
    save,
    text: () => out.read("decisions.csv").toString("latin1"),
    run: (results = [ana, bo], passReviews = false) => decide(results, out, passReviews),
  };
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
    expect(text().replace(",student,max,doubt", "").slice(0, file.length)).toBe(file);

    const once = text();
    expect(once).toContain("moodle-3");
    expect(grades(run(results))).toEqual([9, undefined]);
    expect(text()).toBe(once);
  });
});

test("a comment that is not UTF-8 keeps its bytes, and gets a warning", () => {
  const file = `${HEADER}\nAna Li,moodle-1,uno.case,1,,Tr\xe8s bien,,v1-aaaa\n`;
  const { run, text } = desk(file);
  expect(run().warnings).toEqual([expect.stringMatching(/row 2.*CSV UTF-8/)]);
  expect(text()).toBe(file);
});

test("a row added with only a name overrules a verdict, and gains the id and version", () => {
  const { run, text } = desk(`${HEADER}\n"wu, bo",,UNO.SWITCH,2\n`);
  const [result] = run([bo]).results;
  expect(result.criteria[1]).toMatchObject({ verdict: "pass", points: 2, decision: { by: "person", was: "fail" } });
  expect(text()).toBe(`${HEADER}\n"wu, bo",moodle-2,UNO.SWITCH,2,,,,v1-aaaa\n`);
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
  [',moodle-1,uno.case,1,,"Good', /row 3: a quotation mark is never closed/],
])("the mistaken row %j is named, and the file is left alone", (row, message) => {
  const file = `${HEADER}\n\n${row}\n`;
  const { run, text } = desk(file);
  expect(() => run([ana, bo, marked("Ana Li", "moodle-3")])).toThrow(message);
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
