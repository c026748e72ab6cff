import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { pagePath } from "../../src/results/result.ts";
import { answerkey, inProject } from "../support/command.js";
import { scratch } from "../support/files.js";
import { marked } from "../support/results.js";
import { launchChromium } from "../web/browser.js";
import { review, STUDENTS, writeMarks } from "./class.js";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** A tab that is worked by keyboard alone. The test fails on an exception in it, or on a request to anywhere else. */
async function open(address) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  const see = (text, selector = "body") => page.locator(selector).filter({ hasText: text }).first().waitFor();
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }
  /** Types into the fields of the form that `key` opens, and saves it. */
  async function fill(key, ...texts) {
    await press(key);
    await page.locator("dialog").waitFor();
    for (const [at, text] of texts.entries()) {
      if (at > 0) await press("Tab");
      await (text === "ArrowDown" ? press(text) : page.keyboard.insertText(text));
    }
    await press("Enter");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
  async function find(words, name) {
    await press("/");
    await page.locator("input:focus").waitFor();
    await page.keyboard.insertText(words);
    await press("Enter");
    await see(name, "h1");
  }
  await page.goto(address);
  await page.locator("h1").waitFor();
  return { page, see, press, fill, find };
}

test("from a download to a filled gradebook by keyboard alone", async () => {
  const folder = scratch();
  const [download, worksheet] = ["download", "worksheet.csv"].map((name) => inProject(`examples/class/${name}`));
  expect(await answerkey(["mark", download, "--out", folder, "--gradebook", worksheet])).toMatchObject({ status: 0 });
  const { address, read, rows } = await review(folder);
  const before = JSON.parse(read("results.json"));
  const doubts = before.flatMap(({ criteria }) => criteria.filter(({ verdict }) => verdict === "review"));
  expect(doubts.length).toBeGreaterThan(0);

  const { page, see, press, fill, find } = await open(address);
  await press(...doubts.map(() => "f"));
  await see("Every doubt is settled");
  await find("student g", "Student G");
  await fill("g", "3,5", "Shown in the lab");
  await find("student a", "Student A");
  await fill("a", "-2", "Two days late");
  await fill("c", "Say who wrote this");
  await press("4");
  await see("7 of 7 students have a grade");
  await page.getByRole("link", { name: "gradebook.csv" }).waitFor();
  while ((await page.locator("a:focus").allTextContents())[0] !== "gradebook.csv") await press("Tab");
  const [saved] = await Promise.all([page.waitForEvent("download"), press("Enter")]);

  expect(readFileSync(await saved.path(), "utf8")).toBe(read("gradebook.csv"));
  const expected = before.map(({ points, undecided }) => expect.closeTo(points + undecided));
  const grades = rows("gradebook.csv").map(({ Grade }) => Grade && Number(Grade));
  expect(grades).toEqual([
    expect.closeTo(before[0].points + before[0].undecided - 2),
    ...expected.slice(1, 6),
    3.5,
    "",
  ]);
  expect(read(pagePath(before[0]))).toMatch(/Two days late.*Say who wrote this/s);
});

test("a doubt shows its run and its lines, and takes one key", async () => {
  const { address, decided, grades } = await review();
  const { page, see, press, fill, find } = await open(address);
  await see("The marker saw the same for 1 other student: Zoë Müller");
  expect(await page.locator(".terminal").textContent()).toBe("Your card?\n5r\nSuch a card, hmm");
  expect(await page.locator(".pane .marked").allTextContents()).toEqual([expect.stringContaining("Such a card")]);
  await see("Name the colour.", ".wanted");

  await press("Shift+H");
  await see("Bo Wu", ".who");
  expect(decided()).toEqual(["moodle-1 uno.case 0.75", "moodle-3 uno.case 0.75"]);
  await press("u");
  await see("Undone. 2 students");
  expect(decided()).toEqual([]);

  await press("n", "j");
  await see("Bo Wu", ".who");
  await fill("c", "Name the card");
  await fill("p", "1", "Nearly");
  await press("f");
  await see("Zoë Müller", ".who");
  await press("ArrowUp");
  await fill("c", "ArrowDown");
  await press("f");
  await find("ng cy", "Cy Ng");
  await press("f");
  await see("10 / 10", ".grade");
  expect(decided()).toEqual([
    "moodle-1 uno.case 0",
    "moodle-1 style.names 6.5",
    "moodle-2 uno.case 1 Nearly",
    "moodle-3 uno.case 1.5",
    "moodle-2 Uno.java:1 Name the card",
    "moodle-3 Uno.java:3 Name the card",
    "moodle-4 uno.switch 2",
  ]);
  await eventually(grades).toEqual(["8.5", "9.5", "10", "10", ""]);
});

