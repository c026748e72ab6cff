// Other systems, as far as this one can be made to look like them.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { bubblewrap } from "../../src/java/bubblewrap.ts";
import { toolOf } from "../../src/java/jdk.ts";
import { Sandbox } from "../../src/java/sandbox.ts";
import { HABITS, inProject } from "../support/command.js";
import { scratch, writeFolder } from "../support/files.js";
import { harness, jdk, program, run, shown } from "./running.js";

test("an install and a home with accents, spaces and Finder's litter, and no bubblewrap", () => {
  const home = join(scratch(), "Zoë d'Été 张");
  cpSync(inProject("dist"), join(home, "dist"), { recursive: true });
  cpSync(inProject("package.json"), join(home, "package.json"));
  writeFolder(join(home, "dist/assets/harness"), { ".DS_Store": "\0", "._Run.java": "\0" });
  const args = [join(home, "dist/answerkey.cjs"), "check", join(HABITS, "tidy-banner-lists-colours")];
  const env = { HOME: home, USERPROFILE: home, JAVA_HOME: jdk.home };
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(readdirSync(join(home, ".cache/answerkey"))).toEqual([expect.stringMatching(/^harness-/)]);
});

test("an option that npm has kept, as under PowerShell, is not silently lost", () => {
  const env = { npm_lifecycle_event: "start", npm_config_member: "true" };
  const { status, stderr } = spawnSync(process.execPath, ["scripts/setup.js"], {
    cwd: inProject("."),
    env,
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("npm kept --member") });
});

describe.runIf(process.platform === "linux")("a JDK", () => {
  test("whose lines end in CR LF prints the same", async () => {
    const home = scratch();
    mkdirSync(join(home, "bin"));
    const script = `#!/bin/sh\nexec "${toolOf(jdk.home, "java")}" "-Dline.separator=\r\n" "$@"\n`;
    writeFileSync(toolOf(home, "java"), script, { mode: 0o755 });
    const sandbox = await Sandbox.open({ ...jdk, home }, harness, []);
    onTestFinished(() => sandbox.close());
    const outcome = await run(program('System.out.printf("a%nb"); say(1); say("c");'), {}, sandbox);
    expect(shown(outcome)).toBe("a\nb1\nc");
  });

  test("that links outside itself has those files in bubblewrap, and not their neighbours", () => {
    const root = writeFolder(scratch(), { "share/tzdb.dat": "zones", "share/private": "", "jdk/lib/modules": "" });
    symlinkSync("../../share/tzdb.dat", join(root, "jdk/lib/tzdb.dat"));
    const [command, ...args] = bubblewrap({ home: join(root, "jdk") }, harness);
    const reader = `console.log(fs.readFileSync("${root}/jdk/lib/tzdb.dat", "utf8"), fs.readdirSync("${root}/share"))`;
    const node = ["--ro-bind", process.execPath, process.execPath];
    const end = args.indexOf("--remount-ro");
    const { stdout } = spawnSync(command, [...args.toSpliced(end, 0, ...node), process.execPath, "-e", reader], {
      encoding: "utf8",
    });
    expect(stdout).toBe("zones [ 'tzdb.dat' ]\n");
  });
});
