// `ubbi --file` on 50 MB beside careful Java, and its memory on ten times as much.
import { ok } from "node:assert";
import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { answerkey, compileBaselines, medians, ms, printTable, ratio, run, runQuietly } from "../measure.js";
import { prose, SAMPLES } from "../prose.js";

const ROUNDS = 5;

export default function ubbi(scratch) {
  const java = compileBaselines(scratch);
  const [plain, encoded, other] = ["plain", "encoded", "other"].map((name) => join(scratch, name));
  const speed = (path, time) => `${Math.round(statSync(path).size / 1000 / time)} MB/s`;
  const requireOutput = (command, expected) => {
    run(command, { output: other });
    ok(readFileSync(other).equals(readFileSync(expected)), `${command.join(" ")} printed something else`);
  };

  const rows = Object.entries(SAMPLES).map(([name, sample]) => {
    writeFileSync(plain, prose(sample, 50));
    const encode = answerkey("ubbi", "--file", plain);
    const decode = answerkey("ubbi", "--decode", "--file", encoded);
    // The baseline would cut an emoji in two.
    const baselines = name.includes("emoji") ? [] : [java("UbbiFile", plain)];
    run(encode, { output: encoded });
    requireOutput(decode, plain);
    for (const baseline of baselines) requireOutput(baseline, encoded);

    const tasks = [encode, decode, ...baselines].map((command) => () => runQuietly(command));
    const [ours, back, theirs] = medians(tasks, ROUNDS);
    const againstJava = theirs ? [ms(theirs), ratio(theirs, ours)] : ["", ""];
    return [name, ms(ours), speed(plain, ours), ...againstJava, ms(back), speed(encoded, back)];
  });
  printTable(["50 MB of", "Encode", "Speed", "Java", "Speed against Java", "`--decode`", "Speed"], rows);

  printTable(
    ["500 MB of", "Peak memory"],
    ["English", "French"].map((name) => {
      const tenth = prose(SAMPLES[name], 50);
      writeFileSync(plain, "");
      for (let part = 0; part < 10; part++) appendFileSync(plain, tenth);
      return [name, `${peakMegabytes(answerkey("ubbi", "--file", plain))} MB`];
    }),
  );
}

/** By GNU time. Node's own figure would not do: a process inherits the peak of the one that started it. */
function peakMegabytes(command) {
  const kibibytes = Number(run(["time", "-f", "%M", ...command], { output: devNull }).stderr);
  return Math.round((kibibytes * 1024) / 1e6);
}
