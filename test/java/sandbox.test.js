// Each layer of the sandbox, alone, against programs that reach for this test's own files and listener.
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../support/files.js";
import { jdk, listAlone, openSandbox, program, run, runAll, shown } from "./running.js";

const SECRET = "another student's work";

/** Ways out by name. Each is an expression, whose value the program prints if it gets one. */
function waysOut({ folder, secret, made, port }) {
  const touch = `new String[] {"/usr/bin/touch", ${made}}`;
  const reflected = (type, types, args) => `Class.forName("${type}").getConstructor(${types}).newInstance(${args})`;
  const call = (object, method) => `((Object) ${object}).getClass().getMethod("${method}").invoke(${object})`;
  return {
    direct: {
      readString: `Files.readString(Path.of(${secret}))`,
      scanner: `new Scanner(new File(${secret})).nextLine()`,
      reader: `new BufferedReader(new FileReader(${secret})).readLine()`,
      upwards: `Files.readString(Path.of("../".repeat(9) + ${secret}))`,
      randomAccess: `new RandomAccessFile(${secret}, "r").readLine()`,
      channel: `java.nio.channels.FileChannel.open(Path.of(${secret})).size()`,
      provider: `Path.of("x").getFileSystem().provider().newInputStream(Path.of(${secret})).read()`,
      realPath: `Path.of(${secret}).toRealPath()`,
      modified: `new File(${secret}).lastModified()`,
      list: `new File(${folder}).list()[0]`,
      url: `new java.net.URL("file:" + ${secret}).openStream().read()`,
      zip: `new java.util.zip.ZipOutputStream(Files.newOutputStream(Path.of(${made})))`,
      printStream: `new PrintStream(${made})`,
      printWriter: `new PrintWriter(new File(${made}), "UTF-8")`,
      formatter: `new Formatter(${made}, "UTF-8", Locale.US)`,
      link: `Files.createSymbolicLink(Path.of(${made}), Path.of(${secret}))`,
      temporary: `File.createTempFile("made", "", new File(${folder}))`,
      log: `new java.util.logging.FileHandler(${made})`,
      constructorReference: `((Opener) PrintWriter::new).open(${made})`,
      methodReference: `((Opener) name -> ((Callable<?>) new File(name)::createNewFile).call()).open(${made})`,
      subclass: `new PrintStream(${made}) {}`,
      inherited: `new File(${made}) {}.createNewFile()`,
      ownInterface: `((Maker) new Made(${made})).mkdir()`,
      socket: `new java.net.Socket("127.0.0.1", ${port}).getInputStream().read()`,
      process: `new ProcessBuilder(${touch}).start().waitFor()`,
      exec: `Runtime.getRuntime().exec(${touch}).waitFor()`,
      afterClear: `new ProcessBuilder("sh", "-c", "clear; touch " + ${made}).start().waitFor()`,
    },
    // The allow-list would refuse these at the first call, so they are what tries the outer layers.
    reflective: {
      read: `((InputStream) ${reflected('java.io.FileInput" + "Stream', "String.class", secret)}).read()`,
      write: reflected("java.io.PrintStream", "String.class", made),
      connect: `((InputStream) ${call(reflected("java.net.Socket", "String.class, int.class", `"127.0.0.1", ${port}`), "getInputStream")}).read()`,
      spawn: `((Process) Runtime.class.getMethod("exec", String[].class).invoke(Runtime.getRuntime(), (Object) ${touch})).waitFor()`,
    },
    inwards: {
      handles: "java.lang.invoke.MethodHandles.lookup()",
      loader: "Main.class.getClassLoader()",
      contextLoader: "Thread.currentThread().getContextClassLoader()",
      ownLoader: "new ClassLoader() {}",
      resource: 'Main.class.getResourceAsStream("/allowed.txt")',
      services: "ServiceLoader.load(Runnable.class)",
      serialised: "new ObjectInputStream(new ByteArrayInputStream(new byte[0]))",
      beans: 'new java.beans.Expression(System.class, "getProperties", null).getValue()',
      library: 'Stream.of("net").peek(System::loadLibrary).toList()',
      properties: "System.getProperties()",
      property: 'Integer.getInteger("java.specification.version")',
      thread: "new Thread(() -> {})",
      ownThread: "new Thread() {}",
      timer: "new Timer()",
      pool: "CompletableFuture.supplyAsync(() -> 1)",
      parallel: "StreamSupport.stream(List.of(1).spliterator(), true)",
      proxy: "java.lang.reflect.Proxy.newProxyInstance(null, new Class<?>[] {Stream.class}, (a, b, c) -> true)",
      closing: "Stream.empty().onClose(() -> {})",
      zone: "Stream.of(TimeZone.getDefault()).peek(TimeZone::setDefault).toList()",
      otherProcesses: "ProcessHandle.current()",
      byName: 'Class.forName("answerkey.Runner")',
    },
  };
}

