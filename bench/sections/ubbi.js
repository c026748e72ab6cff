// `ubbi --file` on 50 MB beside careful Java, and its memory on ten times as much.
import { ok } from "node:assert";
import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { answerkey, compileBaselines, medians, ms, printTable, ratio, run, runQuietly } from "../measure.js";
import { drawFrom, EMOJI, LANGUAGES, neverRepeating, prose, vocabulary } from "../prose.js";

const ROUNDS = 5;

/** Each makes the function that gives a text its next word. */
const TEXTS = {
  ...Object.fromEntries(LANGUAGES.map((language) => [language, () => drawFrom(vocabulary(language))])),
  "English, all words equally common": () => drawFrom(vocabulary("English"), { evenly: true }),
  "English with emoji": () => drawFrom(vocabulary("English").toSpliced(20, 0, ...EMOJI)),
  "No word twice": neverRepeating,
};

export default function ubbi(scratch) {
  const java = compileBaselines(scratch);
  const [plain, encoded, decoded, other] = ["plain", "encoded", "decoded", "other"].map((name) => join(scratch, name));
  const speed = (path, time) => `${Math.round(statSync(path).size / 1000 / time)} MB/s`;
  const requireOutput = (command, expected) => {
    run(command, { output: other });
    ok(readFileSync(other).equals(readFileSync(expected)), `${command.join(" ")} printed something else`);
  };

  const rows = Object.entries(TEXTS).map(([name, words]) => {
    writeFileSync(plain, prose(words(), 50e6));
    const encode = answerkey("ubbi", "--file", plain);
    const decode = answerkey("ubbi", "--decode", "--file", encoded);
    // The baseline would cut an emoji in two.
    const baselines = name.includes("emoji") ? [] : [java("UbbiFile", plain)];
    run(encode, { output: encoded });
    // Decoding may give a shorter word that encodes alike, so it is checked by encoding again.
    run(decode, { output: decoded });
    requireOutput(answerkey("ubbi", "--file", decoded), encoded);
    for (const baseline of baselines) requireOutput(baseline, encoded);

    const tasks = [encode, decode, ...baselines].map((command) => () => runQuietly(command));
    const [ours, back, theirs] = medians(tasks, ROUNDS);
    const againstJava = theirs ? [ms(theirs), ratio(theirs, ours)] : ["", ""];
    return [name, ms(ours), speed(plain, ours), ...againstJava, ms(back), speed(encoded, back)];
  });
  printTable(["50 MB of", "Encode", "Speed", "Java", "Speed against Java", "`--decode`", "Speed"], rows);

  printTable(
    ["500 MB of", "Peak memory"],
    ["English", "No word twice"].map((name) => {
      const nextWord = TEXTS[name]();
      writeFileSync(plain, "");
      for (let part = 0; part < 10; part++) appendFileSync(plain, prose(nextWord, 50e6));
      return [name, `${peakMegabytes(answerkey("ubbi", "--file", plain))} MB`];
    }),
  );
}

/** By GNU time. Node's own figure would not do: a process inherits the peak of the one that started it. */
function peakMegabytes(command) {
  const kibibytes = Number(run(["time", "-f", "%M", ...command], { output: devNull }).stderr);
  return Math.round((kibibytes * 1024) / 1e6);
}
