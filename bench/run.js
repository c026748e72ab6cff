// `npm run bench` runs every section; `npm run bench -- startup ubbi` runs those named.
// A section is a file in sections/ whose default export takes a scratch folder and prints its tables.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { javaVersion } from "./measure.js";

const all = readdirSync(new URL("sections", import.meta.url)).map((file) => basename(file, ".js"));
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores; Node ${process.versions.node}; ${javaVersion()}\n`);
for (const name of named.length > 0 ? named : all) {
  const scratch = mkdtempSync(join(tmpdir(), "answerkey-bench-"));
  try {
    console.log(`### ${name}\n`);
    await (await import(`./sections/${name}.js`)).default(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
