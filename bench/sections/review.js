// `review` in Chromium, on a usual class and on ten times as many: opening it, deciding, and the files catching up.
import { strictEqual } from "node:assert";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createJiti } from "jiti";
import { spawnReview } from "../../test/review/process.js";
import { launchChromium } from "../../test/web/browser.js";
import { answerkey, ms, printTable, run, seconds } from "../measure.js";
import { writeClass } from "../submissions.js";

const jiti = createJiti(import.meta.url);
const { loadClass, sourcesOf, storeClass, storeSources } = await jiti.import("../../src/cohort/marked-class.ts");
const { OutFolder } = await jiti.import("../../src/cohort/out-folder.ts");

/** More than there are labelled submissions, so that some are copies. */
const MARKED = 80;
const DECISIONS = 40;
/** Longer than the pause after which the files are written, so that decisions meet that work. */
const THINKING_MS = 500;

export default async function review(scratch) {
  const download = join(scratch, "download");
  await writeClass("comp248-2019-a2", MARKED, download);
  writeFileSync(join(scratch, "worksheet.csv"), worksheetOf(MARKED));
  run(answerkey("mark", download, "--out", join(scratch, "marked"), "--gradebook", join(scratch, "worksheet.csv")));

  const browser = await launchChromium();
  const rows = [];
  try {
    for (const size of [300, 3000]) {
      const folder = join(scratch, `class-${size}`);
      await multiply(new OutFolder(join(scratch, "marked")), size, new OutFolder(folder));
      rows.push([size.toLocaleString("en"), ...(await measure(folder, await browser.newPage()))]);
    }
  } finally {
    await browser.close();
  }
  const head = ["Students", "Command to first doubt", "Key to next doubt, median", "Slowest", "Files up to date after"];
  printTable(head, rows);
}

function worksheetOf(size) {
  const rows = Array.from(
    { length: size },
    (_, at) => `Participant ${at + 1},Student ${at + 1},Submitted,,20.00,Yes\n`,
  );
  return `Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed\n${rows.join("")}`;
}

/** Repeats a marked class under new names. Every fifth student gets one more doubt, and each has a line comment. */
async function multiply(model, size, out) {
  const marked = loadClass(model);
  const results = Array.from({ length: size }, (_, at) => {
    const original = marked.results[at % MARKED];
    const [first, ...rest] = original.criteria;
    const criteria = [at % 5 === 0 ? { ...first, verdict: "review", points: 0 } : first, ...rest];
    const result = { ...original, id: `moodle-${at + 1}`, student: `Student ${at + 1}`, criteria };
    const files = sourcesOf(model, original).map(({ path, text }) => ({ path, bytes: Buffer.from(text) }));
    storeSources(out, result, { files });
    return result;
  });
  const base64 = Buffer.from(worksheetOf(size)).toString("base64");
  const owners = results.map(({ id }, at) => [at + 1, id]);
  // As many pairs as students, which is about the most that `mark` lists.
  const pairs = results.slice(1).map(({ id }, at) => ({ ...marked.pairs[0], one: results[at].id, other: id }));
  storeClass(out, { ...marked, results, pairs, gradebook: { ...marked.gradebook, base64, owners } });

  const comments = results.map(
    ({ id, answeredBy }) => `,${id},${Object.values(answeredBy)[0]}:1,,,Say who wrote this\n`,
  );
  appendFileSync(
    out.path("decisions.csv"),
    `student,id,criterion,points,max,comment,doubt,version\n${comments.join("")}`,
  );
  // This writes every page, as `mark` would have.
  const { status, output } = await (await spawnReview(out.root)).stop();
  strictEqual(status, 0, output);
}

async function measure(folder, page) {
  const start = performance.now();
  const { address, stop } = await spawnReview(folder);
  try {
    await page.goto(address);
    await page.waitForFunction(() => document.querySelector(".line"));
    const opening = performance.now() - start;

    const times = [];
    for (let count = 0; count < DECISIONS; count++) {
      await page.waitForTimeout(THINKING_MS);
      await page.evaluate(timeNextDoubt);
      await page.keyboard.press("h");
      times.push(await page.evaluate(() => window.timing));
    }
    const lastKey = performance.now();
    await page.waitForFunction(() => document.body.textContent.includes("Files are up to date"), null, { timeout: 0 });
    times.sort((a, b) => a - b);
    return [seconds(opening), ms(times[DECISIONS >> 1]), ms(times.at(-1)), seconds(performance.now() - lastKey)];
  } finally {
    await page.close();
    await stop();
  }
}

/** Runs in the page: from the next key to the painting of the frame that shows another doubt. */
function timeNextDoubt() {
  const shown = location.hash;
  window.timing = new Promise((resolve) => {
    function watch(pressed) {
      if (location.hash === shown) requestAnimationFrame(() => watch(pressed));
      else setTimeout(() => resolve(performance.now() - pressed));
    }
    addEventListener("keydown", ({ timeStamp }) => watch(timeStamp), { once: true });
  });
}
