import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findFirefox } from "../../scripts/find-firefox.js";
import { review } from "./class.js";

// Playwright needs its own build of Firefox. Puppeteer drives the one that people have.
test("in Firefox, keys settle doubts and comment on a line", async () => {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error("No Firefox was found. Install it, or name it in FIREFOX.");
  const [browser, { address, decided }] = await Promise.all([
    puppeteer.launch({ browser: "firefox", executablePath, timeout: 0 }),
    review(),
  ]);
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  const text = () => page.evaluate(() => document.body.textContent);
  const see = (words) => expect.poll(text, { timeout: 60_000 }).toContain(words);

  await page.goto(address);
  await see("Doubt 1 of 4");
  await page.keyboard.type("cName the card\n");
  await see("Saved. Ana Li: a comment");
  await page.keyboard.type("fhnf");
  await see("Every doubt is settled");
  expect(decided()).toEqual([
    "moodle-1 uno.case 1.5",
    "moodle-1 style.names 6.5",
    "moodle-2 uno.case 0",
    "moodle-3 uno.case 0.75",
    "moodle-1 Uno.java:4 Name the card",
  ]);
});
