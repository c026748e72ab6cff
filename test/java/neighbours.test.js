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

const LEAVE_MARKS = ["locale", "formatLocale", "finalizer", "calendar", "overflow"];

async function expectNoTrace(sandbox) {
  expect(shown(await run(witness, { lines: ["word"] }, sandbox))).toBe(SEEN_ALONE);
}

test.each(Object.keys(UNRULY))("after %s, the next submission runs as if alone", async (name) => {
  await expectNoTrace(sandbox);
  const used = await lastJvm();
  const outcome = await run(program(UNRULY[name]), {}, sandbox);
  expect(outcome.ending).not.toBe("not-run");
  await expectNoTrace(sandbox);
  expect((await lastJvm()) === used ? "shared" : "replaced").toBe(name === "heap" ? "replaced" : "shared");
});

// These are kept out of a JVM that others have used, so only its first submission can leave such a mark.
test.each(LEAVE_MARKS)("a new JVM is not used again after %s", async (name) => {
  const fresh = await openSandbox([]);
  const takeBack = vi.spyOn(fresh, "takeBack");
  await run(program(UNRULY[name]), {}, fresh);
  await expectNoTrace(fresh);
  fresh.close();
  expect(new Set(takeBack.mock.calls.flat()).size).toBe(2);
});

test("closing a resource needs no JVM of its own, and catching an Error does", async () => {
  const startPrivate = vi.spyOn(sandbox, "startPrivate");
  await expectNoTrace(sandbox);
  await run(program("try (var in = new Scanner(System.in); var out = new StringWriter()) { say(1); }"), {}, sandbox);
  expect(startPrivate).not.toHaveBeenCalled();
  await run(program("try { say(1); } catch (Error any) {}"), {}, sandbox);
  expect(startPrivate).toHaveBeenCalledOnce();
});

test("a class of the JDK that one submission has spoilt does not cost the next", async () => {
  const fresh = await openSandbox([]);
  const takeBack = vi.spyOn(fresh, "takeBack");
  const startPrivate = vi.spyOn(fresh, "startPrivate");
  // `hide` looks like the closing of a resource, so its JVM is kept.
  const members = `static final RuntimeException OTHER = new RuntimeException(null, null, false, false) {};
    static void hide(Runnable action, RuntimeException other) { try { action.run(); } catch (Throwable any) { throw other; } }
    static void quietly(Runnable action) { try { hide(action, OTHER); } catch (RuntimeException hidden) {} }
    static boolean isDone;
    static final Runnable DIVE = Main::dive, USE = () -> { BigDecimal.ONE.add(BigDecimal.TEN); isDone = true; };
    static void dive() { quietly(DIVE); if (!isDone) quietly(USE); }`;
  await run(program("quietly(() -> {}); quietly(DIVE);", members), {}, fresh);
  await expectNoTrace(fresh);
  expect([new Set(takeBack.mock.calls.flat()).size, startPrivate.mock.calls.length]).toEqual([1, 1]);
});

test("code cannot call the hooks, or pass for the harness", async () => {
  for (const name of ["answerkey", "\\u0061nswerkey"]) {
    expect((await compile(`class Main { { ${name}.Hooks.enter(this, null); } }`)).kind).toBe("compile-error");
  }
  const impostor = compile("package answerkey; public class Runner { public static void main(String[] args) {} }");
  expect((await run(impostor, { className: "answerkey.Runner" })).ending).toBe("refused");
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
