// Code that misbehaves on one input costs that case, and the cases after it run as if nothing had happened.
import { expect, test } from "vitest";
import { edited, evidenceOf, lost, mark, RIGHT_2019, RIGHT_2020 } from "../support/marking.js";

const onOneCard = (code) => [/card = entry.toUpperCase\(\);/, `$& if (card.equals("3G")) { ${code} }`];
const withMember = (member) => ["public class UnoCard {", `$& ${member}`];
const SPIN = "new Thread(() -> { while (true) {} }).start();";

test.each([
  ["an endless loop", "while (card != null) {}", /endless loop/],
  [
    "an endless loop that catches everything",
    "while (card != null) try { card.length(); for (;;) {} } catch (Throwable t) {}",
    /endless loop/,
  ],
  ["a flood of output", 'while (card != null) System.out.println("again and again");', /prints without end/],
  ["a stack overflow", "deeper();", /StackOverflowError/, withMember("static void deeper() { deeper(); }")],
  ["one huge array", "long[] all = new long[1 << 28];", /OutOfMemoryError/],
  [
    "a heap filled for good",
    "while (card != null) kept.add(new long[8]);",
    /OutOfMemoryError|time limit/,
    withMember("static java.util.List<Object> kept = new java.util.LinkedList<>();"),
  ],
  ["endless work inside the JDK", "java.math.BigInteger.TEN.pow(40_000_000).toString();", /time limit/],
  [
    "waiting for ever",
    "try { Thread.currentThread().join(); } catch (InterruptedException e) { return; }",
    /time limit/,
  ],
  [
    "threads without number",
    "while (card != null) new Thread(() -> { for (;;) java.util.concurrent.locks.LockSupport.park(); }).start();",
    /time limit/,
  ],
])("%s", async (_, code, problem, ...edits) => {
  const report = await mark(edited(RIGHT_2019, onOneCard(code), ...edits));
  expect(lost(report)).toEqual({ "uno.description": "fail" });
  expect(evidenceOf(report, "uno.description")).toMatchObject({ input: "3G", problem: expect.stringMatching(problem) });
});

test.each([
  ["System.exit", ["keyboard.close();", "System.exit(1);"]],
  [
    "an exit that the rewriting cannot see",
    [/(not entered in the required format"\);)/, "$1 Runtime jvm = Runtime.getRuntime(); jvm.exit(3);"],
  ],
  ["a leftover thread", onOneCard(SPIN)],
  ["a sleep for effect", ["keyboard.close();", "try { Thread.sleep(5000); } catch (InterruptedException e) {}"]],
  ["an interrupted thread", ["keyboard.close();", "Thread.currentThread().interrupt();"]],
  ["a closed System.out", ["keyboard.close();", "System.out.close();"]],
  [
    "a static field without a value",
    withMember("static boolean hasRun;"),
    ["// Step 1: welcome the user and explain", "if (hasRun) return; hasRun = true;\n        $&"],
  ],
  [
    "a static list",
    withMember("static final java.util.Set<String> SEEN = new java.util.HashSet<>();"),
    ["card = entry.toUpperCase();", '$& if (!SEEN.add("")) return;'],
  ],
])("%s costs nothing", async (_, ...edits) => {
  expect(lost(await mark(edited(RIGHT_2019, ...edits)))).toEqual({});
});

test("a locale that one program sets does not reach the next", async () => {
  const french = ["asciiNumber = (int) letter;", "$& java.util.Locale.setDefault(java.util.Locale.FRANCE);"];
  const formatted = [/\$" \+ totalPrice/g, '$" + String.format("%.3f", totalPrice)'];
  expect(lost(await mark(edited(RIGHT_2020, french, formatted)))).toEqual({});
});

test("programs that hang on everything fail what they must do, and keep their source marks", async () => {
  const report = await mark(edited(RIGHT_2019, ["keyboard.nextLine();", "$& while (args != null) {}"]));
  const behaviour = report.criteria.filter(({ id }) => /^(uno|ubbi)\./.test(id) && id !== "uno.switch");
  expect(lost(report)).toEqual({
    ...Object.fromEntries(behaviour.map(({ id }) => [id, "fail"])),
    "style.banner": "review",
  });
});