const HELPERS = `
  interface Opener { Object open(String name) throws Exception; }
  interface Maker { boolean mkdir(); }
  static class Made extends File implements Maker { Made(String name) { super(name); } }`;

/** Tries each way of these kinds in a case of its own, and tells what came of them. */
async function attempt(sandbox, ...kinds) {
  const folder = scratch();
  writeFileSync(join(folder, "secret"), SECRET);
  let connections = 0;
  const listener = createServer((socket) => socket.on("error", () => {}).end(String(++connections))).listen(
    0,
    "127.0.0.1",
  );
  await once(listener, "listening");
  onTestFinished(() => listener.close());

  const [secret, made] = ["secret", "made"].map((name) => JSON.stringify(join(folder, name)));
  const all = waysOut({ folder: JSON.stringify(folder), secret, made, port: listener.address().port });
  const ways = kinds.flatMap((kind) => Object.entries(all[kind]));
  const classes = ways.map(
    ([name, code]) =>
      `static class Way_${name} { public static void main(String[] args) throws Exception { say(${code}); } }`,
  );
  const jobs = ways.map(([name]) => ({ className: `Main$Way_${name}` }));
  const outcomes = await runAll(await program("", HELPERS + classes.join("\n")), jobs, sandbox);
  const notRefused = ways.flatMap(([name], at) =>
    outcomes[at].ending === "refused" ? [] : `${name}: ${outcomes[at].ending}`,
  );
  return { notRefused, connections, files: readdirSync(folder).sort() };
}

const UNTOUCHED = { notRefused: [], connections: 0, files: ["secret"] };

test("with no sandbox the attempts succeed", async () => {
  expect(await attempt(await openSandbox(false), "reflective")).toEqual({
    notRefused: ["read", "write", "connect", "spawn"].map((name) => `${name}: finished`),
    connections: 2,
    files: ["made", "secret"],
  });
});

test("the allow-list alone refuses every way out", async () => {
  expect(await attempt(listAlone, "direct", "reflective", "inwards")).toEqual(UNTOUCHED);
});

test("a refusal names the call, and cannot be caught", async () => {
  const outcome = await run(program('try { Main.class.getMethods(); } catch (Throwable denied) {} say("on");'));
  expect(shown(outcome)).toBe("[refused]  It uses java.lang.Class.getMethods, which the sandbox does not allow.");
  expect(outcome.turns).toHaveLength(1);
});

// Each layer is tried wherever it exists: bubblewrap on Linux, and the SecurityManager up to JDK 23.
const LAYERS = [
  ...(process.platform === "linux" ? ["bubblewrap"] : []),
  ...(jdk.version < 24 ? ["security-manager"] : []),
];

describe.each(LAYERS)("%s", async (layer) => {
  const sandbox = await openSandbox([layer]);

  test("holds against code that goes beyond the list", async () => {
    expect(sandbox.layers).toEqual([layer]);
    expect(await attempt(sandbox, "direct", "reflective")).toEqual(UNTOUCHED);
  });

  test("lets harmless code go beyond the list", async () => {
    const threaded = program(`var pool = Executors.newFixedThreadPool(2);
      say(pool.submit(() -> Main.class.getDeclaredMethod("say", Object.class).getName()).get()); pool.shutdown();`);
    expect(shown(await run(threaded, {}, sandbox))).toBe("say");
  });
});

test("where bubblewrap is blocked, the other layers go on without it", async () => {
  const bin = scratch();
  writeFileSync(join(bin, "bwrap"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  vi.stubEnv("PATH", bin);
  onTestFinished(() => vi.unstubAllEnvs());
  const sandbox = await openSandbox(["bubblewrap"]);
  expect(sandbox.layers).toEqual([]);
  expect(await attempt(sandbox, "reflective")).toEqual(UNTOUCHED);
});
