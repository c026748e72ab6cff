import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSource } from "../../src/java/source.ts";
import { inProject } from "./command.js";

const FIXTURES = inProject("test/fixtures/submissions");

/** The labelled submissions to an assignment, parsed and not run. */
export function labelledSources(assignment) {
  const submissions = ["habits", "messy", "varied"].flatMap((set) => {
    const folder = join(FIXTURES, set, assignment);
    const labels = JSON.parse(readFileSync(join(folder, "labels.json"), "utf8"));
    return readdirSync(folder)
      .filter((name) => name !== "labels.json")
      .map(async (name) => ({ id: name, label: labels[name], sources: await sourcesIn(join(folder, name)) }));
  });
  return Promise.all(submissions);
}

function sourcesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".java"));
  const textOf = (path) => new TextDecoder().decode(readFileSync(join(folder, path))).replaceAll("\r\n", "\n");
  return Promise.all(paths.map((path) => parseSource(path, textOf(path))));
}
