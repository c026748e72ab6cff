import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../scripts/find-chromium.js";
import { classPage } from "../../src/reports/class-page.tsx";
import { codePage } from "../../src/reports/code-page.tsx";
import { studentPage } from "../../src/reports/student-page.tsx";
import { codePath, pagePath } from "../../src/results/result.ts";
import { scratch, writeFolder } from "../support/files.js";
import { marked, unmarked } from "../support/results.js";

const MARKUP = '../</title><img src=x onerror="document.body.remove()">';
const evidence = {
  input: "5RR",
  expected: "a rejection",
  printed: `${MARKUP}${"x".repeat(300)}`,
  hint: "Two only.",
  source: { file: "A.java", line: 2, text: "int n = 5;" },
  terminal: [{ text: "Card? " }, { text: "5RR\n", isTyped: true }, { text: `${MARKUP}\u001b[2J` }],
};
const FILES = [{ path: "A.java", text: `class A {\r\n\tint n = 5; // ${MARKUP}\r\n\tString s = "a";\r\n}` }];
const WARNINGS = ["A warning.", "Rows of the gradebook that match no submission:\n  Cy Roy (9)\n  Di Fox (10)"];
const CLASS = [
  marked("Ana Li", "moodle-1"),
  {
    ...marked("Ana Li", "moodle-2", { "uno.case": "fail", "uno.switch": "review" }, { evidence }),
    comments: [{ file: "A.java", line: 3, text: MARKUP }],
    late: true,
  },
  marked("Bo Wu", "moodle-3", { "uno.case": "fail", "style.names": "fail" }),
  marked(MARKUP, "moodle-4", { "uno.switch": "review" }),
  unmarked("Éva 李", "moodle-5"),
];

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium() });
});
afterAll(() => browser.close());

function publish(results) {
  const pairs = results === CLASS ? [{ one: "moodle-1", other: "moodle-3", similarity: 0.93 }] : [];
  const pages = results.flatMap((result) => [
    [pagePath(result), studentPage(result, FILES)],
    [codePath(result), codePage(result, FILES)],
  ]);
  const index = classPage({ results, warnings: WARNINGS, pairs, rowOf: (id) => id.at(-1) });
  return writeFolder(scratch(), { "index.html": index, ...Object.fromEntries(pages) });
}

/** The result with some fields of one criterion changed. */
function withCriterion(result, id, fields) {
  return { ...result, criteria: result.criteria.map((one) => (one.id === id ? { ...one, ...fields } : one)) };
}

const openAs = (pathOf, result) => open(pathOf(result), { results: [result] });
const ids = (page) => page.locator("#students tbody tr:visible td:nth-child(2)").allTextContents();

async function open(path, { results = CLASS, ...options } = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const noise = [];
  page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  await page.goto(pathToFileURL(join(publish(results), path)).href);
  return { page, noise, texts: (selector) => page.locator(selector).allTextContents() };
}

test("the class's page shows its figures, and loads nothing", async () => {
  const { texts, noise } = await open("index.html");
  expect(await texts(".tiles .figure")).toEqual(["2", "2", "1", "6 / 10"]);
  expect(await texts(".histogram b")).toEqual(["", "", "1", "", "", "", "1", "", "1", "", "1"]);
  expect(await texts(".rates .number")).toEqual(["50%", "50%", "75%"]);
  expect(await texts(".faults .spread")).toEqual([
    "Title of uno.case uno.case2 students",
    "Title of style.names style.names1 student",
  ]);
  expect(await texts("#doubts h3")).toEqual(["Ana Li (moodle-2)code · row 2", `${MARKUP}code · row 4`]);
  expect(await texts("#warnings details li")).toEqual(["Cy Roy (9)", "Di Fox (10)"]);
  expect(await texts("#alike li")).toEqual(["93% Ana Li (moodle-1) and Bo Wu"]);
  expect(noise).toEqual([]);
});

