// The other tools, and `check` at its worst: on a new machine, and on programs that hang on everything.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerkey, env, medians, printTable, run, seconds } from "../measure.js";
import { rightFolder } from "../submissions.js";

const RIGHT = rightFolder("comp248-2019-a2");

export default function tools(scratch) {
  const fresh = () => mkdtempSync(join(scratch, "new-"));
  const call = (...args) => run(answerkey(...args));
  const check = (folder, status, more) => {
    const [command, ...args] = answerkey("check", folder);
    const result = spawnSync(command, args, { env: { ...env, ...more } });
    if (result.status !== status) throw new Error(`check ${folder}: ${result.stderr}`);
  };
  const hangingOn = (statement) => {
    const folder = fresh();
    cpSync(RIGHT, folder, { recursive: true });
    for (const file of readdirSync(folder).map((name) => join(folder, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replace("keyboard.nextLine();", `$& ${statement}`));
    }
    return () => check(folder, 1);
  };
  const own = fresh();
  call("new", own);

  const tasks = {
    "`pack`": () => call("pack", RIGHT, "--student", "1", "--out", fresh()),
    "`new`": () => call("new", fresh()),
    "`web --out`": () => call("web", "--out", join(fresh(), "page.html")),
    "`gradescope`": () => call("gradescope", "--assignment", "cse110-a7", "--out", join(fresh(), "a.zip")),
    "`check`, with the assignment that `new` writes": () => call("check", join(own, "solution"), "--assignment", own),
    "`check`, the first time on a machine": () => check(RIGHT, 0, { XDG_CACHE_HOME: fresh() }),
    "`check`, looping on every input": hangingOn("while (args != null) {}"),
    "`check`, printing without end on every input": hangingOn('while (args != null) System.out.println("x");'),
    "`check`, stuck inside the JDK on every input": hangingOn("java.math.BigInteger.TEN.pow(40_000_000).toString();"),
  };
  const times = medians(Object.values(tasks), 3);
  printTable(
    ["Command", "Time"],
    Object.keys(tasks).map((label, at) => [label, seconds(times[at])]),
  );
}
