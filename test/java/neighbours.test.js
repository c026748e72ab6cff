// Submissions share a compiler and warm JVMs, and none of them may leave a trace for the next.
import { describe, expect, test, vi } from "vitest";
import { compile, openSandbox, program, run, shown } from "./running.js";
import { UNRULY } from "./unruly.js";

const sandbox = await openSandbox([]);
const lend = vi.spyOn(sandbox, "lend");
const lastJvm = () => lend.mock.results.at(-1).value;

const witness =
  await program(`System.out.printf("%,.1f %s %s %s %s %s%n", 1234.5, new DecimalFormat("0.0").format(BigDecimal.TEN),
  ZoneId.systemDefault(), new File("left").exists(), Thread.interrupted(), new Scanner(System.in).next());
  System.out.print(System.getProperty("line.separator") + new int[0] + " " + new Main());`);
const SEEN_ALONE = "1,234.5 10.0 UTC false false word\n\n[I@1b6d3586 Main@1b6d3586";
const REPLACED = ["heap", "finalizer", "overflow"];

test.each(Object.keys(UNRULY))("after %s, the next submission runs as if alone", async (name) => {
  await run(program(UNRULY[name]), {}, sandbox);
  const used = await lastJvm();
  expect(shown(await run(witness, { lines: ["word"] }, sandbox))).toBe(SEEN_ALONE);
  expect((await lastJvm()) === used ? "shared" : "replaced").toBe(REPLACED.includes(name) ? "replaced" : "shared");
});

describe("the compiler forgets", () => {
  test.each([
    ["a class", "class Card {}", "class Main { Card card; }"],
    ["a nested class", "class Main { class Card {} }", "class Main { Main.Card card; }"],
    ["a member", "class Card { int face; }", "class Card {} class Main { int n = new Card().face; }"],
    ["a package", "package deck; public class Card {}", "import deck.*; class Main {}"],
    ["a class in a package", "package deck; public class Card {}", "class Main { deck.Card card; }"],
  ])("%s", async (_, first, second) => {
    expect((await compile(first)).kind).toBe("built");
    expect(await compile(second)).toMatchObject({ kind: "compile-error", isDoubtful: false });
  });

  test.each([
    ["one of the JDK's", "class String {} class Scanner {} class Math { static int abs(int n) { return 7; } }"],
    ["the harness's", "package answerkey; public class Hooks {}"],
    ["a package's", "class answerkey {} class java {}"],
  ])("a class with a name like %s", async (_, first) => {
    await compile(first);
    const looping = program('String word = new Scanner("a").next(); say(word + Math.abs(-1)); while (true) {}');
    expect(shown(await run(looping))).toBe("a1\n[looped]");
  });
});