test("doubts stand side by side, and so do expected and printed", async () => {
  const { page } = await open("index.html");
  for (const selector of ["#doubts article", "#doubts .half"]) {
    const [left, right] = await Promise.all((await page.locator(selector).all()).map((one) => one.boundingBox()));
    expect(right.y).toBe(left.y);
    expect(right.x).toBeGreaterThan(left.x + left.width);
  }
});

test("the table sorts by number and by text, both ways, from the keyboard too", async () => {
  const { page, texts } = await open("index.html");
  const points = page.getByRole("button", { name: "Points" });
  await points.click();
  expect(await texts("#students td.number")).toEqual(["–", "2", "6.5", "8", "10"]);
  await points.press("Enter");
  expect(await texts("#students td.number")).toEqual(["10", "8", "6.5", "2", "–"]);
  await page.getByRole("button", { name: "Status" }).click();
  expect(await texts("#students td:nth-child(4)")).toEqual([
    "graded",
    "graded",
    "not marked",
    "review",
    "review, late",
  ]);
});

test("a student's link leads to their evidence, as text, and to nothing of anyone else", async () => {
  const { page, texts, noise } = await open("index.html");
  await page.getByRole("row", { name: "moodle-2" }).getByRole("link", { name: "Ana Li" }).click();
  await page.waitForURL(/moodle-2/);
  expect(await texts("header .figure")).toEqual(["6.5 / 10"]);
  expect(await texts(".attention")).toEqual([expect.stringContaining("not final")]);
  expect(await texts("pre")).toContain(evidence.printed);
  expect(await page.locator("a, img, script").count()).toBe(0);
  expect(await page.content()).not.toMatch(/Bo Wu|Éva|moodle-[1345]/);
  expect(noise).toEqual([]);
});

test("the table is searched and filtered, and Back keeps that and the sort", async () => {
  const { page } = await open("index.html");
  await page.getByLabel("Name or id").fill("EVA");
  expect(await ids(page)).toEqual(["moodle-5"]);
  await page.getByLabel("Name or id").fill("");
  await page.getByLabel("Status").selectOption("late");
  expect(await ids(page)).toEqual(["moodle-2"]);
  await page.getByLabel("Status").selectOption("");
  await page.getByLabel("Name or id").fill("li, ana");
  await page.getByRole("button", { name: "Points" }).click();
  await page.locator("#students").getByRole("link", { name: "Ana Li (moodle-1)" }).click();
  await page.waitForURL(/students/);
  await page.goBack();
  expect(await ids(page)).toEqual(["moodle-2", "moodle-1"]);
  expect(await page.getByLabel("Name or id").inputValue()).toBe("li, ana");
});

test("the commonest faults count decisions but no skipped check, and lead to their students", async () => {
  const decision = { by: "person", was: "review", comment: "" };
  const results = [
    CLASS[2],
    withCriterion(marked("Cy", "c", { "uno.case": "review" }), "uno.case", { verdict: "fail", points: 1, decision }),
    withCriterion(marked("Di", "d"), "uno.case", { verdict: "fail", checks: [{ label: "x", verdict: "skipped" }] }),
  ];
  const { page } = await open("index.html", { results });
  await page.getByRole("link", { name: "2 students" }).click();
  expect(await ids(page)).toEqual(["moodle-3", "c"]);
  await page.goBack();
  await expect.poll(() => ids(page)).toHaveLength(3);
});

test("on a phone the points are in view, and on paper the bars keep their colour", async () => {
  const { page } = await open("index.html", { viewport: { width: 320, height: 700 } });
  const { x, width } = await page.locator("#students td.number").first().boundingBox();
  expect(x + width).toBeLessThan(320);
  await page.emulateMedia({ media: "print" });
  const bar = page.locator(".bar span").first();
  expect(await bar.evaluate((element) => getComputedStyle(element).printColorAdjust)).toBe("exact");
});

