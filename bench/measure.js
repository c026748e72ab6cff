// What every section needs: whole processes timed side by side, and Markdown tables.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const jdk = (tool) => (process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", tool) : tool);

// With this variable set, Node reads a file of certificates at every start.
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const answerkey = (...args) => [process.execPath, here("../dist/answerkey.cjs"), ...args];

/** Compiles the baselines in `java/`. Gives a function from a class and its arguments to a command. */
export function compileBaselines(folder) {
  const sources = readdirSync(here("java")).map((file) => here(`java/${file}`));
  run([jdk("javac"), "-d", folder, ...sources]);
  return (...args) => [jdk("java"), "-cp", folder, ...args];
}

export const javaVersion = () => run([jdk("java"), "--version"]).stdout.split("\n")[0];

/** Runs a command to its end, and throws if it fails. `output` is a file to take its standard output. */
export function run([command, ...args], { input, output } = {}) {
  const stdout = output ? openSync(output, "w") : "pipe";
  const result = spawnSync(command, args, { env, input, encoding: "utf8", stdio: ["pipe", stdout, "pipe"] });
  if (output) closeSync(stdout);
  if (result.status !== 0) throw new Error(`${command} ${args.join(" ")}: ${result.error ?? result.stderr}`);
  return result;
}

export const runQuietly = (command) => run(command, { output: devNull });

/** The median milliseconds of each task. They take turns, so a busy spell slows them all alike. */
export function medians(tasks, rounds) {
  const times = tasks.map(() => []);
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((task, at) => {
      const start = performance.now();
      task();
      times[at].push(performance.now() - start);
    });
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

export const seconds = (time) => `${(time / 1000).toFixed(time < 10_000 ? 2 : 1)} s`;
export const ms = (time) => `${time.toLocaleString("en", { maximumFractionDigits: time < 100 ? 1 : 0 })} ms`;
export const ratio = (a, b) => `${(a / b).toFixed(2)}×`;

/** Prints a Markdown table: labels in the first column, figures in the rest. */
export function printTable(head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rule = `|---|${"--:|".repeat(head.length - 1)}`;
  console.log(`${[line(head), rule, ...rows.map(line)].join("\n")}\n`);
}
