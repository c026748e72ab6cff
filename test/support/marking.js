// Marks in the test's own process, with one warm compiler for the whole file.
import { afterAll } from "vitest";
import { BUILT_IN } from "../../src/assignments/index.ts";
import { Marker } from "../../src/marking/marker.ts";
import { inProject } from "./command.js";
import { readFolder } from "./files.js";

export const SUBMISSIONS = inProject("test/fixtures/submissions");

const right = (assignment, name) => ({ assignment, files: readFolder(`${SUBMISSIONS}/habits/${assignment}/${name}`) });
export const RIGHT_2019 = right("comp248-2019-a2", "tidy-banner-lists-colours");
export const RIGHT_2020 = right("comp248-2020-a2", "tidy-handout-wording");
export const RIGHT_CARDS = right("cse110-a7", "starred-answers-token-driver");

export const marker = await Marker.start({ sandbox: true });
afterAll(() => marker.close());

/** `assignment` is an id or a definition, and `files` maps each name to its text. */
export function mark({ assignment, files }) {
  const entries = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const definition = BUILT_IN.find(({ id }) => id === assignment) ?? assignment;
  return marker.mark({ name: "student", files: entries, extras: [] }, definition);
}

/** A copy with each `[from, to]` replaced in every file. An edit that changes nothing is a mistake in the test. */
export function edited({ assignment, files }, ...edits) {
  const apply = (entries, [from, to]) => {
    const next = entries.map(([name, text]) => [name, text.replace(from, to)]);
    if (String(next) === String(entries)) throw new Error(`Nothing matches ${from}`);
    return next;
  };
  return { assignment, files: Object.fromEntries(edits.reduce(apply, Object.entries(files))) };
}

/** The verdict of each criterion that does not pass. */
export function lost({ criteria }) {
  return Object.fromEntries(criteria.flatMap(({ id, verdict }) => (verdict === "pass" ? [] : [[id, verdict]])));
}

export function evidenceOf({ criteria }, id) {
  return criteria.find((criterion) => criterion.id === id).checks.find((check) => check.evidence)?.evidence;
}

/** What a submission's labels say of a criterion, unless they leave it free. */
export function labelledVerdict({ fail, free, pass = [] }, id) {
  if (fail.includes(id)) return "fail";
  const isOpen = free.includes(id) || (/^(comments|style)\./.test(id) && !pass.includes(id));
  return isOpen ? undefined : "pass";
}
