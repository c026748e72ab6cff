import { describe, expect, test } from "vitest";
import { fillGradebook, readGradebook } from "../../src/lms/gradebook.ts";
import { matchRows } from "../../src/lms/match.ts";
import { feedbackPath } from "../../src/lms/moodle.ts";

// Files are written here a character a byte, so that the comparisons are of bytes.
function fill(file, students, { column, overwrite = false } = {}) {
  const gradebook = readGradebook("grades.csv", Buffer.from(file, "latin1"), column);
  const { lms, roster, sheet, maximum } = gradebook;
  const placements = matchRows(lms, roster, students);
  const grades = new Map(placements.flatMap(({ rows }, at) => rows.map((row) => [row, students[at].grade])));
  const { graded, kept } = fillGradebook(gradebook, grades, overwrite);
  const problems = placements.flatMap(({ problem }) => problem ?? []);
  const text = sheet.toBytes().toString("latin1");
  return { text, graded: graded.size, kept, problems, maximum, roster, column: sheet.header[gradebook.column] };
}
const student = (id, grade, name = "Ana Li") => ({ id, name, grade, isMarked: grade !== undefined });
const latin1 = (text, encoding = "utf8") => Buffer.from(text, encoding).toString("latin1");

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

  test("finds the grades in a German worksheet, and writes a decimal point, which every Moodle reads", () => {
    const sheet = (grade) =>
      `Kurs 1\n\nID;Vollst\xc3\xa4ndiger Name;Status;Bewertung;Bestwertung;Kommentar\nTeilnehmer/in1;Ana Li;Abgegeben;${grade};20,00;\n`;
    expect(fill(sheet(""), [student("moodle-1", 17.5)])).toMatchObject({ text: sheet("17.5"), column: "Bewertung" });
  });

  test("an equal grade that a spreadsheet gave a comma gets its point back", () => {
    expect(fill(moodle('"17,5"', "", '"20,00"'), [student("moodle-1", 17.5)]).text).toBe(moodle("17.5", "", '"20,00"'));
  });

  test("takes columns in any order, with first and last names apart", () => {
    const sheet = (grade) =>
      `maximum grade,Last name,Status,GRADE,Identifier,First name\n50,O'Li,Submitted,${grade},Participant 1,Ana\n`;
    expect(fill(sheet(""), [student("moodle-1", 3, "Ana OLi")])).toMatchObject({ text: sheet("3"), maximum: 50 });
  });

  test.each([
    ["Submitted for grading - 1 day 2 hours late -  - ", { late: true, lateBy: "1 day 2 hours", draft: false }],
    ["Submitted for grading - 3 mins late", { late: true, lateBy: "3 mins" }],
    ["Submitted for grading -  - ", { late: false, draft: false }],
    ["Draft (not submitted) - Assignment is overdue by: 2 days -  - ", { late: false, draft: true }],
  ])("reads the status %j", (text, status) => {
    expect(fill(moodle().replace("Submitted", text), []).roster.enrolments[0].status).toMatchObject(status);
  });

  test("a number counts only where the name agrees, however the name was garbled", () => {
    const gradedAs = (inSheet, inFolder) =>
      fill(moodle().replace("Ana Li", latin1(inSheet)), [student("moodle-1", 3, inFolder)]);
    expect(gradedAs("Bo Wu", "Team Red")).toMatchObject({ graded: 0, problems: [expect.stringMatching(/Bo Wu/)] });
    expect(gradedAs("张三", "李四").graded).toBe(0);
    expect(gradedAs("?? Li", "张三 Li").graded).toBe(1);
    expect(gradedAs("Zoé Li", "Zo├⌐ Li").graded).toBe(1);
    expect(gradedAs("Lukasz Li", "Participant").graded).toBe(1);
  });

  describe("teams", () => {
    const sheet = (rows, titles = "Identifier,Full name,Status,Group,Grade,Maximum grade") =>
      latin1(
        `${titles}\n${rows.map(([team, grade = "", status = "Submitted"], at) => `Participant ${at + 1},Name ${at},${status},${team},${grade},20\n`).join("")}`,
      );

    test.each([undefined, "Tunniste,Koko nimi,Tila,Ryhmä,Arvosana,Korkein"])(
      "go by name, under the titles %s",
      (titles) => {
        const students = [
          student("moodle-1", 5, "Équipe 2"),
          student("moodle-2", 7, "RampD"),
          student("moodle-3", 9, "R amp; D"),
        ];
        const { text, problems } = fill(sheet([["Empty"], ["Équipe_2"], ["Équipe_2"], ["R & D"]], titles), students);
        expect(text).toBe(sheet([["Empty"], ["Équipe_2", 5], ["Équipe_2", 5], ["R & D", 9]], titles));
        expect(problems).toEqual([expect.stringMatching(/no such team/)]);
      },
    );

    test("teams whose folders look alike get no grade", () => {
      expect(fill(sheet([["A_B"], ["A B"]]), [student("moodle-1", 5, "A B")]).graded).toBe(0);
      expect(fill(sheet([["A"], ["A"]]), [student("moodle-1", 5, "A"), student("moodle-2", 6, "A")]).graded).toBe(0);
      const rows = (grade) => [
        ["A", "", "No submission"],
        ["A", grade],
      ];
      expect(fill(sheet(rows("")), [student("moodle-1", 5, "A")]).text).toBe(sheet(rows(5)));
    });

    test("before 4.1, each member has a copy under their own number", () => {
      const students = [student("moodle-2", 5, "Red-Name 1"), student("moodle-1", 6, "Red-Participant")];
      expect(fill(sheet([["Red"], ["Red"]]), students).text).toBe(
        sheet([
          ["Red", 6],
          ["Red", 5],
        ]),
      );
    });
  });

  test("asks for the column where two could be meant", () => {
    const sheet = "ID,Nom,Groupe,Salle,Note,Note maximale\nParticipant1,Ana Li,,12,,20\n";
    expect(() => fill(sheet, [])).toThrow(/Which column.*--column "Groupe".*--column "Note"/s);
    expect(fill(sheet, [student("moodle-1", 3)], { column: "note" }).text).toContain(",12,3,20");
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
    expect(feedbackPath({ id: "moodle-7", name: "../Ana_Li" })).toBe(
      ".. Ana Li_7_assignsubmission_file_/feedback.html",
    );
  });
});

