// The files that count towards a TypeScript assignment's fingerprint and go into its autograder.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dataFilesOf } from "../../src/cli/data-files.ts";
import { scratch, writeFolder } from "../support/files.js";

test("are those that its code names, and not the class that lies beside it", () => {
  const code = `import { readFileSync, readdirSync } from "node:fs";
    readFileSync(new URL("./factor.txt", import.meta.url));
    readFileSync(\`\${import.meta.dirname}/cases/\${name}.in\`);
    readdirSync(new URL("words", import.meta.url));
    const here = new URL(".", import.meta.url);`;
  const named = ["factor.txt", "cases/a.in", "words/nouns.txt"];
  const others = ["cases/a.out", "download.zip", "out/results.json"];
  const files = Object.fromEntries([...named, ...others].map((path) => [path, ""]));
  const folder = realpathSync(writeFolder(scratch(), { ...files, "assignment.ts": code }));
  expect(dataFilesOf([join(folder, "assignment.ts")])).toEqual(named.map((path) => join(folder, path)));
});
