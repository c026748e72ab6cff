import { totals } from "../../src/marking/report.ts";

const RUBRIC = { "uno.case": 1.5, "uno.switch": 2, "style.names": 6.5 };
const LISTING = { format: 1, assignment: "demo", title: "Demo", late: false };

/** A student's result out of 10. Each criterion passes unless `verdicts` says otherwise. */
export function marked(student, id, verdicts = {}, { version = "v1-aaaa", evidence = { problem: "Unclear." } } = {}) {
  const criteria = Object.entries(RUBRIC).map(([id, max]) => {
    const verdict = verdicts[id] ?? "pass";
    const check = { label: `Check of ${id}`, verdict, evidence: verdict === "pass" ? undefined : evidence };
    return { id, title: `Title of ${id}`, verdict, points: verdict === "pass" ? max : 0, max, checks: [check] };
  });
  return { ...LISTING, student, id, version, ...totals(criteria), criteria, answeredBy: {}, notes: [] };
}

export function unmarked(student, id, problem = "a2.zip is corrupt.") {
  return { ...LISTING, student, id, points: null, max: 10, criteria: [], problem };
}
