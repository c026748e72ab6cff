// A small marked class that needs no Java, and `answerkey review` on it.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { onTestFinished } from "vitest";
import { storeClass, storeSources } from "../../src/cohort/marked-class.ts";
import { OutFolder } from "../../src/cohort/out-folder.ts";
import { publish } from "../../src/cohort/publish.ts";
import { isMarked } from "../../src/results/result.ts";
import { scratch } from "../support/files.js";
import { marked, unmarked } from "../support/results.js";
import { spawnReview } from "./process.js";

const JAVA = `public class Uno {
  public static void main(String[] args) {
    System.out.println("Your card?");
    System.out.println("Such a card, hmm");
  }
}
`;

const wording = (printed) => ({
  evidence: {
    input: "5r",
    expected: "a red five",
    printed,
    hint: "Name the colour.",
    terminal: [{ text: "Your card?\n" }, { text: "5r\n", isTyped: true }, { text: printed }],
  },
});

/** Out of 10. Ana and Zoë have equal doubts on uno.case, Bo has another, and Ana has one more on style.names. */
export const STUDENTS = [
  marked("Ana Li", "moodle-1", { "uno.case": "review", "style.names": "review" }, wording("Such a card, hmm")),
  marked("Bo Wu", "moodle-2", { "uno.case": "review" }, wording("A card of sorts")),
  marked("Zoë Müller", "moodle-3", { "uno.case": "review" }, wording("Such a card, hmm")),
  { ...marked("Cy Ng", "moodle-4", { "uno.switch": "fail" }), late: true },
  unmarked("Di Oh", "moodle-5"),
];

export async function writeMarks(folder, results = STUDENTS, { path = "Uno.java", text = JAVA } = {}) {
  const out = new OutFolder(folder);
  const place = { file: path, from: 2, to: 4 };
  const pairs = [
    { one: results[0].id, other: results[1].id, similarity: 0.8, passages: [{ one: place, other: place }] },
  ];
  await out.locked(async () => {
    for (const result of results.filter(isMarked))
      storeSources(out, result, { files: [{ path, bytes: Buffer.from(text) }] });
    storeClass(out, { results, warnings: [], notices: [], passReviews: false, pairs });
    await publish(out);
  });
  return folder;
}

/** Serves a folder for as long as the test lasts. */
export async function review(folder) {
  folder ??= await writeMarks(scratch());
  const { address, stop } = await spawnReview(folder);
  onTestFinished(() => stop("SIGKILL"));
  const read = (name) => readFileSync(`${folder}/${name}`, "utf8");
  const rows = (name) => parse(read(name), { bom: true, columns: true, relax_column_count: true });
  return {
    folder,
    address,
    stop,
    read,
    rows,
    grades: () => rows("marks.csv").map(({ grade }) => grade),
    /** Each decision on disk, in the file's order. */
    decided: () =>
      rows("decisions.csv")
        .filter(({ points, comment }) => points || comment)
        .map(({ id, criterion, points, comment }) => [id, criterion, points, comment].filter(Boolean).join(" ")),
  };
}
