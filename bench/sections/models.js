// An assignment from a model solution: a class of 300 beside the built-in rubric of the same handout, and `audit`.
import { strictEqual } from "node:assert";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createJiti } from "jiti";
import { answerkey, medians, ms, printTable, run, seconds } from "../measure.js";
import { rightFolder, writeClass } from "../submissions.js";

const SIZE = 300;
const BUILT_IN = "comp248-2020-a2";
const GRADEBOOK = fileURLToPath(new URL("../gradebook", import.meta.url));

export default async function models(scratch) {
  const [download, folder] = ["download", "yaml"].map((name) => join(scratch, name));
  await writeClass(BUILT_IN, SIZE, download);
  const counts = await casesOfBuiltIn();
  mkdirSync(folder);
  writeFileSync(join(folder, "assignment.yaml"), JSON.stringify(definitionWith(counts)));
  const shared = join(scratch, "shared.json");
  run(answerkey("share", folder, "--out", shared));
  const { questions } = JSON.parse(readFileSync(shared, "utf8")).assignment;

  const cases = [counts, questions.map((question) => question.cases.length)].map((each) =>
    each.reduce((a, b) => a + b),
  );
  const marking = (assignment, out) => () => {
    run(answerkey("mark", download, "--assignment", assignment, "--out", out, "--fresh"));
    const results = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
    strictEqual(results.filter(({ points }) => points !== null).length, SIZE);
  };
  const times = medians([marking(BUILT_IN, join(scratch, "one")), marking(folder, join(scratch, "two"))], 3);
  printTable(
    [`${SIZE} zips of ${BUILT_IN}`, "Cases", "`mark`", "Each case of the class"],
    ["Built in", "From YAML"].map((label, at) => [label, cases[at], seconds(times[at]), ms(times[at] / cases[at])]),
  );

  let planted;
  const tasks = {
    "`audit`, on a model of 100 lines": () => {
      planted = /Planted (\d+)/.exec(run(answerkey("audit", GRADEBOOK)).stdout)[1];
    },
    "`share`": () => run(answerkey("share", GRADEBOOK, "--out", shared, "--force")),
    "`check`, running the model first": () =>
      run(answerkey("check", join(GRADEBOOK, "solution"), "--assignment", GRADEBOOK)),
    "`check`, with the shared file": () => run(answerkey("check", join(GRADEBOOK, "solution"), "--assignment", shared)),
  };
  const each = medians(Object.values(tasks), 3);
  printTable(
    [`The gradebook, with ${planted} faults to plant`, "Time"],
    Object.keys(tasks).map((label, at) => [label, seconds(each[at])]),
  );
}

/** How many different inputs each of the built-in questions has. */
async function casesOfBuiltIn() {
  const all = (await createJiti(import.meta.url).import("../../src/assignments/index.ts")).BUILT_IN;
  return all
    .find(({ id }) => id === BUILT_IN)
    .questions.map(({ criteria }) => {
      const inputs = criteria.flatMap(({ checks }) => checks.flatMap((check) => check.inputs ?? []));
      return new Set(inputs.map((input) => JSON.stringify(input))).size;
    });
}

/** The same three questions with as many cases, from a right submission as their model. */
function definitionWith([letters, baskets, sentences]) {
  const letterAt = (_, at) => ({ input: String.fromCharCode((at < 26 ? 97 : 39) + at) });
  const cases = [
    Array.from({ length: letters }, letterAt),
    [{ input: ["0..9 0..9 0..9 0..5 0..2", "Y"], times: baskets }],
    [{ input: ["Robin came to Montreal, Canada in 1900..2019.", "q"], times: sentences }],
  ];
  const questions = ["Letter", "Grocery", "Translate"].map((title, at) => ({
    title,
    solution: join(rightFolder(BUILT_IN), `Question${at + 1}.java`),
    criteria: [{ id: title, points: 1, cases: cases[at] }],
  }));
  return { title: "From YAML", comments: 1, style: 1, questions };
}
