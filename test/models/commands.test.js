// new, audit and share, and what students get to see of hidden cases.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listZip } from "../../src/submissions/zip.ts";
import { answerkey, COMMAND, inProject } from "../support/command.js";
import { scratch, writeFolder } from "../support/files.js";

const MODEL = `import java.util.Scanner;
public class Main {
  public static void main(String[] args) throws Exception {
    Scanner theKeyboard = new Scanner(System.in);
    System.out.print("Amount: ");
    int amount = theKeyboard.nextInt();
    if (amount >= 1000) System.out.println("Jackpot!");
    else if (amount > 50) System.out.println("Large.");
    else System.out.println("Small.");
    System.out.println("Triple: " + 3 * amount);
  }
}`;

test("new writes YAML whose solution earns full marks, with the schema beside it", async () => {
  const cwd = scratch();
  await answerkey(["new", "demo"], { cwd });
  expect(readdirSync(join(cwd, "demo")).sort()).toEqual(["assignment.schema.json", "assignment.yaml", "solution"]);
  expect((await answerkey(["check", "demo/solution", "--assignment", "demo"], { cwd })).stdout).toContain("5 of 5");
});

test("new --from writes each run as a case, with the data files that it used", async () => {
  const model = MODEL.replace("3 * amount", 'new Scanner(new java.io.File("rate.txt")).nextInt() * amount');
  const cwd = writeFolder(scratch(), { "Main.java": model, "rate.txt": "3", "notes.txt": "private" });
  const options = { cwd, input: "007\nten\n60\n", encoding: "utf8" };
  const { stdout, stderr } = spawnSync(process.execPath, [COMMAND, "new", "own", "--from", "Main.java"], options);
  expect(stdout).toContain("Amount: 60\nLarge.\nTriple: 180\n");
  expect(stderr).toContain("This run is left out. It crashes: InputMismatchException");
  const yaml = readFileSync(join(cwd, "own/assignment.yaml"), "utf8");
  expect(yaml).toContain("files: [data/rate.txt]");
  expect(yaml).toContain("- input: [007]\n      - input: [60]\n");
  expect((await answerkey(["check", "own/solution", "--assignment", "own"], { cwd })).stdout).toContain("10 of 10");
});

test("audit shows what is looked for, and lists by line the faults that no case catches", async () => {
  const yaml = "title: T\ncriteria: [{ id: all, points: 1, cases: [{ input: 50 }, { input: 51 }, { input: 2000 }] }]";
  const cwd = writeFolder(scratch(), { "assignment.yaml": yaml, "solution/Main.java": MODEL });
  const { status, stdout } = await answerkey(["audit", "."], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('  51\n      "Large."\n      Triple 153\n');
  expect(stdout.match(/Main.java:\d+.*/g)).toEqual(["Main.java:7: >= became >"]);
});

describe("hidden cases", () => {
  const SECRETS = /4271|12813|jackpot|vault|theKeyboard/i;
  const FILES = {
    "lab/assignment.yaml": `title: Amounts
files: [data]
criteria:
  - { id: open, points: 1, cases: [{ input: 20 }, { input: 70 }] }
  - { id: secret, points: 1, hidden: true, hint: Try 4271, cases: [{ input: 4271, args: [vault.txt] }] }`,
    "lab/solution/Main.java": MODEL,
    "lab/data/vault.txt": "4271",
    // It prints whatever it can find, and puts its input in the message of a crash.
    "class/Ann/Main.java": MODEL.replaceAll("theKeyboard", "in").replace(
      'if (amount >= 1000) System.out.println("Jackpot!");',
      `System.out.println(new java.io.File("vault.txt").exists() ? new Scanner(new java.io.File("vau" + "lt.txt")).next() : "");
       if (amount >= 1000) throw new IllegalStateException("" + amount); else if (amount == 70) return;`.replace(
        '"vault.txt"',
        '"vau" + "lt.txt"',
      ),
    ),
  };
  const verdictsIn = ({ stdout }) => JSON.parse(stdout).criteria.map(({ verdict }) => verdict);

  test("are in no report of check, unless the author asks", async () => {
    const cwd = writeFolder(scratch(), FILES);
    const check = (...flags) => answerkey(["check", "class/Ann", "--assignment", "lab", ...flags], { cwd });
    const [json, shown] = await Promise.all([check("--json"), check("--show-hidden")]);
    expect(verdictsIn(json)).toEqual(["fail", "fail"]);
    expect(json.stdout + json.stderr).not.toMatch(SECRETS);
    expect(shown.stdout).toContain("IllegalStateException: 4271");
  });

  test("are on no feedback page", async () => {
    const cwd = writeFolder(scratch(), FILES);
    await answerkey(["mark", "class", "--assignment", "lab", "--out", "out"], { cwd });
    const pages = readdirSync(join(cwd, "out/students")).filter((name) => name.endsWith(".html"));
    expect(pages).toHaveLength(1);
    const page = readFileSync(join(cwd, "out/students", pages[0]), "utf8");
    expect(page).toContain("secret");
    expect(page).not.toMatch(SECRETS);
  });

  test("are marked on Gradescope without the model, and are not in its results", async () => {
    const cwd = writeFolder(scratch(), FILES);
    await answerkey(["gradescope", "--assignment", "lab", "--out", "a.zip"], { cwd });
    const entries = await listZip("a.zip", readFileSync(join(cwd, "a.zip")), 1000);
    const [key, ...others] = entries.filter(({ path }) => path.startsWith("assignment/"));
    expect(others).toEqual([]);
    writeFileSync(join(cwd, "key.json"), await key.read());
    cpSync(join(cwd, "class/Ann"), join(cwd, "submission"), { recursive: true });
    await answerkey(["autograde", ".", "--assignment", "key.json"], { cwd });
    const results = readFileSync(join(cwd, "results/results.json"), "utf8");
    expect(JSON.parse(results).tests.map(({ status }) => status)).toEqual(["failed", "failed"]);
    expect(results).not.toMatch(SECRETS);
  });

  test("are not in a shared file, which marks the others and refuses damage", async () => {
    const cwd = writeFolder(scratch(), FILES);
    await answerkey(["share", "lab"], { cwd });
    const shared = readFileSync(join(cwd, "lab.answerkey.json"), "utf8");
    expect(shared).not.toMatch(SECRETS);
    expect(JSON.parse(shared).assignment.data).toEqual({});
    const check = (work, file) => answerkey(["check", work, "--assignment", file, "--json"], { cwd });
    expect(verdictsIn(await check("class/Ann", "lab.answerkey.json"))).toEqual(["fail", "review"]);
    expect(verdictsIn(await check("lab/solution", "lab.answerkey.json"))).toEqual(["pass", "review"]);

    const damaged = {
      cut: shared.slice(0, 99),
      newer: shared.replace('"version":2', '"version":3'),
      edited: shared.replace("60", "6"),
    };
    writeFolder(cwd, damaged);
    const results = await Promise.all(Object.keys(damaged).map((file) => check("class/Ann", file)));
    expect(results.map(({ status, stderr }) => `${status} ${stderr}`)).toEqual(
      [/^2 .*not a whole file/, /^2 .*version 3.*Update/, /^2 .*has been changed/].map((message) =>
        expect.stringMatching(message),
      ),
    );
  });
});

test("a shared file of format 1 still opens", async () => {
  const shared = inProject("test/fixtures/grocery.answerkey.json");
  const { stdout } = await answerkey(["check", inProject("examples/grocery/solution"), "--assignment", shared]);
  expect(stdout).toContain("3 of 3 points");
});
