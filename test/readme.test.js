// The README's `answerkey` commands, run in order in a folder that holds only the examples.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { spawnReview } from "./review/process.js";
import { COMMAND, inProject, run } from "./support/command.js";
import { scratch } from "./support/files.js";

const README = readFileSync(inProject("README.md"), "utf8");

test("every command runs, and check prints what is shown", async () => {
  const cwd = scratch();
  cpSync(inProject("examples"), join(cwd, "examples"), { recursive: true });
  const commands = README.match(/^answerkey .*/gm);
  expect(commands.length).toBeGreaterThan(10);
  for (const command of commands.filter((each) => !each.startsWith("answerkey review"))) {
    const line = command.replace("answerkey", `"${process.execPath}" "${COMMAND}"`);
    const { status, stdout, stderr } = await run("sh", ["-c", line], { cwd });
    const hasBug = command === "answerkey check examples/student";
    expect(status, `${command}: ${stderr}`).toBe(hasBug ? 1 : 0);
    if (hasBug) for (const part of /```text\n(.*?)```/s.exec(README)[1].split("…\n")) expect(stdout).toContain(part);
  }

  // `review` runs until it is stopped.
  const review = await spawnReview(join(cwd, /^answerkey review (.*)/m.exec(README)[1]));
  expect((await fetch(review.address)).status).toBe(200);
  await review.stop();

  writeFileSync(join(cwd, "demo/assignment.yaml"), /```yaml\n(.*?)```/s.exec(README)[1]);
  const { stdout } = await run(process.execPath, [COMMAND, "check", "demo/solution", "--assignment", "demo"], { cwd });
  expect(stdout).toContain("5 of 5 points");
});
