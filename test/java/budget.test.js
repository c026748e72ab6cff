// However a program fails to finish, hundreds of its cases stay within the submission's time.
import { expect, test } from "vitest";
import { Budget, LIMITS } from "../../src/java/budget.ts";
import { parseSource, withDependencies } from "../../src/java/source.ts";
import { program, runAll } from "./running.js";

const cases = (count) => Array.from({ length: count }, (_, at) => ({ args: [String(at)] }));
const tally = (outcomes) => {
  const counts = {};
  for (const { ending } of outcomes) counts[ending] = (counts[ending] ?? 0) + 1;
  return counts;
};

test("an endless loop is seen in every case", async () => {
  expect(tally(await runAll(await program("while (true) {}"), cases(300)))).toEqual({ looped: 300 });
});

test("cases that time out use up their class's time, and no other's", async () => {
  const other = "static class Other { public static void main(String[] args) {} }";
  const build = await program("synchronized (args) { args.wait(); }", other);
  const outcomes = await runAll(build, [...cases(300), { className: "Main$Other" }]);
  expect(tally(outcomes)).toEqual({ "timed-out": 4, "not-run": 296, finished: 1 });
});

test("a loop that fills the heap is stopped by its steps from then on", async () => {
  const build = await program('for (var all = new ArrayList<String>(); ; ) all.add(new String("a"));');
  const [first, ...rest] = await runAll(build, cases(100));
  expect(first.crash?.exception ?? first.ending).toMatch(/OutOfMemoryError|timed-out/);
  expect(tally(rest).looped).toBeGreaterThan(95);
});

test("hangs do not cut short a case that needs no more than earlier ones did", async () => {
  const build = await program('for (int n = 0; n < 1_000_000 || args[0].startsWith("hang"); n++) {}');
  const jobs = ["first", "hang1", "hang2", "hang3", "hang4", "last"].map((word) => ({ args: [word] }));
  expect(tally(await runAll(build, jobs))).toEqual({ finished: 2, looped: 4 });
});

test("slow cases that finish use up the submission's time too", () => {
  const budget = new Budget();
  const job = { className: "Main" };
  let count = 0;
  for (; budget.limitsFor(job); count++) budget.charge(job, { ending: "finished" }, { steps: 1, millis: 1000 });
  expect(count).toBe(LIMITS.submissionMillis / 1000);
});

test("the tree of a source is never deep, and a long chain of classes is followed", async () => {
  const nested = await parseSource("A.java", `class A { void f() ${"{".repeat(5000)}${"}".repeat(5000)} }`);
  expect(nested.tree.all("block").length).toBeLessThan(500);
  const chain = await Promise.all(
    [0, 1, 2, 9].map((n) => parseSource(`C${n}.java`, `class C${n} { C${n + 1} next; }`)),
  );
  expect(withDependencies(chain[0], chain).map(({ path }) => path)).toEqual(["C0.java", "C1.java", "C2.java"]);
});
