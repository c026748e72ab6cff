// `mark` on a usual class and on ten times as many, with the memory of all its processes together.
import { strictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { answerkey, env, ms, printTable, run, seconds } from "../measure.js";
import { writeClass } from "../submissions.js";

export default async function scale(scratch) {
  const rows = [];
  for (const size of [300, 3000]) {
    const download = join(scratch, `download-${size}`);
    await writeClass("comp248-2020-a2", size, download);
    const [command, ...args] = answerkey("mark", download, "--out", join(scratch, `out-${size}`));
    const start = performance.now();
    const child = spawn(command, args, { env, stdio: "ignore" });
    let peak = 0;
    const sampler = setInterval(() => {
      peak = Math.max(peak, residentBytes(child.pid));
    }, 500);
    const [status] = await once(child, "exit");
    const time = performance.now() - start;
    clearInterval(sampler);
    strictEqual(status, 0);
    rows.push([size.toLocaleString("en"), seconds(time), ms(time / size), `${Math.round(peak / 1e6)} MB`]);
  }
  printTable(["Zips", "`mark`", "Each", "Peak memory"], rows);
}

/** Of a process and all below it. Pages that they share count once for each, so the figure errs high. */
function residentBytes(root) {
  const table = run(["ps", "-A", "-o", "pid=,ppid=,rss="]).stdout.trim().split("\n");
  const processes = table.map((line) => line.trim().split(/\s+/).map(Number));
  const sizeOf = ([pid, , kibibytes]) =>
    processes.filter(([, parent]) => parent === pid).reduce((sum, child) => sum + sizeOf(child), kibibytes * 1024);
  return sizeOf(processes.find(([pid]) => pid === root) ?? [root, 0, 0]);
}