test("a student's code is shown line by line, as text, with the lines at fault and the comments", async () => {
  const { texts } = await open(codePath(CLASS[1]));
  expect(await texts(".line code")).toEqual(FILES[0].text.split("\r\n"));
  expect(await texts(".java-keyword, .java-string")).toEqual(["class", "int", '"a"']);
  expect(await texts(".marked .tag")).toEqual(["uno.case, uno.switch"]);
  expect(await texts("[data-line='3'] + p")).toEqual([MARKUP]);
});

test("a student sees the run as a terminal showed it, and a comment with its line", async () => {
  const { texts } = await open(pagePath(CLASS[1]));
  expect((await texts(".terminal"))[0]).toBe(`Card? 5RR\n${MARKUP}\\u001b[2J`);
  expect((await texts(".terminal kbd"))[0]).toBe("5RR\n");
  expect(await texts(".commented .marked, .commented p")).toEqual(['\tString s = "a";', MARKUP]);
});

test("a doubt that a person settled is no longer called unsure", async () => {
  const decision = { by: "person", was: "review", comment: "Half right." };
  const decided = withCriterion(CLASS[3], "uno.switch", { verdict: "fail", points: 1, decision });
  expect(studentPage(CLASS[3])).toContain("Unsure");
  for (const result of [decided, { ...CLASS[3], wholeGrade: { points: 9, reason: "" } }]) {
    expect(studentPage(result)).not.toMatch(/Unsure|not final/);
  }
});

test("a hidden criterion's cases reach the assistant's pages, and not the student's", () => {
  const result = withCriterion(marked("Bo", "b", { "uno.case": "fail" }, { evidence }), "uno.case", { hidden: true });
  expect(studentPage(result, FILES)).not.toMatch(/5RR|rejection|Two only|Check of/);
  expect(studentPage(result, FILES)).toContain("Its cases are hidden.");
  expect(codePage(result, FILES)).toMatch(/5RR.*rejection/s);
});

test("a changed grade is shown with its reason, also for work that would not open", async () => {
  const adjusted = { ...CLASS[0], points: 8, adjustment: { points: -2, reason: "Two days late." } };
  expect(await (await openAs(pagePath, adjusted)).texts("section:first-of-type p")).toEqual([
    "The criteria below give 10 points.",
    "2 points taken off: Two days late.",
  ]);
  const { texts } = await openAs(pagePath, { ...CLASS[4], points: 7, wholeGrade: { points: 7, reason: "By email." } });
  expect(await texts(".figure, .decision")).toEqual(["7 / 10", "Set to 7 points by a person: By email."]);
});

test("a team's page leads with the gradebook's figure, and a member's name finds the team", async () => {
  const team = { ...marked("Team Red", "team-7", { "uno.case": "fail" }), gradebookMax: 100, members: ["Bo", "Cy"] };
  const { texts } = await openAs(pagePath, team);
  expect(await texts("header p")).toEqual(["Demo · Bo, Cy", "85 / 100 8.5 of 10 points"]);
  const { page } = await open("index.html", { results: [CLASS[0], team] });
  await page.getByLabel("Name or id").fill("cy");
  expect(await ids(page)).toEqual(["team-7"]);
});

test("a class in which nothing could be marked still has its page", async () => {
  const { texts } = await open("index.html", { results: [CLASS[4]] });
  expect(await texts("#students tbody td")).toEqual(["moodle-5", "–", "not marked", "a2.zip is corrupt."]);
});

const PAGES = ["index.html", pagePath(CLASS[1]), codePath(CLASS[1])];
test.each(
  PAGES.flatMap((path) => [
    [path, "light"],
    [path, "dark"],
  ]),
)("%s is accessible in %s colours, and fits a phone", async (path, colorScheme) => {
  const { page } = await open(path, { colorScheme, viewport: { width: 375, height: 700 } });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("pages have safe names", () => {
  expect(CLASS.slice(3).map(pagePath)).toEqual([
    "students/title-img-src-x-onerror-document-body-re-moodle-4.html",
    "students/eva-moodle-5.html",
  ]);
});
