// Measures typing with 100 kB in a field: node test/web/measure-typing.js
import { launchChromium, PAGE_URL } from "./browser.js";

const BYTES = 100_000;
const KEYS = 20;
const filled = (unit) => unit.repeat(Math.floor(BYTES / Buffer.byteLength(unit)));
const PROSE = filled("I speak one secret language, and so do you. ");

/** The address, the field, and what is pasted there. */
const CASES = {
  "Ubbi dubbi, a short sentence": ["ubbi", "text", "hello"],
  "Ubbi dubbi, prose": ["ubbi", "text", PROSE],
  "Ubbi dubbi, decoding": ["ubbi?direction=decode", "text", filled("hubellubo ubi ubaubm ")],
  "Ubbi dubbi, one word": ["ubbi", "text", filled("banana")],
  "Ubbi dubbi, accents and emoji": ["ubbi", "text", filled("Café déjà vu 🙂 naïve ")],
  "Arrays, fix34": ["arrays?drill=fix34", "array", filled("3,1,4,")],
  "Arrays, commonEnd": ["arrays?drill=commonEnd", "second", filled("1,")],
  "Cards, shuffles": ["cards", "commands", `a 52 ${filled("d ")}`],
  "Cards, seed": ["cards", "seed", filled("1")],
  Uno: ["uno", "card", PROSE],
  Letter: ["letter", "text", PROSE],
  Grocery: ["grocery", "fruit", filled("1")],
  "Translate, sentence": ["translate", "sentence", PROSE],
  "Translate, year": ["translate", "year", filled("1")],
};

/** Runs in the page. A task queued by an animation frame runs once that frame has been painted. */
function timeKeys() {
  window.delays = [];
  addEventListener("keydown", ({ key, timeStamp }) => {
    if (key !== "1" && key !== "Backspace") return;
    requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - timeStamp)));
  });
}

async function paste(page, field, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.press(field, "ControlOrMeta+A");
  await page.press(field, "ControlOrMeta+V");
  if ((await page.inputValue(field)) !== text) throw new Error(`The paste did not reach ${field}.`);
}

async function sortedDelays(page) {
  for (let key = 0; key < KEYS; key++) {
    await page.keyboard.press(key % 2 === 0 ? "1" : "Backspace");
    await page.waitForTimeout(100);
  }
  await page.waitForFunction((keys) => window.delays.length === keys, KEYS, { polling: 50 });
  return (await page.evaluate(() => window.delays.splice(0))).map(Math.round).sort((a, b) => a - b);
}

const browser = await launchChromium();
const rows = {};
for (const [name, [address, field, text]] of Object.entries(CASES)) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${PAGE_URL}#${address}`);
  await paste(page, `#${field}`, text);
  await page.waitForSelector('[aria-busy="false"]');
  await page.evaluate(timeKeys);
  const delays = await sortedDelays(page);
  await page.waitForSelector('[aria-busy="false"]');
  // A copy of the field has no listeners, so it shows what the browser alone takes.
  await page.locator(`#${field}`).evaluate((original) => original.replaceWith(original.cloneNode()));
  await paste(page, `#${field}`, text);
  const bare = await sortedDelays(page);
  rows[name] = { "median ms": delays[KEYS / 2], "worst ms": delays.at(-1), "bare field, median ms": bare[KEYS / 2] };
  await page.close();
}
await browser.close();
console.table(rows);
