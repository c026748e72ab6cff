import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../scripts/find-chromium.js";
import { decide } from "../../src/cohort/decide.ts";
import { OutFolder } from "../../src/cohort/out-folder.ts";
import { writeReports } from "../../src/cohort/publish.ts";
import { codePage } from "../../src/reports/code-page.tsx";
import { pagePath } from "../../src/results/result.ts";
import { scratch } from "../support/files.js";
import { marked, unmarked } from "../support/results.js";

const MARKUP = '../</title><img src=x onerror="document.body.remove()">';
const evidence = { input: "5RR", expected: "a rejection", printed: `${MARKUP}${"x".repeat(300)}`, hint: "Two only." };
const CLASS = [
  marked("Ana Li", "moodle-1"),
  marked("Ana Li", "moodle-2", { "uno.case": "fail", "uno.switch": "review" }, { evidence }),
  marked("Bo Wu", "moodle-3", { "uno.case": "fail", "style.names": "fail" }),
  marked(MARKUP, "moodle-4", { "uno.switch": "review" }),
  unmarked("Éva 李", "moodle-5"),
];

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium() });
});
afterAll(() => browser.close());

function publish(results, out = new OutFolder(scratch())) {
  writeReports(out, decide(results, out, false), ["A warning."]);
  return out;
}

async function open(path, { results = CLASS, ...options } = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const noise = [];
  page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  await page.goto(pathToFileURL(publish(results).path(path)).href);
  return { page, noise, texts: (selector) => page.locator(selector).allTextContents() };
}

test("the class's page shows its figures, and loads nothing", async () => {
  const { texts, noise } = await open("index.html");
  expect(await texts(".tiles .figure")).toEqual(["2", "2", "1", "6 / 10"]);
  expect(await texts(".histogram b")).toEqual(["", "", "1", "", "", "", "1", "", "1", "", "1"]);
  expect(await texts(".rates .number")).toEqual(["50%", "50%", "75%"]);
  expect(await texts(".faults li")).toEqual(["Check of uno.case2 failed", "Check of style.names1 failed"]);
  expect(await texts("#doubts h3")).toEqual(["Ana Licode · row 2", `${MARKUP}code · row 3`]);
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
  expect(await texts("#students td:nth-child(4)")).toEqual(["graded", "graded", "not marked", "review", "review"]);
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

test("a student's code is shown line by line, as text", async () => {
  const page = await browser.newPage();
  await page.setContent(
    codePage(CLASS[0], [{ path: "A.java", bytes: Buffer.from(`class A {\r\n\t// ${MARKUP}\r\n}`) }]),
  );
  expect(await page.locator(".line").allTextContents()).toEqual(["class A {", `\t// ${MARKUP}`, "}"]);
});

test("a class in which nothing could be marked still has its page", async () => {
  const { texts } = await open("index.html", { results: [CLASS[4]] });
  expect(await texts("#students tbody td")).toEqual(["moodle-5", "–", "not marked", "a2.zip is corrupt."]);
});

const PAGES = ["index.html", pagePath(CLASS[1]), pagePath(CLASS[4])];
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

test("pages have safe names, and those of students who have left go", () => {
  const out = publish(CLASS.slice(3), publish(CLASS));
  expect(readdirSync(out.path("students"))).toEqual([
    "eva-moodle-5.html",
    "title-img-src-x-onerror-document-body-re-moodle-4.html",
  ]);
});