describe("Canvas", () => {
  test.each(["A2", "a2 (77)"])("fills the column %s, and lists who matches nothing", (column) => {
    expect(fill(canvas(), [student("canvas-1", 17.5), student("canvas-9", 3, "Cy")], { column })).toMatchObject({
      text: canvas("17.5"),
      problems: [expect.stringContaining("no such student")],
    });
  });

  test("keeps semicolons and decimal commas", () => {
    const european = (file) => file.replace(/,(?! )/g, ";").replaceAll(".", ",");
    const { text } = fill(european(canvas("", "10.00")), [student("canvas-1", 8.75)], { column: "A2" });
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
    expect(fill(saved(""), [student("canvas-1", 8.5)], { column: "A2" })).toMatchObject({
      text: saved("8.5"),
      maximum: 10,
    });
  });

  test("refuses a maximum that it cannot read, rather than guess the scale", () => {
    const sheet = "Student,ID,Section,A2 (77)\n    Points Possible,,,n/a\nAna,1,A,\n";
    expect(() => fill(sheet, [])).toThrow(/"n\/a" as the maximum/);
  });

  test("a Moodle participant is not the Canvas user of the same number", () => {
    expect(fill(canvas(), [student("moodle-1", 5)], { column: "A2" }).graded).toBe(0);
  });
});

describe("Brightspace", () => {
  const sheet = (...grades) =>
    "OrgDefinedId,Username,Last Name,First Name,Q Points Grade <Numeric MaxPoints:5>,A7 Points Grade <Numeric MaxPoints:30 Weight:10>,End-of-Line Indicator\r\n" +
    ["#1,#ali,Li,Ana", "#2,#slee,Lee,Sam", "#3,#slee2,Lee,Sam"]
      .map((row, at) => `${row},4,${grades[at] ?? ""},#\r\n`)
      .join("");

  test("goes by the name, and says what to do about namesakes", () => {
    const students = [student("brightspace-2", 17.5), student("brightspace-1", 3, "Sam Lee")];
    expect(fill(sheet(), students, { column: "a7" })).toMatchObject({
      text: sheet(17.5),
      maximum: 30,
      problems: [expect.stringMatching(/Rename it .* slee or slee2/)],
    });
    expect(fill(sheet(), [student("entry-a", 3, "slee2")], { column: "A7" }).text).toBe(sheet("", "", 3));
  });
});

describe("Blackboard", () => {
  const rows = (grade, kind = "20 Score") => [
    ["Last Name", "First Name", "Username", "Total [Total Pts: up to 20 Score] |1", `A7 [Total Pts: ${kind}] |2`],
    ["Lí", "Ana", "A_Li", "", grade],
  ];
  const saved = (rows, separator) => rows.map((row) => `"${row.join(`"${separator}"`)}"\r\n`).join("");

  test.each([
    ["CSV", (text) => latin1(text), ","],
    ["UTF-16", (text) => latin1(`\ufeff${text}`, "utf16le"), "\t"],
    ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16().toString("latin1"), "\t"],
    ["Windows-1252", (text) => text, ","],
  ])("as %s, Needs Grading is no grade, and the file keeps its encoding", (_, encode, separator) => {
    const { text, roster } = fill(encode(saved(rows("Needs Grading"), separator)), [student("blackboard-a_li", 17.5)]);
    expect(text).toBe(encode(saved(rows("17.5"), separator).replace('"17.5"', "17.5")));
    expect(roster.enrolments[0].name).toBe("Ana Lí");
  });

  test("refuses a column of letters", () => {
    expect(() => fill(saved(rows("", "20 Letter"), ","), [])).toThrow(/graded in points/);
  });
});

describe("entries that no LMS named", () => {
  test.each(["Ana Li", "li_ana", "a2_123456"])("%s matches", (name) => {
    expect(fill(canvas(), [student("entry-a", 5, name)], { column: "A2" }).text).toBe(canvas("5"));
  });

  test("one beside the same student's upload fills no cell, unless that would not open", () => {
    const beside = (grade) => fill(canvas(), [student("canvas-1", grade), student("entry-a", 5)], { column: "A2" });
    expect(beside(3)).toMatchObject({
      graded: 0,
      problems: [expect.stringContaining("entry-a"), expect.stringContaining("canvas-1")],
    });
    expect(beside(undefined)).toMatchObject({ text: canvas("5"), problems: [expect.stringContaining("in its place")] });
  });

  test("a name that two rows or two entries share matches nothing", () => {
    expect(fill(moodle(), [student("entry-a", 5)]).graded).toBe(0);
    expect(fill(canvas(), [student("entry-a", 5), student("entry-b", 6)], { column: "A2" }).graded).toBe(0);
  });
});

test.each(["", "name,mark\nAna,3\n", "PK\x03\x04\x14\x00"])("%j is no gradebook", (file) => {
  expect(() => fill(file, [])).toThrow(/neither a Moodle grading worksheet/);
});
