import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { answerkey, HABITS } from "../support/command.js";
import { readFolder, scratch, writeFolder, zipOf } from "../support/files.js";

const RIGHT = readFolder(join(HABITS, "tidy-banner-lists-colours"));
const check = (files, args, env) => answerkey(["check", ...args], { cwd: writeFolder(scratch(), files), env });

test("right work exits 0, whether it comes as files, a folder or a zip", async () => {
  const zip = await zipOf({
    "__MACOSX/._UnoCard.java": "\0",
    "src\\UnoCard.java": RIGHT["UnoCard.java"],
    "src\\UbbiDubbi.java": RIGHT["UbbiDubbi.java"],
  });
  for (const args of [Object.keys(RIGHT), ["."], ["a2_123456.zip"]]) {
    const { status, stdout } = await check({ ...RIGHT, "a2_123456.zip": zip }, args);
    expect({ status, last: stdout.split("\n\n").at(-1) }).toEqual({
      status: 0,
      last: "20 of 20 points: 16 passed, 0 failed.\n",
    });
  }
});

test("a failure exits 1, with its input, what was expected and what was printed", async () => {
  const faulty = { ...RIGHT, "UbbiDubbi.java": RIGHT["UbbiDubbi.java"].replace("!followsVowel && ", "") };
  const { status, stdout } = await check(faulty, ["."]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /fail +0.67\/2 +ubbi.vowel-run.*\n.*\n +input +zoom\n +expected +zuboom\n +printed +zuboubom\n +hint/,
  );
});

test("--json prints one report, and a misnamed zip is noted", async () => {
  const { stdout } = await check({ "mine.zip": await zipOf(RIGHT) }, ["mine.zip", "--json"]);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ assignment: "comp248-2019-a2", student: "mine.zip", points: 20, max: 20 });
  expect(report.criteria[0]).toMatchObject({ id: "uno.switch", verdict: "pass", points: 2, max: 2 });
  expect(report.notes).toEqual([expect.stringMatching(/naming rule.*a2_123456.zip/)]);
});

test("what a program prints cannot work the terminal", async () => {
  const { stdout } = await check(
    { ...RIGHT, "UnoCard.java": RIGHT["UnoCard.java"].replace('"Six"', '"title\\033\\007\\033[2J"') },
    ["."],
  );
  expect(stdout).toContain("title");
  expect(stdout).not.toContain("\x1b");
});

test("without a JDK it gives the install command", async () => {
  const { status, stderr } = await check(RIGHT, ["."], { PATH: "" });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/needs a JDK, 17 or later.*install/) });
});

describe("what cannot be marked exits 2 with its cause", () => {
  const nested = async (depth) => (depth === 0 ? zipOf(RIGHT) : zipOf({ "inner.zip": await nested(depth - 1) }));
  const many = (count, extension) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}.${extension}`, ""]));
  test.each([
    ["a corrupt zip", async () => ({ "a.zip": (await zipOf(RIGHT)).subarray(0, 300) }), /a.zip is corrupt/],
    ["a rar", () => ({ "a.rar": "Rar!" }), /a.rar is a .rar archive/],
    ["a rar named .zip", () => ({ "a.zip": "Rar!\x1a\x07" }), /a.zip is a .rar archive/],
    ["an empty folder", () => ({}), /is empty/],
    ["only classes", () => ({ "Uno.class": "" }), /only compiled .class files/],
    ["a path out of the zip", async () => ({ "a.zip": await zipOf({ "../Uno.java": "" }) }), /leads out of its zip/],
    ["a zip bomb", async () => ({ "a.zip": await zipOf({ "Uno.java": " ".repeat(2e6) }) }), /more than 1 MB of Java/],
    ["zips in zips", async () => ({ "a.zip": await nested(3) }), /nested more than 3 deep/],
    ["too many sources", () => many(101, "java"), /more than 100 .java files/],
    ["too many files", () => many(5001, "txt"), /more than 5,000 files/],
    ["another course's work", () => ({ "Hello.java": "class Hello {}" }), /not clear which assignment.*--assignment/],
  ])("%s", async (_, files, cause) => {
    expect(await check(await files(), ["."])).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
  });

  test("a link", async () => {
    const folder = scratch();
    symlinkSync(join(HABITS, "tidy-banner-lists-colours/UnoCard.java"), join(folder, "Uno.java"));
    expect(await answerkey(["check", folder])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Uno.java is a link/),
    });
  });
});
