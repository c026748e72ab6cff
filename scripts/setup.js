// Installs and builds what is missing or out of date, so that a fresh clone needs no other step.
// Standard input and output are left alone: they belong to the program that `npm start` runs next.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function step(title, args) {
  console.error(`${title}...`);
  const { status } = spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(2);
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`);

// PowerShell drops the `--` of `npm start -- grocery --member`, and npm then keeps the option for itself.
if (process.env.npm_lifecycle_event === "start") {
  const texts = filesIn("src/cli").flatMap((path) => (path.endsWith(".ts") ? readFileSync(path, "utf8") : []));
  const options = texts.join("").match(/(?<="(-\w, )?)--[a-z-]+/g) ?? [];
  const kept = options.find((option) => `npm_config_${option.replace(/^--(no-)?/, "")}` in process.env);
  if (kept) {
    console.error(`error: npm kept ${kept} for itself. Write npm start "--" and then the rest, with the quotes.`);
    process.exit(2);
  }
}

const INSTALLED = "node_modules/.package-lock.json";
if (changedAt(INSTALLED) < changedAt("package-lock.json")) {
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  step("Installing packages", [process.env.npm_execpath, "ci", ...flags]);
}

const inputs = [...["src", "templates", "scripts"].flatMap(filesIn), INSTALLED, "package.json"];
// The build writes the licences last.
if (changedAt("dist/THIRD-PARTY-LICENSES.txt") < Math.max(...inputs.map(changedAt))) {
  step("Building", ["scripts/build.js"]);
}
