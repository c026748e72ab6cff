// Code that is right for a newer JDK runs there, and is in doubt on an older one. Run with JAVA_HOME set to each.
import { expect, test } from "vitest";
import { instrumented } from "../../src/java/instrument.ts";
import { binaryName, enclosingType, mainMethodOf, parseSource } from "../../src/java/source.ts";
import { compile, jdk, run, shown } from "./running.js";

const inMain = (code, members = "") =>
  `import java.util.*; class Main { ${members} public static void main(String[] args) throws Exception {\n${code}\n} }`;
const say = (expression) => inMain(`System.out.print(${expression});`);

test.each([
  [21, say('new ArrayList<>(List.of("é")).removeLast()')],
  [21, inMain('List<String> all = List.of("é"); System.out.print(all.reversed().get(0));')],
  [21, say('new StringBuilder().repeat("é", Math.clamp(5, 0, 1))')],
  [21, say('"aé".substring("aé".indexOf("é", 0, 2))')],
  [21, say('"É".toLowerCase(Locale.of("fr"))')],
  [21, inMain('SequencedCollection<String> all = List.of("é"); all.forEach(System.out::print);')],
  [21, inMain('Object o = new P("é"); if (o instanceof P(String s)) System.out.print(s);', "record P(String s) {}")],
  [21, say('switch ((Object) "é") { case String s when s.length() > 0 -> s; default -> ""; }')],
  [25, inMain('List.of(1).forEach(_ -> System.out.print("é"));')],
  [25, inMain("new Main();", 'Main() { System.out.print("é"); super(); }')],
  [25, inMain("IO.print(IO.readln());")],
  [25, `import module java.base;\n${say('Path.of("x").toString().replace("x", "é")')}`],
  [
    25,
    'record Word(String text) {}\nString read() { return new Word(IO.readln("")).text(); }\nvoid main() { IO.print(read()); }',
  ],
])("JDK %i: %s", async (since, text) => {
  const build = await compile(text);
  if (jdk.version < since) return expect([build.kind, build.isDoubtful]).toEqual(["compile-error", true]);
  const [source] = build.sources;
  const className = binaryName(source, enclosingType(mainMethodOf(source)));
  // The second case shows that nothing holds on to the first one's input.
  for (const seed of [0, 1]) expect(shown(await run(build, { className, lines: ["é"], seed }))).toBe("é");
});

test.each([
  say('"text".getFirst()'),
  say("new ArrayList<String>().removeFinal()"),
  inMain("new ArrayList<String>().reversed2(); new LinkedList<String>().getLast();"),
  inMain("switch (1.5) { case 1: }"),
  "class Main { public static void main(String[] args) {} } void late() {} }",
])("wrong on every JDK: %s", async (text) => {
  const { kind, isDoubtful } = await compile(text);
  expect([kind, isDoubtful]).toEqual(["compile-error", false]);
});

test("a file with `import module` is parsed, and its steps are counted", async () => {
  const source = await parseSource("A.java", "import module java.base;\nclass A { void f() { for (;;) {} } }");
  expect(instrumented(source)).toMatch(/^import module java\.base;.*tick/s);
});

test.each([
  ['"a".charAt(1)', "String index out of range: 1"],
  ['new StringBuilder("a").charAt(1)', "String index out of range: 1"],
  ['"a".substring(0, -1)', "begin 0, end -1, length 1"],
])("the crash of %s reads the same on every JDK", async (expression, message) => {
  expect((await run(compile(say(expression)))).crash.message).toBe(message);
});
