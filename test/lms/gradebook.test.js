import { describe, expect, test } from "vitest";
import { fillGradebook, readGradebook } from "../../src/lms/gradebook.ts";
import { feedbackPath } from "../../src/lms/moodle.ts";

// Files are written here a character a byte, so that the comparisons are of bytes.
function fill(file, students, { column, overwrite = false } = {}) {
  const filled = fillGradebook(
    readGradebook("grades.csv", Buffer.from(file, "latin1"), column),
    students,
    20,
    overwrite,
  );
  return { ...filled, text: Buffer.from(filled.bytes).toString("latin1") };
}
const student = (id, grade, name = "Ana Li") => ({ id, name, grade });

const moodle = (first = "", second = "", max = "20.00") =>
  '\xef\xbb\xbfIdentifier,"Full name","ID number",Status,Grade,"Maximum Grade","Feedback comments"\n' +
  `"Participant 1","Ana Li",001234,Submitted,${first},${max},"<p>Said ""hi"",\r\nthen left</p>"\n` +
  `"Participant 2","Ana Li",005678,Submitted,${second},${max},=caf\xe9 \n`;

const canvas = (grade = "", points = "20.00") =>
  "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (76),A2 (77),Current Score\r\n" +
  ",,,,,,Manual Posting,\r\n" +
  `    Points Possible,,,,,5.00,${points},(read only)\r\n` +
  `"Li, Ana",1,123456,ali,A,4.50,${grade},90.00\r\n` +
  '"Wu, Bo",2,654321,bwu,A,,,\r\n';

describe("Moodle", () => {
  test("fills the grades of namesakes by participant, and changes no other byte", () => {
    expect(fill(moodle(), [student("moodle-2", 0), student("moodle-1", 17.5)]).text).toBe(moodle("17.5", "0"));
  });

  test("finds the grades in a German worksheet, and writes decimal commas", () => {
    const sheet = (grade) =>
      `Kurs 1\n\nID;Vollst\xc3\xa4ndiger Name;Status;Bewertung;Bestwertung;Kommentar\nTeilnehmer/in1;Ana Li;Abgegeben;${grade};20,00;\n`;
    expect(fill(sheet(""), [student("moodle-1", 17.5)])).toMatchObject({ text: sheet("17,5"), column: "Bewertung" });
  });

  test("quotes a decimal comma between commas", () => {
    expect(fill(moodle("", "", '"20,00"'), [student("moodle-1", 17.5)]).text).toBe(moodle('"17,5"', "", '"20,00"'));
  });

  test("asks for the column where two could be meant", () => {
    const sheet = "ID,Nom,Groupe,Salle,Note,Note maximale\nParticipant1,Ana Li,,12,,20\n";
    expect(() => fill(sheet, [])).toThrow(/Which column.*--column "Groupe".*--column "Note"/s);
    expect(fill(sheet, [student("moodle-1", 3)], { column: "note" }).text).toContain(",12,3,20");
  });

  test("scales to the worksheet's maximum", () => {
    const filled = fill(moodle("", "", "100.00"), [student("moodle-1", 17.33)]);
    expect(filled).toMatchObject({ text: moodle("86.65", "", "100.00"), maximum: 100 });
  });

  test("refuses a scale of words", () => {
    expect(() => fill(moodle("", "", "Good"), [])).toThrow(/"Good" as the maximum/);
  });

  test("keeps a grade that is there, unless told to overwrite, and never empties one", () => {
    const students = [student("moodle-1", 17), student("moodle-2", undefined)];
    const before = moodle("12.00", "9.00");
    expect(fill(before, students)).toMatchObject({
      text: before,
      kept: [{ old: "12.00", grade: 17 }, { old: "9.00" }],
    });
    expect(fill(before, students, { overwrite: true }).text).toBe(moodle("17", "9.00"));
    expect(fill(moodle("17.00"), students)).toMatchObject({ text: moodle("17.00"), kept: [], graded: 1 });
  });

  test("a feedback path has only the underscores and slashes that Moodle expects", () => {
    expect(feedbackPath("moodle-7", "../Ana_Li")).toBe(".. Ana Li_7_assignsubmission_file_/feedback.html");
  });
});

describe("Canvas", () => {
  test.each(["A2", "a2 (77)"])("fills the column %s, and lists who matches nothing", (column) => {
    expect(fill(canvas(), [student("canvas-1", 17.5), student("canvas-9", 3, "Cy")], { column })).toMatchObject({
      text: canvas("17.5"),
      withoutRow: [{ name: "Cy" }],
      withoutSubmission: [{ name: "Wu, Bo" }],
    });
  });

  test("keeps semicolons and decimal commas, and scales", () => {
    const european = (file) => file.replace(/,(?! )/g, ";").replaceAll(".", ",");
    const { text } = fill(european(canvas("", "10.00")), [student("canvas-1", 17.5)], { column: "A2" });
    expect(text).toBe(european(canvas("8.75", "10.00")));
  });

  test.each([
    [undefined, /Which column.*\n {2}--column "Quiz \(76\)"\n {2}--column "A2 \(77\)"$/],
    ["A3", /has no column "A3"/],
    ["Current Score", /"\(read only\)" as the maximum/],
  ])("with the column %s, says what to give", (column, message) => {
    expect(() => fill(canvas(), [], { column })).toThrow(message);
  });

  test("knows the maximum under another title, and an ID that a spreadsheet gave a point", () => {
    const saved = (grade) =>
      canvas(grade, "10.00").replace("Points Possible", "Mögliche Punkte").replace(",1,", ",1.0,");
    expect(fill(saved(""), [student("canvas-1", 17)], { column: "A2" }).text).toBe(saved("8.5"));
  });

  test("a Moodle participant is not the Canvas user of the same number", () => {
    expect(fill(canvas(), [student("moodle-1", 5)], { column: "A2" }).graded).toBe(0);
  });
});

describe("entries that no LMS named", () => {
  test.each(["Ana Li", "li_ana", "a2_123456"])("%s matches", (name) => {
    expect(fill(canvas(), [student("entry-a", 5, name)], { column: "A2" }).text).toBe(canvas("5"));
  });

  test("a name that two rows or two entries share matches nothing", () => {
    expect(fill(moodle(), [student("entry-a", 5)]).graded).toBe(0);
    expect(fill(canvas(), [student("entry-a", 5), student("entry-b", 6)], { column: "A2" }).graded).toBe(0);
  });
});

test.each(["", "name,mark\nAna,3\n", "PK\x03\x04\x14\x00"])("%j is no gradebook", (file) => {
  expect(() => fill(file, [])).toThrow(/neither a Moodle grading worksheet/);
});
