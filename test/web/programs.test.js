import { describe, expect, test } from "vitest";
import { encodeUbbi, playCards } from "../../src/programs/index.ts";
import { answerOn, problemBeside, savedAnswer, texts, useChromium } from "./harness.js";

const { open } = useChromium();

describe("uno", () => {
  test("names and draws a card as it is typed", async () => {
    const page = await open("uno");
    await page.fill("#card", "dg");
    expect(await answerOn(page)).toBe("You entered dg which is Draw 2 Green");
    expect(await texts(page, ".chosen-card dd")).toEqual(["Draw 2", "Green", "2 of 108"]);
    expect(await texts(page, ".chosen-card svg.Green text")).toEqual(["+2", "DG", "DG"]);
    expect(await page.getByLabel("Draw 2 Green").isChecked()).toBe(true);
  });

  test("offers every card to pick", async () => {
    const page = await open("uno");
    expect(await page.getByRole("radio").count()).toBe(54);
    await page.getByLabel("Wild Draw 4").check();
    expect(await page.inputValue("#card")).toBe("W4");
    expect(await answerOn(page)).toBe("You entered W4 which is Wild Draw 4");
  });
});

describe("ubbi", () => {
  test("marks each ub, and each vowel without one, with its rule", async () => {
    const page = await open("ubbi");
    await page.fill("#text", "I speak one");
    expect(await answerOn(page)).toBe("Ubi spubeak ubone");
    expect(await texts(page, ".pieces mark")).toEqual(["Ub rule 3", "ub rule 1", "a rule 2", "ub rule 1", "e rule 4"]);
  });

  test("decodes, and says when the text breaks the rules", async () => {
    const page = await open("ubbi?text=hubellubo");
    await page.getByLabel("Decode").check();
    expect(await answerOn(page)).toBe("hello");
    expect(await texts(page, ".why .note")).toEqual([]);
    await page.fill("#text", "hubello");
    expect(await texts(page, ".why .note")).toEqual([expect.stringContaining("not quite Ubbi dubbi")]);
  });
});

test("a change of direction carries the translation over", async () => {
  const page = await open("ubbi?text=I+speak");
  await page.getByLabel("Decode").check();
  expect([await answerOn(page), await page.inputValue("#text")]).toEqual(["I speak", "Ubi spubeak"]);
  await page.getByLabel("Encode").check();
  expect([await answerOn(page), await page.inputValue("#text")]).toEqual(["Ubi spubeak", "I speak"]);
});

describe("arrays", () => {
  test.each([
    ["swapEnds", "1,2,3,4", "[4, 2, 3, 1]", ["to 3", "", "", "to 0", "from 3", "", "", "from 0"]],
    ["swapEnds", "7", "[7]", ["", ""]],
    ["commonEnd", "1,2,3", "true", ["differs", "", "equal", "differs", "equal"]],
    ["countEvens", "2,1,-2", "2", ["even", "", "even"]],
    ["sum13", "13,13,1,5", "5", ["skipped", "skipped", "skipped", "added"]],
    ["sum13", "[]", "0", []],
    ["sum13", "new int[]{1,2};", "3", ["added", "added"]],
    ["fix34", "3,1,4", "[3, 4, 1]", ["", "to 2", "to 1", "", "from 2", "from 1"]],
  ])("%s of %s tags what moved or counted", async (drill, array, answer, tags) => {
    const page = await open("arrays?second=7,3");
    await page.getByRole("radio", { name: drill }).check();
    await page.fill("#array", array);
    expect(await answerOn(page)).toBe(answer);
    expect(await texts(page, ".tag")).toEqual(tags);
  });
});

describe("cards", () => {
  test("draws the library's history for the seed, and a button adds to it", async () => {
    const page = await open("cards?commands=a+4+d&seed=7");
    await page.getByRole("button", { name: "Flip" }).click();
    const list = playCards("a 4 d b", { seed: 7 });
    expect(await answerOn(page)).toBe(list.getHistory());
    expect(await texts(page, ".steps p")).toEqual(["1 Deal", "2 Shuffle", "3 Flip"]);
    const lastHand = await texts(page, ".steps > :last-child .playing-card");
    expect(lastHand.map((text) => text[0])).toEqual(list.cards);
    expect(await texts(page, ".steps > :nth-child(1) .differs")).toHaveLength(0);
    expect(await texts(page, ".steps > :nth-child(2) .differs")).toHaveLength(4);
  });

  test.each([
    ["a 5 b c d e 3 ? q", "a 5 b c d e 3 b"],
    ["a 5 e 9", "a 5 b"],
  ])("after %s the cards are still there, and a button still works", async (commands, played) => {
    const page = await open(`cards?commands=${commands}`);
    expect(await texts(page, ".steps > :last-child .playing-card")).toHaveLength(5);
    await page.getByRole("button", { name: "Flip" }).click();
    expect(await answerOn(page)).toBe(playCards(played, { seed: 1 }).getHistory());
  });

  test.each(["commands=a+5+q", "commands=a+5+e", "commands=x", "commands=", "seed=x"])(
    "Deal starts a game after %s",
    async (query) => {
      const page = await open(`cards?${query}`);
      const deal = async () => {
        await page.getByRole("button", { name: "Deal" }).click();
        return answerOn(page);
      };
      const first = await deal();
      expect(first).toMatch(/^\[., ., ., ., .\]$/);
      expect(await deal()).not.toBe(first);
    },
  );

  test("abandons a game that would take hours, once the commands change", async () => {
    const page = await open("cards");
    await page.fill("#commands", "a 1000000 ".repeat(10_000));
    await page.getByText("Answer", { exact: true }).evaluate((heading) => {
      const isWorking = () => getComputedStyle(heading, "::after").visibility === "visible";
      return new Promise((resolve) => setInterval(() => isWorking() && resolve(), 50));
    });
    await page.fill("#commands", "a 2");
    expect(await answerOn(page)).toMatch(/^\[., .\]$/);
  });
});

