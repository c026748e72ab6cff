import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listZip } from "../../src/submissions/zip.ts";
import { answerkey, HABITS } from "../support/command.js";
import { readFolder, scratch, writeFolder, zipOf } from "../support/files.js";

const { "UnoCard.java": UNO, "UbbiDubbi.java": UBBI } = readFolder(join(HABITS, "tidy-banner-lists-colours"));
// Packing needs no JDK.
const pack = (cwd, ...args) => answerkey(["pack", ".", "--student", "123456", ...args], { cwd, env: { PATH: "" } });

test("it zips the .java files alone, under the handout's name", async () => {
  const cwd = writeFolder(scratch(), {
    "src/Uno.java": UNO,
    "src/Ubbi.java": UBBI,
    "bin/Uno.class": "",
    ".project": "",
  });
  expect(await pack(cwd)).toEqual({
    status: 0,
    stdout: "Wrote a2_123456.zip with 2 files: Ubbi.java, Uno.java\n",
    stderr: "",
  });
  const entries = await listZip("zip", readFileSync(join(cwd, "a2_123456.zip")), 10);
  const contents = await Promise.all(entries.map(async ({ path, read }) => [path, String(await read())]));
  expect(Object.fromEntries(contents)).toEqual({ "Ubbi.java": UBBI, "Uno.java": UNO });
});

test("it says when a header or a question is missing", async () => {
  const { stderr } = await pack(writeFolder(scratch(), { "Uno.java": UNO.replace(/^(\/\/.*\n)+/, "") }));
  expect(stderr).toMatch(/Uno.java has no header comment.*\n.*"Ubbi dubbi" seems to be missing/);
});

test("it overwrites only when asked", async () => {
  const cwd = writeFolder(scratch(), { "Uno.java": UNO, "a2_123456.zip": "earlier work" });
  const zip = () => readFileSync(join(cwd, "a2_123456.zip"), "latin1");
  expect(await pack(cwd)).toMatchObject({ status: 2, stderr: expect.stringMatching(/there already.*--force/) });
  expect(zip()).toBe("earlier work");
  expect(await pack(cwd, "--force")).toMatchObject({ status: 0 });
  expect(zip()).toMatch(/^PK/);
});

test("packing again brings back no deleted file, and names what it cannot pack", async () => {
  const cwd = writeFolder(scratch(), {
    "Uno.java": UNO,
    "a2_123456.zip": await zipOf({ "Old.java": UNO }),
    "q2.rar": "",
  });
  expect(await pack(cwd, "--force")).toMatchObject({
    stdout: expect.stringContaining("1 file: Uno.java"),
    stderr: expect.stringContaining("q2.rar is a .rar archive"),
  });
});

test("a student ID cannot be a path", async () => {
  const { status, stderr } = await pack(writeFolder(scratch(), { "Uno.java": UNO }), "--student", "../1");
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/is not a student ID/) });
});
