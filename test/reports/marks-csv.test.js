import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { marksCsv } from "../../src/reports/marks-csv.ts";
import { marked, unmarked } from "../support/results.js";

const rowsOf = (results) => parse(marksCsv(results), { bom: true });

test("has a row for each student and a column for each criterion, and no zero for a missing grade", () => {
  const results = [
    unmarked("Ana", "moodle-1"),
    { ...marked("Bo", "canvas-2", { "uno.case": "fail" }), late: true },
    marked("Cy", "moodle-3", { "uno.switch": "review" }),
  ];
  expect(rowsOf(results).map((row) => row.join("|"))).toEqual([
    "student|id|grade|max|status|late|uno.case|uno.switch|style.names|reason",
    "Ana|moodle-1||10|not marked|||||a2.zip is corrupt.",
    "Bo|canvas-2|8.5|10|graded|late|0|2|6.5|",
    "Cy|moodle-3||10|review||1.5|review|6.5|Waits for a decision on uno.switch.",
  ]);
});

test("names and reasons stay text", () => {
  const [, row] = rowsOf([unmarked('=SUM(1,"2")\u001b', "moodle-1", "@a.zip is corrupt.")]);
  expect([row[0], row.at(-1)]).toEqual(['\'=SUM(1,"2")\\u001b', "'@a.zip is corrupt."]);
});

test("a grade that a person set counts as graded, with its reason", () => {
  const wholeGrade = { points: 7, reason: "By email." };
  const [, row] = rowsOf([{ ...marked("Cy", "moodle-3", { "uno.switch": "review" }), points: 7, wholeGrade }]);
  expect(row.join("|")).toBe("Cy|moodle-3|7|10|graded||1.5||6.5|Set to 7 points by a person: By email.");
});

test("lateness and a draft are named", () => {
  const [, row] = rowsOf([{ ...marked("Cy", "moodle-3"), late: true, lateBy: "2 hours", draft: true }]);
  expect([row[5], row.at(-1)]).toEqual(["late", "Handed in 2 hours late. A draft, never submitted for grading."]);
});
