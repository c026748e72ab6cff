// What the search for copies adds to `mark`. The class repeats the labelled submissions, so each student has copies to weigh.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createJiti } from "jiti";
import { answerkey, medians, ms, printTable, run } from "../measure.js";
import { writeClass } from "../submissions.js";

const MARKED = 300;

export default async function similarity(scratch) {
  const load = (path) => createJiti(import.meta.url).import(`../../src/${path}.ts`);
  const { openSubmission } = await load("submissions/submission");
  const { parseSubmission } = await load("marking/running/workspace");
  const { fingerprintsOf } = await load("similarity/fingerprints");
  const { similarPairs } = await load("similarity/pairs");

  const download = join(scratch, "download");
  await writeClass("comp248-2020-a2", MARKED, download);
  const [marking] = medians([() => run(answerkey("mark", download, "--out", join(scratch, "out")))], 1);
  const parsed = [];
  for (const folder of readdirSync(download)) {
    parsed.push(await parseSubmission(await openSubmission([join(download, folder)])));
  }

  const rows = [300, 3000].map((size) => {
    const students = Array.from({ length: size }, (_, at) => ({ id: String(at) }));
    const fingerprint = () => {
      // `mark` stores them as JSON, and reads them back on its next run.
      for (const [at, student] of students.entries()) {
        student.fingerprints = JSON.parse(JSON.stringify(fingerprintsOf(parsed[at % MARKED])));
      }
    };
    const [fingerprints, pairs] = medians([fingerprint, () => JSON.stringify(similarPairs(students))], 3);
    const each = (fingerprints + pairs) / size;
    const share = `${((100 * each) / (marking / MARKED)).toFixed(1)}%`;
    return [size.toLocaleString("en"), ms(fingerprints), ms(pairs), ms(each), share];
  });
  const baseline = `Of \`mark\`'s ${ms(marking / MARKED)} a submission, at ${MARKED}`;
  printTable(["Students", "Fingerprints", "Pairs and passages", "Each", baseline], rows);
}
