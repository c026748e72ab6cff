import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "./support/command.js";

const read = (name) => readFileSync(inProject(`dist/${name}`), "utf8");
const scripts = readdirSync(inProject("dist")).filter((name) => /\.c?js$/.test(name));
const code = scripts.map(read).join("\n");
const { components } = JSON.parse(read("sbom.cdx.json"));
const listed = components.map(({ name, version }) => (version ? `${name}@${version}` : name));

test("every package that the built code names is in the list of libraries", () => {
  const named = new Set(code.match(/(?<=^\/\/ .*node_modules\/)(@[^/\n]+\/)?[^/\n]+(?!.*node_modules)(?=\/)/gm));
  expect(named).toContain("jiti");
  const names = components.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining([...named, "commander", "preact", "tree-sitter-java"]));
});

test("so is every package inside jiti, at its version", () => {
  const inside = new Set(code.match(/(?<=\.pnpm\/)@?[^@/]+@[^_/]+/g).map((folder) => folder.replace("+", "/")));
  expect([...inside]).toContainEqual(expect.stringMatching(/^@babel\/core@/));
  expect([...inside].filter((each) => !listed.includes(each))).toEqual([]);
});

test("each has the terms of its licence", () => {
  const notices = read("THIRD-PARTY-LICENSES.txt");
  const termsOf = (library) => notices.split(`== ${library} (`)[1]?.match(/\n\n(.*?)(\n== |$)/s)[1] ?? "";
  expect(listed.filter((library) => !/permi(ssion|tted)|licen[cs]e/i.test(termsOf(library)))).toEqual([]);
});
