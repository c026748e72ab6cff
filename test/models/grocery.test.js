// The 2020 grocery question, written as YAML, against the built-in rubric.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/assignments/index.ts";
import { openSubmission } from "../../src/submissions/submission.ts";
import { inProject } from "../support/command.js";
import { marker, SUBMISSIONS } from "../support/marking.js";
import { assignmentIn } from "../support/models.js";

/** These round the points up, or give non-members a flat 20%. The handout allows both, and the model does neither. */
const OTHER_READINGS = {
  "uncommented-new-scanners": { "grocery.points": "fail" },
  "long-banners-receipt-layout": { "grocery.points": "fail" },
  "student-06": { "grocery.points": "fail" },
  "else-if-first-divisor": { "grocery.total": "fail" },
  "ragged-indent-switch-on-letters": { "grocery.total": "fail" },
  "chatty-prose-flat-twenty": { "grocery.total": "fail" },
  "student-09": { "grocery.total": "fail" },
};

/** What the built-in rubric knows and a model cannot show. */
const BEYOND_A_MODEL = {
  // Its points fit its own total, which is in doubt.
  "student-14": { "grocery.points": "review" },
  // It ends with the total before the discount.
  "student-15": { "grocery.total": "review" },
  // It asks about membership first.
  "student-22": { "grocery.total": "review", "grocery.points": "review" },
  // Its total is wrong in every case that the points are tried on.
  "student-25": { "grocery.points": "review" },
};

test("it contradicts no verdict on a submission that reads the flyer as its model does", async () => {
  const fromYaml = await assignmentIn(inProject("examples/grocery"));
  const builtIn = BUILT_IN.find(({ id }) => id === "comp248-2020-a2");
  const differences = {};
  for (const folder of ["habits", "varied", "messy"].map((set) => `${SUBMISSIONS}/${set}/${builtIn.id}`)) {
    for (const name of Object.keys(JSON.parse(readFileSync(`${folder}/labels.json`, "utf8")))) {
      const submission = await openSubmission([`${folder}/${name}`]);
      const [ours, theirs] = await Promise.all([fromYaml, builtIn].map((each) => marker.mark(submission, each)));
      for (const { id, verdict } of ours.criteria) {
        if (verdict !== theirs.criteria.find((each) => each.id === id).verdict)
          differences[name] = { ...differences[name], [id]: verdict };
      }
    }
  }
  expect(differences).toEqual({ ...OTHER_READINGS, ...BEYOND_A_MODEL });
});
