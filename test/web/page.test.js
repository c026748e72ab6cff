import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { PAGE_URL } from "./browser.js";
import { answerOn, axeViolations, goTo, settled, texts, useChromium } from "./harness.js";

const { open, takeFaults } = useChromium();
const TITLES = ["Uno", "Ubbi dubbi", "Arrays", "Cards", "Letter", "Grocery", "Translate"];
const html = readFileSync(new URL(PAGE_URL), "utf8");

describe("the file", () => {
  test("is 100 kB at most", () => {
    expect(Buffer.byteLength(html)).toBeLessThanOrEqual(100_000);
  });

  test("has a policy that lets it fetch nothing", async () => {
    const page = await open();
    const outcome = await page.evaluate(() =>
      fetch("data:,text").then(
        () => "fetched",
        () => "refused",
      ),
    );
    expect(outcome).toBe("refused");
    await expect.poll(takeFaults).toContainEqual(expect.stringContaining("Content Security Policy"));
  });

  test("still answers on a site that forbids workers", async () => {
    const folder = mkdtempSync(join(tmpdir(), "answerkey-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const copy = join(folder, "page.html");
    writeFileSync(copy, html.replace("worker-src blob:", "worker-src 'none'"));
    const page = await open("ubbi?text=hello", pathToFileURL(copy).href);
    expect(await answerOn(page)).toBe("hubellubo");
    expect(takeFaults()).toEqual([expect.stringContaining("worker-src")]);
  });
});

describe("the address", () => {
  test("keeps the program and its input", async () => {
    const page = await open("ubbi");
    const text = "one & two?\n#3 = 100% é🙂+";
    await page.fill("#text", text);
    await page.waitForURL(/two/);
    await page.reload();
    expect(await page.inputValue("#text")).toBe(text);
    expect(await page.title()).toBe("Ubbi dubbi · answerkey");
  });

  test("Back returns to the program before, with its input", async () => {
    const page = await open("letter");
    await page.fill("#text", "q");
    await page.waitForURL(/text=q/);
    await goTo(page, "Uno");
    await page.goBack();
    expect(await page.inputValue("#text")).toBe("q");
  });

  test("means the same in a tab that has been used", async () => {
    const page = await open("ubbi");
    await page.getByRole("button", { name: "hubellubo" }).click();
    await page.evaluate(() => location.assign("#ubbi?text=hello"));
    await expect.poll(() => answerOn(page)).toBe("hubellubo");
    await page.evaluate(() => location.assign("#ubbi"));
    await expect.poll(() => page.inputValue("#text")).toBe("I speak one secret language");
  });

  test.each([
    ["ubi?text=hello", '"ubi", which is not a program'],
    ["ubbi?txt=hello", '"txt" was left out: ubbi takes only direction, text.'],
  ])("says that it is mistyped, until the next key: %s", async (address, message) => {
    const page = await open(address);
    expect(await page.getByRole("alert").textContent()).toContain(message);
    await page.getByRole("textbox").fill("w");
    await page.getByRole("alert").waitFor({ state: "detached" });
  });

  describe("leaving before it is rewritten loses no typing", () => {
    test.each([
      ["Reload", (page) => page.reload()],
      ["another program, and Back", (page) => goTo(page, "Uno").then(() => page.goBack())],
      ["another program, and its link", (page) => goTo(page, "Uno").then(() => goTo(page, "Letter"))],
      ["another page, and Back", (page) => page.goto("about:blank").then(() => page.goBack())],
    ])("%s", async (_, leaveAndReturn) => {
      const page = await open("letter");
      // With no timers, the address is never rewritten.
      await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }) && undefined);
      await page.fill("#text", "q");
      await leaveAndReturn(page);
      expect(await page.inputValue("#text")).toBe("q");
    });
  });

  test("does not end in a full stop, which a chat program would cut off", async () => {
    const page = await open("ubbi");
    await page.fill("#text", "one.");
    await page.waitForURL(/text=one%2E$/);
    expect(await answerOn(await open(new URL(page.url()).hash.slice(1)))).toBe("ubonube.");
  });

  test("says when the input is too long for it", async () => {
    const page = await open("uno");
    await page.fill("#card", "é".repeat(90_000));
    await page.getByText("too long to share").waitFor();
    expect(new URL(page.url()).hash).toBe("#uno");
  });

  test.each([
    ["nonsense?%E0%A4%A", "You entered 5r which is Five Red"],
    ["letter?__proto__=1&other=2&text=e", "The ASCII number of e is odd number 101.\nIt is none of 2, 3, 5, and 7."],
    ["arrays?drill=sort", "No answer yet."],
    ["ubbi?direction=decod", "No answer yet."],
    ["grocery?member=maybe", "No answer yet."],
  ])("may be damaged: %s", async (address, answer) => {
    expect(await answerOn(await open(address))).toBe(answer);
  });
});

test.each([
  ["ubbi?direction=decode&text=", ""],
  ["translate?sentence=", " came to Rome, Italy in 2000"],
  ["uno?card=", ""],
])("typed text stays text: %s", async (address, rest) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open(address + encodeURIComponent(markup + rest));
  expect(await answerOn(page)).toContain(markup);
  expect(await page.locator("img").count()).toBe(0);
});

test("the keyboard alone reaches a program, a field, a sample and the deck", async () => {
  const page = await open("letter");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Enter");
  await page.locator("#card").waitFor();
  await press(...TITLES.map(() => "Tab"), "7", "b");
  expect(await answerOn(page)).toBe("You entered 7b which is Seven Blue");
  await press("Tab", "Tab", "Enter");
  expect(await answerOn(page)).toBe("You entered DG which is Draw 2 Green");
  await press("Tab", "Tab", "Tab", "Tab", "Tab", "ArrowRight");
  expect(await answerOn(page)).toBe("You entered SG which is Skip Green");
});

describe.each([
  ["light", 1200],
  ["dark", 320],
])("in %s, %i pixels wide", (colorScheme, width) => {
  test.each([
    ...["uno", "ubbi", "arrays?drill=commonEnd", "cards", "letter", "grocery", "translate"],
    "grocery?fruit=x",
    "ubbi?direction=decode&text=hello",
  ])("%s has no axe violation and no sideways scroll", async (address) => {
    const page = await open(address);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
});

test.each(TITLES)("on a phone, the answer is in view from every control of %s", async (title) => {
  const page = await open();
  await page.setViewportSize({ width: 360, height: 640 });
  await goTo(page, title);
  await settled(page);
  const hiddenFrom = await page.locator("main :is(input, textarea, button)").evaluateAll((controls) => {
    const isInView = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const seen = document.elementFromPoint(left + width / 2, top + height / 2);
      return element.parentElement.contains(seen);
    };
    return controls.flatMap((control) => {
      control.scrollIntoView({ block: "nearest" });
      return isInView(control) && isInView(document.querySelector("output")) ? [] : control.outerHTML;
    });
  });
  expect(hiddenFrom).toEqual([]);
});

test("every sample gets an answer or a reason", async () => {
  const page = await open();
  for (const title of TITLES) {
    await goTo(page, title);
    const samples = await page.locator(".samples button").all();
    expect(samples.length).toBeGreaterThan(2);
    for (const sample of samples) {
      await sample.dispatchEvent("click");
      expect(await texts(page, "output:not(:has(i)), .problem:not(:empty)")).not.toEqual([]);
      expect(await sample.getAttribute("aria-current")).toBe("true");
    }
  }
});
