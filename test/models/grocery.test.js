// The 2020 grocery question, written as YAML, against the built-in rubric.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/assignments/index.ts";
import { openSubmission } from "../../src/submissions/submission.ts";
import { inProject } from "../support/command.js";
import { marker, SUBMISSIONS } from "../support/marking.js";
import { assignmentIn } from "../support/models.js";

/** The handout allows these readings, and the model takes neither. */
const ROUND_UP = [
  "habits/uncommented-new-scanners",
  "messy/long-banners-receipt-layout",
  "clumsy/student-06",
  "misleading/student-06",
];
const FLAT_20_PERCENT = [
  "habits/else-if-first-divisor",
  "messy/ragged-indent-switch-on-letters",
  "varied/chatty-prose-flat-twenty",
  "clumsy/student-07",
  "misleading/student-09",
];

test("it contradicts no verdict on work that reads the flyer as its model does, and leaves few more to a person", async () => {
  const fromYaml = await assignmentIn(inProject("examples/grocery"));
  const builtIn = BUILT_IN.find(({ id }) => id === "comp248-2020-a2");
  const alone = { ...builtIn, questions: builtIn.questions.filter(({ id }) => id === "grocery"), criteria: [] };
  const verdicts = [];
  for (const set of readdirSync(SUBMISSIONS)) {
    const folder = `${SUBMISSIONS}/${set}/${builtIn.id}`;
    for (const name of Object.keys(JSON.parse(readFileSync(`${folder}/labels.json`, "utf8")))) {
      const submission = await openSubmission([`${folder}/${name}`]);
      const [ours, theirs] = await Promise.all([fromYaml, alone].map((each) => marker.mark(submission, each)));
      for (const { id, verdict } of ours.criteria) {
        const builtIn = theirs.criteria.find((each) => each.id === id).verdict;
        verdicts.push({ name: `${set}/${name} ${id}`, verdict, builtIn });
      }
    }
  }
  const differing = verdicts.filter(({ verdict, builtIn }) => verdict !== builtIn);
  expect(differing.flatMap(({ name, verdict }) => (verdict === "review" ? [] : name)).sort()).toEqual(
    [
      ...ROUND_UP.map((name) => `${name} grocery.points`),
      ...FLAT_20_PERCENT.map((name) => `${name} grocery.total`),
    ].sort(),
  );
  const doubts = differing.filter(({ verdict }) => verdict === "review");
  expect(doubts.filter(({ name }) => /^(habits|varied|messy)/.test(name))).toEqual([]);
  expect(doubts.length / verdicts.length).toBeLessThan(0.08);
});
