// `mark` on 300 distinct zips, beside javac and a fresh JVM for each of 120 cases of one submission.
import { strictEqual } from "node:assert";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { answerkey, medians, ms, printTable, ratio, run, seconds } from "../measure.js";
import { javacAndFreshJvms, RIGHT, writeClass } from "../submissions.js";

const SIZE = 300;

export default async function mark(scratch) {
  const rows = [];
  for (const assignment of Object.keys(RIGHT)) {
    const [download, out] = ["download", "out"].map((name) => join(scratch, `${name}-${assignment}`));
    await writeClass(assignment, SIZE, download);
    const markAll = (...flags) => run(answerkey("mark", download, "--out", out, ...flags));
    const results = () => JSON.parse(readFileSync(join(out, "results.json"), "utf8"));

    const [first, theirs] = medians([() => markAll("--fresh"), () => javacAndFreshJvms(assignment, scratch)], 3);
    strictEqual(results().filter(({ points }) => points !== null).length, SIZE);
    const [{ id, student, criteria }] = results();
    appendFileSync(join(out, "decisions.csv"), `${student},${id},${criteria[0].id},0\n`);
    const [second] = medians([markAll], 1);
    strictEqual(results()[0].criteria[0].points, 0);
    const each = first / SIZE;
    rows.push([
      assignment,
      seconds(first),
      ms(each),
      seconds(theirs),
      ratio(theirs, each),
      seconds(second),
      ratio(second, first),
    ]);
  }
  printTable(
    [`${SIZE} zips of`, "`mark`", "Each", "`javac` and 120 JVMs", "Faster by", "Second run", "Against the first"],
    rows,
  );
}
