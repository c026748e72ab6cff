import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../support/command.js";

const read = (path) => readFileSync(inProject(path), "utf8");

test("docs/programs.md names every export of the library, types too", () => {
  const lists = read("src/programs/index.ts").match(/\{[^}]+\}/g);
  const names = lists.flatMap((list) => list.match(/\b(?!type\b)\w+/g));
  const manual = read("docs/programs.md").split("## Library")[1];
  expect(names).toContain("Rejected");
  expect(names.filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(manual))).toEqual([]);
});
