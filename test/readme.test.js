// The README's `answerkey` commands, run in order in a folder that holds only the examples.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, inProject, run } from "./support/command.js";
import { scratch } from "./support/files.js";

const README = readFileSync(inProject("README.md"), "utf8");

test("every command runs, and check prints what is shown", async () => {
  const cwd = scratch();
  cpSync(inProject("examples"), join(cwd, "examples"), { recursive: true });
  const commands = README.match(/^answerkey .*/gm);
  expect(commands.length).toBeGreaterThan(10);
  for (const command of commands) {
    const line = command.replace("answerkey", `"${process.execPath}" "${COMMAND}"`);
    const { status, stdout, stderr } = await run("sh", ["-c", line], { cwd });
    const hasBug = command === "answerkey check examples/student";
    expect(status, `${command}: ${stderr}`).toBe(hasBug ? 1 : 0);
    if (hasBug) for (const part of /```text\n(.*?)```/s.exec(README)[1].split("…\n")) expect(stdout).toContain(part);
  }
});
