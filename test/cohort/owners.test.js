import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listZip } from "../../src/submissions/zip.ts";
import { markFolder, worth } from "../support/class.js";
import { scratch, writeFolder } from "../support/files.js";

const FIRST = ["Ana", "Sam", "Zoé", "Jean-Luc", "张", "Bo_2", "Mary Ann", "Li", "anon"];
const LAST = ["Li", "O'Brien-Müller", "de la Cruz", "wu_3", "Ana", "Late"];
const TEAMS = ["Team 1", "Équipe_2", "R&D: 7", "Ana Li", "7", "Participant"];
const FILES = ["Main.java", "My_A.java", "2019_10_Main.java", "A - copy.java"];

/** Numbers come from one small range, so that those of students and of teams collide. */
const numbers = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8], { minLength: 8 });
const person = fc.record({
  first: fc.constantFrom(...FIRST),
  last: fc.constantFrom(...LAST),
  file: fc.constantFrom(...FILES),
  attempts: fc.integer({ min: 0, max: 3 }),
  team: fc.nat(TEAMS.length - 1),
  layout: fc.nat(2),
});
const classes = fc
  .tuple(fc.array(person, { minLength: 2, maxLength: 8 }), numbers, numbers)
  .filter(([people]) => people.some(({ attempts }) => attempts > 0))
  .map(([people, ids, teamIds]) =>
    people.map((one, at) => ({
      ...one,
      name: `${one.first} ${one.last}`,
      id: ids[at],
      teamId: teamIds[one.team],
      // No two are alike, so a grade tells whose it is.
      grade: 10.5 + at,
    })),
  );

const inMoodleFolder = (name) => name.replaceAll("_", " ").replace(/[&':]/g, "");
const moodleFile = (name, id, { layout, file }) =>
  `${inMoodleFolder(name)}_${id}_assignsubmission_file${["/", "_/", "_"][layout]}${file}`;
const handedIn = (people) => people.filter(({ attempts }) => attempts > 0);
const ownGrade = ({ attempts, grade }) => (attempts > 0 ? grade : "");

/** Earlier attempts are worth 1 point. Their names sort after those of later ones, where the LMS's dates allow it. */
const everyAttempt = (people, times, filesOf) =>
  people.flatMap((one) =>
    times
      .slice(0, one.attempts)
      .flatMap((time, at) => filesOf(one, time, worth(at === one.attempts - 1 ? one.grade : 1))),
  );

const SYSTEMS = {
  Moodle: (people) => ({
    files: handedIn(people).map((one) => [moodleFile(one.name, one.id, one), worth(one.grade)]),
    head: [["Identifier", "First name", "Last name", "Status", "Grade", "Maximum grade"]],
    rowOf: (one, grade) => [`Participant ${one.id}`, one.first, one.last, "Submitted", grade, "20.00"],
    gradeOf: ownGrade,
  }),

  "Moodle teams": (people) => {
    const senderOf = ({ team }) => handedIn(people).find((one) => one.team === team);
    return {
      files: [...new Set(handedIn(people).map(senderOf))].map((one) => [
        moodleFile(TEAMS[one.team], one.teamId, one),
        worth(one.grade),
      ]),
      head: [["Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade"]],
      rowOf: (one, grade) => [
        `Participant ${one.id}`,
        one.name,
        senderOf(one) ? "Submitted" : "No submission",
        TEAMS[one.team],
        grade,
        "20.00",
      ],
      gradeOf: (one) => senderOf(one)?.grade ?? "",
    };
  },

  Canvas: (people) => ({
    files: handedIn(people).map(({ first, last, id, layout, file, grade }) => [
      `${(last + first).toLowerCase().replace(/[^\p{L}\d_]/gu, "")}${layout === 0 ? "_LATE" : ""}_${id}_${9000 + id}_${file}`,
      worth(grade),
    ]),
    head: [
      ["Student", "ID", "Section", "A2 (77)"],
      ["    Points Possible", "", "", "20.00"],
    ],
    rowOf: (one, grade) => [`${one.last}, ${one.first}`, one.id, "A", grade],
    gradeOf: ownGrade,
  }),

  Brightspace: (people) => {
    const words = ({ name }) => name.split(" ").sort().join();
    return {
      files: [
        ["index.html", ""],
        ...everyAttempt(
          people,
          ["Sep 30, 2024 959 AM", "Sep 30, 2024 12_05 PM", "Oct 1, 2024 1201 AM"],
          (one, time, code) => [[`${one.id}-2557 - ${one.name} - ${time}${one.layout ? "/" : " - "}${one.file}`, code]],
        ),
      ],
      head: [
        ["OrgDefinedId", "Last Name", "First Name", "A2 Points Grade <Numeric MaxPoints:20>", "End-of-Line Indicator"],
      ],
      rowOf: (one, grade) => [`#${one.teamId}${one.id}`, one.last, one.first, grade, "#"],
      // Only the name tells whose the work is.
      gradeOf: (one) => (people.some((other) => other !== one && words(other) === words(one)) ? "" : ownGrade(one)),
    };
  },

  Blackboard: (people) => {
    const usernameOf = ({ id, layout }) => [`u${id}`, `a_u${id}`, `2_u${id}@x.ca`][layout];
    return {
      files: everyAttempt(
        people,
        ["2024-09-30-09-59-00", "2024-09-30-12-05-00", "2024-10-01-00-01-00"],
        (one, time, code) => [
          [`A_2_${usernameOf(one)}_attempt_${time}_${one.file}`, code],
          ...(people.length % 2
            ? [[`A_2_${usernameOf(one)}_attempt_${time}.txt`, `Name: ${one.name} (${usernameOf(one)})\r\n`]]
            : []),
        ],
      ),
      head: [["Last Name", "First Name", "Username", "A_2 [Total Pts: 20 Score] |660463"]],
      rowOf: (one, grade) => [one.last, one.first, usernameOf(one), grade],
      gradeOf: ownGrade,
    };
  },
};

test.each(Object.keys(SYSTEMS))("%s: every grade lands on its owner's row, and on no other", async (system) => {
  const property = fc.asyncProperty(classes, numbers, async (people, order) => {
    const { files, head, rowOf, gradeOf } = SYSTEMS[system](people);
    const columns = order.map((number) => number - 1).filter((column) => column < head[0].length);
    const sheetWith = (grade) =>
      stringify([...head, ...people.map((one) => rowOf(one, grade(one)))].map((row) => columns.map((at) => row[at])));
    const out = scratch();
    const { warnings } = await markFolder(writeFolder(scratch(), Object.fromEntries(files)), out, {
      sheet: sheetWith(() => ""),
    });

    expect(warnings).toEqual([]);
    expect(parse(readFileSync(join(out, "gradebook.csv")))).toEqual(parse(sheetWith(gradeOf)));
    if (!system.startsWith("Moodle")) return;
    const pages = await listZip("feedback.zip", readFileSync(join(out, "feedback.zip")), 10);
    const graded = people.filter((one) => gradeOf(one) !== "");
    expect(pages.map(({ path }) => Number(path.split("_")[1]))).toEqual(graded.map(({ id }) => id));
    for (const [at, one] of graded.entries()) expect(String(await pages[at].read())).toContain(`${gradeOf(one)} / 20`);
  });
  await fc.assert(property, { seed: 248, numRuns: 30 });
});
