// Compiles and runs snippets of Java, with one warm compiler for the whole test file.
import { afterAll } from "vitest";
import { Compiler } from "../../src/java/compiler.ts";
import { compiledHarness } from "../../src/java/harness.ts";
import { findJdk } from "../../src/java/jdk.ts";
import { Runner } from "../../src/java/runner.ts";
import { Sandbox } from "../../src/java/sandbox.ts";
import { parseSource } from "../../src/java/source.ts";

export const jdk = findJdk();
export const harness = await compiledHarness(jdk);
export const compiler = new Compiler(jdk, harness);

const sandboxes = [];
afterAll(() => {
  for (const each of [compiler, ...sandboxes]) each.close();
});

export async function openSandbox(layers) {
  sandboxes.push(await Sandbox.open(jdk, harness, layers));
  return sandboxes.at(-1);
}

/** The allow-list with nothing around it: all that JDK 25 has on macOS or Windows. */
export const listAlone = await openSandbox([]);

const PACKAGES = ["io", "math", "nio.file", "text", "time", "util", "util.concurrent", "util.function", "util.stream"];
const IMPORTS = PACKAGES.map((name) => `import java.${name}.*;`).join(" ");

export const compile = async (text, provided) => compiler.compile([await parseSource("Main.java", text)], provided);

/** A class Main with these statements in its `main`, and these other members. */
export async function program(statements, members = "", provided = undefined) {
  const text = `${IMPORTS} class Main { ${members}
    static void say(Object value) { System.out.println(value); }
    public static void main(String[] args) throws Throwable { ${statements} } }`;
  const build = await compile(text, provided);
  if (build.kind !== "built") throw new Error(`${build.message} in ${statements}`);
  return build;
}

/** Runs the jobs together, as one submission. */
export async function runAll(build, jobs, sandbox = listAlone) {
  const runner = new Runner(sandbox);
  const outcomes = await Promise.all(jobs.map((job) => runner.run({ build, className: "Main", ...job })));
  await runner.close();
  return outcomes;
}

export const run = async (build, job = {}, sandbox = listAlone) => (await runAll(await build, [job], sandbox))[0];

/** All that it printed, and then how it ended if that was not by finishing. */
export function shown({ turns, ending, crash }) {
  const printed = turns.map((turn) => turn.printed).join("");
  return `${printed}${ending === "finished" ? "" : `[${ending}] ${crash?.exception ?? ""} ${crash?.message ?? ""}`}`.trim();
}
