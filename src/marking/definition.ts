import { Failure } from "../failure.ts";
import type { Assignment } from "./rubric.ts";

/** What a field must be, in words and as a test. A `?` after a field's name makes it optional. */
type Rule = [wanted: string, holds: (value: unknown) => boolean];
type Shape = Record<string, Rule>;

const listOf = (wanted: string, least: number, holds: (item: unknown) => boolean = () => true): Rule => [
  wanted,
  (value) => Array.isArray(value) && value.length >= least && value.every(holds),
];
const has = (method: string) => (item: unknown) => typeof (item as Record<string, unknown>)?.[method] === "function";

export const IS = {
  text: ["some text", (value) => typeof value === "string" && value.trim() !== ""],
  name: [
    "a name of letters, digits, dots and dashes",
    (value) => typeof value === "string" && /^\w[\w.-]*$/.test(value),
  ],
  string: ["some text", (value) => typeof value === "string"],
  points: ["a number above 0", (value) => Number.isFinite(value) && (value as number) > 0],
  number: ["a number", Number.isFinite],
  flag: ["true or false", (value) => typeof value === "boolean"],
  function: ["a function", (value) => typeof value === "function"],
  object: ["an object", (value) => typeof value === "object"],
  list: listOf("a list", 0),
  inputs: listOf("a list with at least one input", 1),
  argumentLists: listOf("a list of lists, such as [[1, 2], [3, 4]]", 1, Array.isArray),
  scenarios: listOf(
    'a list of scenarios, such as [[[100], ["deposit", 50]]]',
    1,
    (item) => Array.isArray(item) && item.length > 0 && item.every(Array.isArray),
  ),
  names: listOf("a list of names", 0, (item) => typeof item === "string"),
  patterns: listOf("a list of regular expressions", 0, (item) => item instanceof RegExp),
  criteria: listOf("a list with at least one criterion", 1),
  checks: listOf("a list of checks, such as answers({ ... })", 1, has("judge")),
  questions: listOf("a list of questions, such as consoleQuestion({ ... })", 1, has("find")),
} satisfies Shape;

/** Throws a message that names the first field that is missing, unknown or of the wrong kind. */
export function requireShape(where: string, value: unknown, shape: Shape): void {
  if (typeof value !== "object" || value === null) throw new Failure(`${where} must be an object.`);
  const known = Object.keys(shape).map((field) => field.replace("?", ""));
  const unknown = Object.keys(value).find((field) => !known.includes(field));
  if (unknown) throw new Failure(`${where} has no field "${unknown}". Its fields are ${known.join(", ")}.`);
  for (const [field, [wanted, holds]] of Object.entries(shape)) {
    const name = field.replace("?", "");
    const given = (value as Record<string, unknown>)[name];
    if (given === undefined && field.endsWith("?")) continue;
    if (!holds(given))
      throw new Failure(`${where}: "${name}" ${given === undefined ? "is missing. It " : ""}must be ${wanted}.`);
  }
}

export const CASES: Shape = {
  label: IS.text,
  "hint?": IS.text,
  "needs?": IS.names,
  inputs: IS.inputs,
  "simpler?": IS.function,
  "blame?": IS.names,
  "controls?": IS.function,
};

const ASSIGNMENT: Shape = {
  id: IS.name,
  title: IS.text,
  "zipPrefix?": IS.name,
  questions: IS.questions,
  "criteria?": IS.list,
  "provided?": IS.object,
};
const CRITERION: Shape = {
  id: IS.name,
  title: IS.text,
  points: IS.points,
  checks: IS.checks,
  "otherReadings?": IS.list,
  "readsSource?": IS.flag,
  "hidden?": IS.flag,
  "manual?": IS.flag,
};

/** Checks an assignment's definition, and gives it back. */
export function defineAssignment(assignment: Assignment): Assignment {
  requireShape("defineAssignment", assignment, ASSIGNMENT);
  const lists = assignment.questions.map(({ criteria }, at) => ({ where: `questions[${at}].criteria`, criteria }));
  const ids: string[] = [];
  for (const { where, criteria } of [...lists, { where: "criteria", criteria: assignment.criteria ?? [] }]) {
    criteria.forEach((criterion, at) => {
      requireShape(`${where}[${at}]`, criterion, CRITERION);
      if (ids.includes(criterion.id)) throw new Failure(`${where}[${at}]: "id" is "${criterion.id}", which is taken.`);
      const unknown = criterion.checks
        .flatMap((check) => [...(check.needs ?? []), ...(("blame" in check && check.blame) || [])])
        .find((id) => !ids.includes(id));
      if (unknown)
        throw new Failure(`${where}[${at}]: "needs" or "blame" names "${unknown}", which is no earlier criterion.`);
      ids.push(criterion.id);
    });
  }
  return assignment;
}
