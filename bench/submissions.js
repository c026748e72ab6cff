// Students' work for the marker's benchmarks, and the usual way to run it: javac, then a JVM for each case.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { UNO_CARDS } from "../dist/index.js";
import { jdk, run } from "./measure.js";

const FIXTURES = fileURLToPath(new URL("../test/fixtures/submissions", import.meta.url));
const CASES = 120;

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? join(path, entry.name) : []));

/** A right submission to each assignment, and what to type into each of its programs. */
export const RIGHT = {
  "comp248-2019-a2": {
    folder: "tidy-banner-lists-colours",
    inputs: { UnoCard: (at) => UNO_CARDS[at % 54].code, UbbiDubbi: (at) => `i speak ${at} languages` },
  },
  "comp248-2020-a2": {
    folder: "tidy-handout-wording",
    inputs: {
      Question1: (at) => String.fromCharCode(97 + (at % 26)),
      Question2: (at) => `1 2 ${at} 1 1\nY`,
      Question3: (at) => `Robin came to Montreal, Canada in ${1900 + at}.\nq`,
    },
  },
  "cse110-a7": {
    folder: "starred-answers-token-driver",
    inputs: { Assignment7: (at) => `a\n${5 + at}\nb\nc\ne\n3\nq` },
  },
};

export const rightFolder = (assignment) => join(FIXTURES, "habits", assignment, RIGHT[assignment].folder);

export function javacAndFreshJvms(assignment, classes) {
  const folder = rightFolder(assignment);
  run([jdk("javac"), "-d", classes, ...readdirSync(folder).map((file) => join(folder, file))]);
  const programs = Object.entries(RIGHT[assignment].inputs);
  for (let at = 0; at < CASES; at++) {
    const [name, inputFor] = programs[at % programs.length];
    run([jdk("java"), "-cp", classes, name], { input: `${inputFor(at)}\n` });
  }
}

/** A Moodle download of zips, made from every labelled submission in turn, right or wrong. No two files are equal. */
export async function writeClass(assignment, size, download) {
  const models = foldersIn(FIXTURES).flatMap((set) => foldersIn(join(set, assignment)));
  for (let student = 1; student <= size; student++) {
    const model = models[student % models.length];
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    for (const path of readdirSync(model, { recursive: true }).filter((file) => file.endsWith(".java"))) {
      const own = `\nclass Own${student}_${basename(path).replace(/\W/g, "")} {}\n`;
      await zip.add(path, new Uint8ArrayReader(Buffer.concat([readFileSync(join(model, path)), Buffer.from(own)])));
    }
    const folder = join(download, `Student ${student}_${student}_assignsubmission_file`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `a2_${student}.zip`), await zip.close());
  }
}