test("a decision that was shown survives a kill, and one that was not saved is not shown", async () => {
  const first = await review();
  const { page, see, press } = await open(first.address);
  await press("Shift+F");
  await see("Saved. 2 students");
  await first.stop("SIGKILL");
  await press("n");
  await see("has stopped", "[role=alert]");
  expect(await page.getByText("You gave").count()).toBe(0);

  const second = await review(first.folder);
  await (await open(second.address)).see("Doubts 2");
  expect(await second.stop()).toMatchObject({ status: 0 });
  expect(second.grades()).toEqual(["", "", "10", "8", ""]);
});

test("a second tab, a hand edit and a second mark are followed, and never overwritten", async () => {
  const { address, folder, decided, read } = await review();
  const [one, other] = [await open(address), await open(address)];
  // The second tab hears nothing until it tries to save.
  await other.page.route("**/status?*", () => {});
  const inSpreadsheet = read("decisions.csv");
  appendFileSync(`${folder}/decisions.csv`, "Cy Ng,,uno.switch,1,,By hand\r\n");
  await one.press("f");
  await one.see("Saved.");
  await other.press("n");
  await other.see("meanwhile, in another tab", "[role=alert]");
  await other.see("You gave 1.5 of 1.5");
  const both = ["moodle-1 uno.case 1.5", "moodle-4 uno.switch 1 By hand"];
  expect(decided()).toEqual(both);

  writeFileSync(`${folder}/decisions.csv`, inSpreadsheet);
  await one.see("had lost 2 decisions", "[role=alert]");
  expect(decided()).toEqual(both);

  await writeMarks(folder, [...STUDENTS, marked("Ed Po", "moodle-6")]);
  await one.see("Students 6");
});

test("students' text stays text, and axe finds nothing on any screen", async () => {
  const html = "<img src=x onerror=alert(1)></pre>";
  const source = { file: `${html}.java`, line: 1, text: html };
  const evidence = { input: html, expected: html, printed: html, problem: html, source, terminal: [{ text: html }] };
  const results = ["moodle-1", "moodle-2"].map((id) => ({
    ...marked(html, id, { "uno.case": "review" }, { evidence }),
    late: true,
  }));
  const text = `// ${html}\nclass A {\n  String s = "${html}";\n}\n`;
  const { address } = await review(await writeMarks(scratch(), results, { path: source.file, text }));
  const { page, see, press, fill } = await open(address);
  await page.evaluate(axe.source);
  async function inspect() {
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }

  await fill("c", html);
  for (const selector of [".who", ".terminal", ".files", ".line", ".remark", ".equal"]) await see(html, selector);
  await inspect();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 700 });
  await inspect();
  const screens = [
    [["ArrowDown", "c"], "Use a comment again"],
    [["Escape", "?"], "Full, half or no points"],
    [["Escape", "s"], "Set grade"],
    [["2"], "2 students"],
    [["3"], "often alike by chance"],
    [["4"], "marks.csv"],
    [["1", "Shift+F"], "Every doubt is settled"],
  ];
  for (const [keys, words] of screens) {
    await press(...keys);
    await see(words);
    await inspect();
  }
});
