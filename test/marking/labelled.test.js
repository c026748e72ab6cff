// Every submission in test/fixtures against its labels. See test/fixtures/README.md.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/assignments/index.ts";
import { detectAssignment } from "../../src/marking/detection.ts";
import { openSubmission } from "../../src/submissions/submission.ts";
import { labelledVerdict, marker, SUBMISSIONS } from "../support/marking.js";

test.each(readdirSync(SUBMISSIONS))(
  "%s has no wrong verdict, and at most one in twenty is left to a person",
  async (set) => {
    const verdicts = [];
    for (const assignment of BUILT_IN) {
      const folder = `${SUBMISSIONS}/${set}/${assignment.id}`;
      for (const [name, labels] of Object.entries(JSON.parse(readFileSync(`${folder}/labels.json`, "utf8")))) {
        const submission = await openSubmission([`${folder}/${name}`]);
        expect(detectAssignment(BUILT_IN, [submission])?.id, name).toBe(assignment.id);
        const { criteria } = await marker.mark(submission, assignment);
        verdicts.push(
          ...criteria.map(({ id, verdict }) => ({ name, id, verdict, label: labelledVerdict(labels, id) })),
        );
      }
    }
    // A verdict that its label leaves free is neither right nor wrong.
    const labelled = verdicts.filter(({ label }) => label !== undefined);
    expect(labelled.filter(({ verdict, label }) => verdict !== label && verdict !== "review")).toEqual([]);
    expect(labelled.filter(({ verdict }) => verdict === "review").length / labelled.length).toBeLessThanOrEqual(0.05);
  },
);
