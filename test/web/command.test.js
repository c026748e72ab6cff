import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { beforeEach, expect, test } from "vitest";

const PAGE = resolve("dist/assets/answerkey.html");
let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "answerkey-"));
  return () => rmSync(folder, { recursive: true });
});

/** The test's folder is the whole PATH, so no real browser can open. */
function web(...args) {
  const options = { cwd: folder, env: { PATH: folder }, encoding: "utf8" };
  return spawnSync(process.execPath, [resolve("dist/answerkey.cjs"), "web", ...args], options);
}

const read = (name) => readFileSync(resolve(folder, name), "utf8");
const write = (name, text) => writeFileSync(join(folder, name), text, { mode: 0o755 });

function installOpener(script) {
  for (const name of ["xdg-open", "open"]) write(name, `#!/bin/sh\n${script}\n`);
}

test("hands the page to the system's opener", () => {
  installOpener('printf %s "$1" > opened');
  expect(web()).toMatchObject({ status: 0, stdout: `${PAGE}\n`, stderr: "" });
  expect(read("opened")).toBe(PAGE);
});

test.each([
  ["there is no opener", () => {}],
  ["the opener fails", () => installOpener("exit 3")],
])("prints the path when %s", (_, prepare) => {
  prepare();
  expect(web()).toMatchObject({ status: 0, stdout: `${PAGE}\n`, stderr: expect.stringContaining("No browser") });
});

test("--out writes the page, and replaces an earlier version of it", () => {
  expect(web("--out", "key.html").status).toBe(0);
  write("key.html", read("key.html").replace("<script>", "<script>/* earlier */"));
  expect(web("--out", "key.html").status).toBe(0);
  expect(read("key.html")).toBe(read(PAGE));
});

test("--out replaces any other file only with --force", () => {
  const other = "<!doctype html><title>My course</title>";
  write("index.html", other);
  expect(web("--out", "index.html")).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(read("index.html")).toBe(other);
  expect(web("--out", "index.html", "--force").status).toBe(0);
  expect(read("index.html")).toBe(read(PAGE));
});

test.each([
  [["--out", "."], "is a folder"],
  [["--out", "missing/key.html"], "there is no such file or folder"],
  [["--force"], "--force needs --out"],
])("%j names its problem", (args, problem) => {
  expect(web(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(problem) });
});
