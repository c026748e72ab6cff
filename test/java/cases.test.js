// What a case can be given, and that first-year Java runs in the sandbox as it does anywhere.
import { describe, expect, test } from "vitest";
import { compile, openSandbox, program, runAll as runIn, shown } from "./running.js";

const everyLayer = await openSandbox(true);

/** The outcomes with the allow-list alone, which must be the same with every layer around it. */
async function runAll(build, jobs) {
  const [alone, layered] = await Promise.all([runIn(build, jobs), runIn(build, jobs, everyLayer)]);
  expect(layered.map(shown)).toEqual(alone.map(shown));
  return alone;
}
const run = async (build, job = {}) => (await runAll(await build, [job]))[0];

const base64 = (text) => Buffer.from(text).toString("base64");

test.each([
  [
    "text",
    'say(String.format("%5.2f|%s%n", 2.5, "é".toUpperCase()) + new StringBuilder("ab").reverse());',
    "2.50|É\nba",
  ],
  ["patterns", 'say(java.util.regex.Pattern.compile("b+").matcher("abbc").replaceAll("-"));', "a-c"],
  [
    "collections",
    'var seen = new TreeMap<String, List<Integer>>(); seen.computeIfAbsent("a", k -> new ArrayList<>()).add(1); for (var e : seen.entrySet()) say(e);',
    "a=[1]",
  ],
  [
    "streams, parallel ones too",
    "say(List.of(3, 1, 2).parallelStream().sorted().map(String::valueOf).collect(Collectors.joining()) + IntStream.range(0, 4).parallel().sum());",
    "1236",
  ],
  [
    "records, enums and switches",
    'enum Suit { RED } record Card(int n, Suit s) {} say(new Card(1, Suit.RED)); switch (Suit.valueOf("RED")) { case RED -> say(new EnumMap<>(Suit.class)); } assert false;',
    "Card[n=1, s=RED]\n{}",
  ],
  [
    "dates and formats",
    'say(LocalDate.of(2020, 2, 28).plusDays(2).format(java.time.format.DateTimeFormatter.ofPattern("d MMM")) + new SimpleDateFormat(" yyyy ").format(new Date(0)) + NumberFormat.getCurrencyInstance().format(new BigDecimal("1.5")));',
    "1 Mar 1970 $1.50",
  ],
  [
    "its own exceptions and subclasses",
    'class Oops extends Exception { Oops() { super("no"); } } class Pile extends ArrayList<Integer> implements Cloneable {} var pile = new Pile(); pile.add(1); try { throw new Oops(); } catch (Oops e) { say(e.getMessage() + pile + new int[] {1}.clone().length); e.printStackTrace(); }',
    "no[1]1\nMain$1Oops: no\n\tat Main.main(File0.java:3)",
  ],
  [
    "a seed of its own",
    'say(new Random(42).nextInt(100) + " " + new Random(42).nextDouble());',
    "30 0.7275636800328681",
  ],
  [
    "clearing the screen",
    'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor(); Runtime.getRuntime().exec("clear"); say("on");',
    "on",
  ],
  [
    "the environment and properties",
    'System.setProperty("file.encoding", "x"); say(System.getenv("PATH") + System.getProperty("file.encoding") + System.getProperty("user.name"));',
    "nullxstudent",
  ],
  [
    "sleeping",
    "long start = System.currentTimeMillis(); Thread.sleep(60_000); TimeUnit.MINUTES.sleep(1); say((System.currentTimeMillis() - start) / 60_000);",
    "2",
  ],
  [
    "a stream on the descriptor",
    'new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8").print("é");',
    "é",
  ],
  ["an emoji by halves", 'for (char half : "😀".toCharArray()) System.out.print(half + "");', "😀"],
  [
    "an interface of its own that takes a File",
    'interface Saves { default String to(File f) { return f.getName(); } } record Mark() implements Saves {} say(new Mark().to(new File("a")));',
    "a",
  ],
  [
    "a file that is emptied while it is being read",
    'Files.writeString(Path.of("t"), "text"); var in = new Scanner(new File("t")); new PrintWriter("t"); say(in.hasNext());',
    "false",
  ],
  ["thirty million steps", "long sum = 0; for (int n = 0; n < 30_000_000; n++) sum += n; say(sum);", "449999985000000"],
  ["an exit by reference", 'IntConsumer quit = System::exit; quit.accept(0); say("on");', "[exited]"],
  ["a call beyond the list that it never makes", 'if (args.length > 0) new java.net.ServerSocket(); say("on");', "on"],
])("%s", async (_, statements, expected) => {
  expect(shown(await run(program(statements)))).toBe(expected);
});

test("arguments, and lines read from the console", async () => {
  const echo = program('say(Arrays.toString(args) + System.console().readLine("%s? ", "Name"));');
  expect(shown(await run(echo, { args: ["007", "a b"], lines: ["Zoë"] }))).toBe("Name? [007, a b]Zoë");
});

