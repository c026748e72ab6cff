// Exercises of many shapes, each with right work in other words and with faults. See test/fixtures/README.md.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { openSubmission } from "../../src/submissions/submission.ts";
import { inProject } from "../support/command.js";
import { labelledVerdict, lost, mark, marker } from "../support/marking.js";
import { assignmentIn, assignmentOf, program } from "../support/models.js";

const EXERCISES = inProject("test/fixtures/exercises");
const STUDENTS = inProject("test/fixtures/students");

const sourceOf = ({ main, classes }) => classes ?? program(main);

/** The text to replace may be broken into lines in any way. */
function withEdit(source, [from, to]) {
  const words = from.split(/\s+/).map((word) => word.replace(/\W/g, "\\$&"));
  const edited = source.replace(new RegExp(words.join("\\s+")), () => to);
  if (edited === source) throw new Error(`Nothing matches ${from}`);
  return edited;
}

test.each(readdirSync(EXERCISES))("%s", async (name) => {
  const { files, model, students } = parse(readFileSync(`${EXERCISES}/${name}`, "utf8"));
  const assignment = await assignmentOf({ ...files, "solution/Main.java": sourceOf(model) });
  const sources = students.map((student) => student.edits?.reduce(withEdit, sourceOf(model)) ?? sourceOf(student));
  const reports = await Promise.all(sources.map((source) => mark({ assignment, files: { "Main.java": source } })));
  expect(reports.map(lost)).toEqual(students.map(({ loses }) => loses));
  expect(JSON.stringify(reports)).not.toContain("It does not compile");
});

test.each(readdirSync(STUDENTS))("the example %s gives each student the labelled verdicts", async (name) => {
  const assignment = await assignmentIn(inProject(`examples/${name}`));
  const students = JSON.parse(readFileSync(`${STUDENTS}/${name}/labels.json`, "utf8"));
  for (const [student, labels] of Object.entries(students)) {
    const { criteria } = await marker.mark(await openSubmission([`${STUDENTS}/${name}/${student}`]), assignment);
    const wrong = criteria.filter(({ id, verdict }) => verdict !== (labelledVerdict(labels, id) ?? verdict));
    expect(wrong, student).toEqual([]);
  }
});
