// The keys of assignment.yaml. Every value arrives as text, as it was written, so that `007` and `1.50` stay so.
import * as z from "zod";

export const CONSTRUCTS = [
  "if",
  "switch",
  "loop",
  "for",
  "while",
  "array",
  "try",
  "recursion",
  "extends",
  "implements",
] as const;
export const MOST_TIMES = 200;

const must = (wanted: string) => ({ error: `must be ${wanted}` });

/** An editor reads `12` as a number and `no` as false, so its schema has to allow them. */
const text = z.string(must("text")).meta({ type: ["string", "number", "boolean"] });
const words = text.refine((value) => value.trim() !== "", must("some text"));
const name = text.refine((value) => /^\w[\w.-]*$/.test(value), must("a name of letters, digits, dots and dashes"));

const flag = z
  .stringbool({ truthy: ["true", "yes"], falsy: ["false", "no"], ...must("true or false") })
  .meta({ type: "boolean" });

function numberWhere(wanted: string, holds: (value: number) => boolean) {
  const isValid = (value: string) => /^[\d.]/.test(value) && Number.isFinite(Number(value)) && holds(Number(value));
  return z.string(must(wanted)).refine(isValid, must(wanted)).transform(Number).meta({ type: "number" });
}
const points = numberWhere("a number above 0", (value) => value > 0);
const whole = (least: number, most: number) =>
  numberWhere(`a whole number from ${least} to ${most}`, (n) => Number.isInteger(n) && n >= least && n <= most);

const listOf = <Item extends z.ZodType>(item: Item, noun: string) =>
  z.array(item, must(`a list of ${noun}, each after a dash`)).min(1, must(`a list of one or more ${noun}`));

/** A list, whose brackets may be left out if it has one item. */
const oneOrMore = <Item extends z.ZodType>(item: Item, wanted: string) =>
  z.union([z.array(item), item], must(wanted)).transform((value) => [value].flat() as z.output<Item>[]);

const keys = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape, must("keys with their values"));
const optional = <Type extends z.ZodType>(type: Type, description: string) => type.optional().describe(description);

const paths = oneOrMore(words, "a path or a list of paths");
const files = z.union(
  [paths, z.record(z.string(), words)],
  must("a path, a list of paths, or names with their paths, as in { scores.txt: data/long.txt }"),
);
const draw = text.refine(
  (value) => /^\d+(\.\.\d+)? *\/ *\d+$/.test(value),
  must("a draw such as 42/100, the 42nd of 100 outcomes"),
);

const CASE = keys({
  input: optional(oneOrMore(text, "a line or a list of lines"), "A line, or a list of lines, typed one at a time"),
  args: optional(z.union([z.array(text), text], must("a list of arguments")), "The command-line arguments"),
  random: optional(oneOrMore(draw, "a list of draws"), "The draws, in turn: 42/100 is the 42nd of 100 outcomes"),
  seed: optional(whole(0, 1_000_000), "Seeds the draws that `random` does not give"),
  run: optional(oneOrMore(words, "Java statements"), "Java statements to run in place of main"),
  files: optional(files, "Data files for this case alone"),
  writes: optional(paths, "A file that the program writes. Its text is read as output"),
  times: optional(whole(1, MOST_TIMES), "So many cases, with a value drawn for each range such as 1..9"),
});

const READING = {
  words: optional(
    z.record(z.string(), oneOrMore(words, "a list of other ways to say it"), must("words, each with a list")),
    "Words of the model that carry meaning or label a value, each with other ways to say it",
  ),
  ignore: optional(oneOrMore(words, "a text or a list of texts"), "The model's lines with these texts are not judged"),
  only: optional(oneOrMore(words, "a text or a list of texts"), "Only the model's lines with these texts are judged"),
  anyOrder: optional(flag, "Values of one kind may come in any order"),
  within: optional(
    numberWhere("a number, such as 0.01", () => true),
    "How far a number may be from the model's",
  ),
  exact: optional(flag, "The lines, prompts too, must be the model's"),
};

const CRITERION = keys({
  id: name.describe("Names the criterion in reports and in decisions.csv"),
  title: optional(words, "What the student sees"),
  points: points.describe("What it is worth"),
  hint: optional(words, "Names the rule, for a student who fails"),
  cases: optional(listOf(CASE, "cases"), "What the model and each student's program are run on"),
  uses: optional(
    oneOrMore(z.enum(CONSTRUCTS, must(`one of ${CONSTRUCTS.join(", ")}`)), `some of ${CONSTRUCTS.join(", ")}`),
    "Constructs that the code must use",
  ),
  needs: optional(oneOrMore(name, "a list of ids"), "Earlier criteria whose faults this one is not charged for again"),
  hidden: optional(flag, "Students see the verdict, but not the input or the expected answer"),
  manual: optional(flag, "A person always decides"),
  ...READING,
});

const solution = optional(words, "The model solution: a folder or a .java file. By default, solution");
const criteria = listOf(CRITERION, "criteria").describe("The rubric");

const QUESTION = keys({
  id: optional(name, "Names the question in results.json"),
  title: words.describe("What the student sees"),
  solution,
  criteria,
  ...READING,
});

export const ASSIGNMENT = keys({
  title: words.describe("What the student sees"),
  id: optional(name, "Names the assignment in results. By default, the name of its folder"),
  zipPrefix: optional(name, "With a2, pack writes a2_123456.zip"),
  solution,
  provided: optional(paths, "The .java files, folders and jars that every student is given"),
  files: optional(files, "Data files. Each case starts with fresh copies in its working folder"),
  comments: optional(points, "Points for each of the three stock criteria on comments"),
  style: optional(points, "Points for each of the three stock criteria on style"),
  criteria: criteria.optional(),
  questions: optional(listOf(QUESTION, "questions"), "In place of criteria, where there are several programs"),
  ...READING,
}).meta({ title: "An answerkey assignment" });

export type WrittenAssignment = z.output<typeof ASSIGNMENT>;
export type WrittenQuestion = z.output<typeof QUESTION>;
export type WrittenCriterion = z.output<typeof CRITERION>;
export type WrittenCase = z.output<typeof CASE>;

/** The keys that may stand at a place in the file, such as `["criteria", 0]`. */
export function keysAt(path: PropertyKey[]): string[] {
  const lists = { questions: QUESTION, criteria: CRITERION, cases: CASE };
  return Object.keys((lists[path.at(-2) as keyof typeof lists] ?? ASSIGNMENT).shape);
}

/** For editors, which then complete the keys. */
export function jsonSchema(): object {
  return z.toJSONSchema(ASSIGNMENT, { io: "input", target: "draft-7" });
}