test("an end of input starts a turn of its own", async () => {
  const count = await program(
    "var in = new Scanner(System.in); while (in.hasNextLine()) say(in.nextLine()); say(in.hasNext());",
  );
  const [ended, waiting] = await runAll(count, [{ lines: ["a"], endsInput: true }, { lines: ["a"] }]);
  expect(ended).toMatchObject({ ending: "finished", turns: ["", "a\n", "false\n"].map((printed) => ({ printed })) });
  expect(waiting).toMatchObject({ ending: "waiting", turns: [{ printed: "" }, { printed: "a\n" }] });
});

test("100 kB before the answer is no flood", async () => {
  const outcome = await run(program('for (int i = 0; i < 2000; i++) say("-".repeat(49)); say("answer");'));
  expect(shown(outcome)).toMatch(/-\nanswer$/);
});

describe("draws", () => {
  const WAYS = [
    "new Random().nextInt(100) + 1",
    "new Random().nextInt(1, 101)",
    "(int) (Math.random() * 100) + 1",
    "ThreadLocalRandom.current().nextInt(1, 101)",
    "new java.security.SecureRandom().nextInt(100) + 1",
    "new Random(System.currentTimeMillis()).nextInt(100) + 1",
    "new Random(System.nanoTime()).ints(1, 101).findFirst().getAsInt()",
    "(int) (((DoubleSupplier) Math::random).getAsDouble() * 100) + 1",
  ];
  const cases = WAYS.map((way, at) => `case ${at} -> ${way};`).join(" ");
  const drawing = `int way = Integer.parseInt(args[0]); for (int i = 0; i < 4; i++) say(switch (way) { ${cases} default -> 0; });`;

  test("are the scripted ones and then seeded ones, whichever way they are drawn", async () => {
    const draws = [
      [42, 100],
      [100, 100],
    ];
    const jobs = WAYS.map((_, way) => ({ args: [String(way)], draws, seed: 3 }));
    const all = (await runAll(await program(drawing), jobs)).map(shown);
    expect(all[0]).toMatch(/^42\n100\n\d+\n\d+$/);
    expect(all).toEqual(WAYS.map(() => all[0]));
  });

  test("depend on the job's inputs, and not on the class", async () => {
    const build = await program(
      "say(Math.random());",
      "static class Other { public static void main(String[] args) { say(Math.random()); } }",
    );
    const jobs = [{}, { className: "Main$Other" }, { seed: 1 }, { lines: ["x"] }];
    const [plain, other, ...different] = (await runAll(build, jobs)).map(shown);
    expect(other).toBe(plain);
    expect(new Set([plain, ...different]).size).toBe(3);
  });
});

describe("files", () => {
  const job = { files: { "data/in.txt": base64("é 1\n") }, writes: ["out.txt"] };

  test.each([
    'new Scanner(new File("data/in.txt")).nextLine()',
    'new Scanner(args.length > 0 ? null : Path.of("data", "in.txt"), "UTF-8").nextLine()',
    'new BufferedReader(new FileReader("data\\\\In.txt")).readLine()',
    'new String(new FileInputStream(new File("./data/in.txt").getAbsolutePath()).readAllBytes())',
    'Files.readAllLines(Paths.get(System.getProperty("user.dir"), "data/in.txt")).get(0)',
    'Stream.of(new File("data").listFiles()).filter(File::exists).map(File::toPath).map(p -> { try { return Files.readString(p); } catch (IOException e) { return ""; } }).findFirst().get()',
  ])("are read with %s", async (expression) => {
    expect(shown(await run(program(`say(${expression});`), job))).toBe("é 1");
  });

  test.each([
    'try (var out = new PrintWriter("out.txt")) { out.println("é"); }',
    'new PrintStream(new File("out.txt")).println("é");',
    'for (var part : List.of("é", "\\n")) { var out = new FileWriter("out.txt", true); out.write(part); out.close(); }',
    'new Formatter("out.txt").format("é%n").close();',
    'Files.write(Path.of("draft"), List.of("é")); new File("draft").renameTo(new File("out.txt"));',
  ])("are written with %s", async (statements) => {
    expect((await run(program(statements), job)).files).toEqual({ "out.txt": "é\n" });
  });

  test("are fresh in each case, and only those that were written come back", async () => {
    const build = await program(
      'say(new File("left").createNewFile() + " " + new File("data/in.txt").delete()); new FileReader("missing");',
    );
    for (const outcome of await runAll(build, [job, { ...job, seed: 1 }])) {
      expect(shown(outcome)).toMatch(/^true true\n\[crashed\] FileNotFoundException missing/);
      expect(outcome.files).toEqual({});
    }
  });

  test("cannot grow without end", async () => {
    const outcome = await run(
      program('var out = new FileOutputStream("big"); while (true) out.write(new byte[9999]);'),
    );
    expect(outcome.ending).toBe("flooded");
  });
});

test("provided classes are compiled against, run, and held to the list", async () => {
  const { classes } = await compile(`package kit; public class Kit {
    public static int roll() { return new java.util.Random().nextInt(6) + 1; }
    public static void listen() throws Exception { new java.net.ServerSocket(); } }`);
  const provided = { "kit/Kit.class": Buffer.from(classes["kit.Kit"], "base64") };
  const outcome = await run(program("say(kit.Kit.roll()); kit.Kit.listen();", "", provided), { draws: [[4, 6]] });
  expect(shown(outcome)).toMatch(/^4\n\[refused\] +It uses java.net.ServerSocket,/);
});
