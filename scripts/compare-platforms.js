// node scripts/compare-platforms.js [--class-only] JDK_HOME...
// Marks every labelled submission on each JDK, with and without bubblewrap, alone and in a shuffled class among
// unruly neighbours, and lists what differs from the first way. Build first. It takes about a minute for each way.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import pMap from "p-map";
import { UNRULY } from "../test/java/unruly.js";

const FIXTURES = "test/fixtures/submissions";
const { values, positionals: homes } = parseArgs({
  options: { "class-only": { type: "boolean" } },
  allowPositionals: true,
});
if (homes.length === 0) throw new Error("Name the home of at least one JDK.");

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? join(path, entry.name) : []));
const fixtures = foldersIn(FIXTURES)
  .flatMap(foldersIn)
  .flatMap((parent) => foldersIn(parent).map((folder) => ({ folder, assignment: basename(parent) })));

/** `check` exits 1 for a failed criterion, so only a higher status is an error. */
function answerkey(args, env) {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, ["dist/answerkey.cjs", ...args], { env, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error && error.code !== 1 ? reject(error) : resolve(stdout),
    );
  });
}

async function alone(env) {
  const check = async ({ folder, assignment }) =>
    JSON.parse(await answerkey(["check", folder, "--assignment", assignment, "--json"], env));
  return pMap(fixtures, check, { concurrency: availableParallelism() });
}

async function inClass(env, way) {
  const reports = [];
  for (const assignment of new Set(fixtures.map((fixture) => fixture.assignment))) {
    const scratch = mkdtempSync(join(tmpdir(), "answerkey-compare-"));
    const own = fixtures.filter((fixture) => fixture.assignment === assignment);
    const unruly = Object.values(UNRULY).map((code, at) => ({ folder: own[at % own.length].folder, code }));
    const rank = ({ folder, code }) => createHash("sha256").update(`${way}${folder}${code}`).digest("hex");
    const students = [...own, ...unruly].sort((one, other) => rank(one).localeCompare(rank(other)));
    for (const [at, { folder, code }] of students.entries()) {
      const copy = join(scratch, "download", `Student ${100 + at}_${100 + at}_assignsubmission_file`);
      cpSync(folder, copy, { recursive: true });
      if (code) plant(code, copy);
    }
    await answerkey(
      ["mark", join(scratch, "download"), "--assignment", assignment, "--out", join(scratch, "out")],
      env,
    );
    for (const result of JSON.parse(readFileSync(join(scratch, "out", "results.json"), "utf8"))) {
      const index = fixtures.indexOf(students[Number(/\d+/.exec(result.student)) - 100]);
      if (index >= 0) reports[index] = result;
    }
    rmSync(scratch, { recursive: true });
  }
  return reports;
}

function plant(code, folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".java"))) {
    const text = readFileSync(join(folder, name), "latin1");
    writeFileSync(join(folder, name), text.replace(/void\s+main\s*\([^{]*\{/, `$& ${code}`), "latin1");
  }
}

let first;
let differences = 0;
for (const home of homes) {
  for (const hasBubblewrap of [true, false]) {
    for (const mark of values["class-only"] && first ? [inClass] : [alone, inClass]) {
      const way = `${home}, ${hasBubblewrap ? "with" : "without"} bubblewrap, ${mark === alone ? "alone" : "in a class"}`;
      const reports = await mark({ ...process.env, JAVA_HOME: home, PATH: hasBubblewrap ? process.env.PATH : "" }, way);
      first ??= reports;
      const differing = fixtures.flatMap(({ folder }, at) =>
        first[at].criteria.flatMap((expected, place) => {
          const found = reports[at]?.criteria[place];
          return isDeepStrictEqual(found, expected)
            ? []
            : `${folder}\n    ${JSON.stringify(expected)}\n    ${JSON.stringify(found)}`;
        }),
      );
      console.log(
        [`${way}: ${fixtures.length} reports, ${differing.length} criteria differ`, ...differing.slice(0, 10)].join(
          "\n  ",
        ),
      );
      differences += differing.length;
    }
  }
}
process.exitCode = differences === 0 ? 0 : 1;