test("letter shows the code and each division", async () => {
  const page = await open("letter");
  await page.getByLabel("i 105").check();
  expect(await answerOn(page)).toMatch(/^The ASCII number of i is odd number 105\.\nIt is multiple of 3\./);
  expect(await texts(page, ".applies b")).toEqual(["105 % 3 = 0", "105 % 5 = 0", "105 % 7 = 0"]);
});

describe("grocery", () => {
  test("itemises the basket and marks its band", async () => {
    const page = await open("grocery");
    expect(await answerOn(page)).toBe("The total price is $155.954. You will receive 312 points.");
    await page.getByLabel("Meat").fill("10");
    const amounts = "$26.99 $45.98 $0.00 $569.90 $38.99 $681.86 −$128.574 $553.29 1660";
    expect(await texts(page, ".receipt td")).toEqual(amounts.split(" "));
    expect(await texts(page, ".applies b")).toEqual(["over $500"]);
    await page.getByRole("radio", { name: "No" }).check();
    expect(await answerOn(page)).toBe("The total price is $553.286.");
  });

  test("explains the sample that the handout gets wrong", async () => {
    const page = await open("grocery");
    await page.getByRole("button", { name: "5 3 1 1 0 N" }).click();
    expect(await answerOn(page)).toBe("The total price is $233.665.");
    expect(await texts(page, ".note")).toEqual([expect.stringContaining("$219.92")]);
  });
});

test("translate answers each line, counts to this year, and names a bad line", async () => {
  const page = await open("translate");
  const year = new Date().getFullYear();
  await page.fill(
    "#sentence",
    `"Al came to Paris, France in ${year}!"\n\nBo left\nCy came to Oslo, Norway in ${year - 1}.`,
  );
  expect(await answerOn(page)).toBe(
    "Al stays in Paris for 0 years. Paris is in France.\nCy stays in Oslo for 1 year. Oslo is in Norway.",
  );
  expect(await problemBeside(page, "sentence")).toContain('Line 3: The sentence lacks "came to".');
});

test("translate marks the four parts, and counts to the year that is given", async () => {
  const page = await open("translate");
  await page.getByRole("button", { name: "Mary Ann" }).click();
  await page.fill("#year", "2020");
  expect(await answerOn(page)).toBe(
    "Mary Ann stays in Washington, D.C. for 5 years. Washington, D.C. is in United States.",
  );
  expect(await texts(page, "mark")).toEqual([
    "Mary Ann name",
    "Washington, D.C. city",
    "United States country",
    "2015 year",
  ]);
  await page.fill("#year", "");
  expect(await answerOn(page)).toContain(`for ${new Date().getFullYear() - 2015} years`);
});

test.each([
  ["uno", "card", "R5", "You entered R5 which is not a valid Uno card. Did you mean 5R?"],
  ["uno", "card", "5X", '"X" is not a colour.'],
  ["cards", "commands", "a 5 e 9", "Nothing changed"],
  ["arrays", "array", "1,x", "An element must be a whole number"],
  ["arrays?drill=fix34", "array", "3,1", "fix34 needs as many 3s as 4s."],
  ["arrays?drill=commonEnd", "array", "[]", "commonEnd needs two arrays that are not empty."],
  ["arrays?drill=commonEnd", "second", "[]", "commonEnd needs two arrays that are not empty."],
  ["cards", "commands", "b", "Create cards first"],
  ["cards", "seed", "-1", "A seed must be a whole number"],
  ["letter", "text", "é", '"é" is not one letter from a to z.'],
  ["grocery", "dairy", "1.5", "A quantity must be a whole number"],
  ["translate", "sentence", "Robin left", 'The sentence lacks "came to".'],
  ["translate", "year", "20", "The year must be a whole number"],
])("%s: bad input in %s (%s) gets the library's message beside it", async (address, field, text, message) => {
  const page = await open(address);
  await page.fill(`#${field}`, text);
  expect(await problemBeside(page, field)).toContain(message);
  expect(await page.locator('[aria-invalid="true"]').evaluateAll((all) => all.map(({ id }) => id))).toEqual([field]);
});

describe("100 kB is answered in full and drawn in part", () => {
  const prose = "I speak one secret language. ".repeat(3500);
  const game = `a 30 ${"b ".repeat(50_000)}`;
  test.each([
    ["ubbi", "text", prose, () => encodeUbbi(prose)],
    ["arrays?drill=fix34", "array", "3,1,4,".repeat(17_000), () => `[${Array(17_000).fill("3, 4, 1").join(", ")}]`],
    ["cards?seed=1", "commands", game, () => playCards(game, { seed: 1 }).getHistory()],
  ])("%s", async (address, field, text, whole) => {
    const page = await open(address);
    await page.fill(`#${field}`, text);
    // Comparing here spares a failure the diff of two huge strings.
    expect((await savedAnswer(page)) === whole()).toBe(true);
    expect(await page.locator("main *").count()).toBeLessThan(1000);
  });
});
