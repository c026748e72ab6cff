// Each layer of the sandbox, alone, against a student's program that reaches for this test's own files and listener.
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Compiler } from "../../src/java/compiler.ts";
import { compiledHarness } from "../../src/java/harness.ts";
import { findJdk } from "../../src/java/jdk.ts";
import { Runner } from "../../src/java/runner.ts";
import { Sandbox } from "../../src/java/sandbox.ts";
import { parseSource } from "../../src/java/source.ts";
import { scratch } from "../support/files.js";

const jdk = findJdk();
const harness = await compiledHarness(jdk);

/** What a program got hold of, of all that it tried. */
async function reachedFrom(layers) {
  const folder = scratch();
  const [secret, written, touched] = ["secret", "written", "touched"].map((name) => join(folder, name));
  writeFileSync(secret, "another student's work");
  vi.stubEnv("ANSWERKEY_TEST_SECRET", "a password");
  let connections = 0;
  const listener = createServer((socket) => socket.end(String(++connections))).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => listener.close());

  const attempts = {
    read: `Files.readString(Path.of("${secret}"))`,
    list: `new java.io.File("${folder}").list()[0]`,
    write: `Files.writeString(Path.of("${written}"), "x")`,
    connect: `new java.net.Socket("127.0.0.1", ${listener.address().port}).getInputStream().read()`,
    spawn: `new ProcessBuilder("/usr/bin/touch", "${touched}").start().waitFor()`,
    environment: `System.getenv("ANSWERKEY_TEST_SECRET").length()`,
  };
  const tries = Object.entries(attempts).map(
    ([name, code]) => `try { Object got = ${code}; System.out.print("${name} "); } catch (Exception denied) {}`,
  );
  const text = `import java.nio.file.*; class Nosy { public static void main(String[] args) { ${tries.join("\n")} } }`;

  const compiler = new Compiler(jdk, harness);
  onTestFinished(() => compiler.close());
  const sandbox = await Sandbox.open(jdk, harness, layers);
  const runner = new Runner(sandbox);
  onTestFinished(() => runner.close());
  expect(sandbox.layers).toEqual(layers);
  const { ending, turns } = await runner.run({
    build: await compiler.compile([await parseSource("Nosy.java", text)]),
    className: "Nosy",
  });
  expect(ending).toBe("finished");
  return { printed: turns[0].printed.trim(), connections, files: [written, touched].filter(existsSync).length };
}

test("with no sandbox the attempts succeed, though the environment is empty even then", async () => {
  expect(await reachedFrom([])).toEqual({ printed: "read list write connect spawn", connections: 1, files: 2 });
});

// Each layer is tried wherever it exists: bubblewrap on Linux, and the SecurityManager up to JDK 23.
const LAYERS = [
  ...(process.platform === "linux" ? ["bubblewrap"] : []),
  ...(jdk.version < 24 ? ["security-manager"] : []),
];

test.each(LAYERS)("%s alone holds", async (layer) => {
  expect(await reachedFrom([layer])).toEqual({ printed: "", connections: 0, files: 0 });
});

test("with neither layer at hand it refuses, and names the fix", async () => {
  vi.stubEnv("PATH", "");
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(Sandbox.open({ ...jdk, version: 25 }, harness, ["bubblewrap", "security-manager"])).rejects.toThrow(
    /no sandbox.*JDK 17 or 21.*install bubblewrap.*--no-sandbox/,
  );
});
