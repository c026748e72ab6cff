import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium, PAGE_URL } from "./browser.js";

/** Gives `open`. Each test then fails on a console error, an exception or a request from the page. */
export function useChromium() {
  let browser;
  let page;
  let faults = [];

  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage();
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  });
  afterAll(() => browser?.close());
  afterEach(() => expect(takeFaults()).toEqual([]));

  function takeFaults() {
    const found = faults;
    faults = [];
    return found;
  }

  let visits = 0;
  async function open(address = "", url = PAGE_URL) {
    // A new query loads the page afresh, where a new hash alone would not.
    await page.goto(`${url}?visit=${visits++}#${address}`);
    return page;
  }
  return { open, takeFaults };
}

/** The texts of the matching elements, once the answer has caught up with the input. */
export async function texts(page, selector) {
  await settled(page);
  return (await page.locator(selector).allTextContents()).map((text) => text.trim());
}

export const settled = (page) => page.locator('.answer[aria-busy="false"]').waitFor();
export const answerOn = async (page) => (await texts(page, "output"))[0];
export const problemBeside = async (page, field) => (await texts(page, `#${field} + .problem`))[0];

export async function goTo(page, title) {
  await page.getByRole("link", { name: title }).click();
  await page.getByRole("heading", { name: title, level: 1 }).waitFor();
}

export async function savedAnswer(page) {
  await settled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save the whole").click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function axeViolations(page) {
  await settled(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}
