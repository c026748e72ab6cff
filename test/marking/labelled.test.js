// Every submission in test/fixtures against its labels. See test/fixtures/README.md.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../../src/assignments/index.ts";
import { detectAssignment } from "../../src/marking/detection.ts";
import { openSubmission } from "../../src/submissions/submission.ts";
import { marker, SUBMISSIONS } from "../support/marking.js";

function labelledVerdict({ fail, free, pass = [] }, id) {
  if (fail.includes(id)) return "fail";
  const isOpen = free.includes(id) || (/^(comments|style)\./.test(id) && !pass.includes(id));
  return isOpen ? undefined : "pass";
}

describe.each(readdirSync(SUBMISSIONS))("%s", (set) => {
  const verdicts = [];
  for (const assignment of BUILT_IN) {
    const folder = `${SUBMISSIONS}/${set}/${assignment.id}`;
    const labels = JSON.parse(readFileSync(`${folder}/labels.json`, "utf8"));
    test.each(Object.keys(labels))(`${assignment.id}: %s`, async (name) => {
      const submission = await openSubmission([`${folder}/${name}`]);
      expect(detectAssignment(BUILT_IN, [submission])).toBe(assignment);
      const { criteria } = await marker.mark(submission, assignment);
      verdicts.push(...criteria.map(({ verdict }) => verdict));
      const astray = criteria.filter(({ id, verdict }) => verdict !== (labelledVerdict(labels[name], id) ?? verdict));
      expect(astray.filter(({ verdict }) => verdict !== "review")).toEqual([]);
    });
  }

  test("at most 5% of the verdicts are left to a person", () => {
    expect(verdicts.filter((verdict) => verdict === "review").length / verdicts.length).toBeLessThanOrEqual(0.05);
  });
});
