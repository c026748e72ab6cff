import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { Failure } from "../failure.ts";
import { findOnPath, type Jdk, toolOf } from "./jdk.ts";
import { JVM_OPTIONS, Jvm, JvmLost } from "./jvm.ts";

export type Layer = "bubblewrap" | "security-manager";

const LAST_JDK_WITH_SECURITY_MANAGER = 23;
const START_SECONDS = 60;

/** Starts the JVMs that run students' code, inside every layer that works on this machine. */
export class Sandbox {
  #spare: Jvm | undefined;

  private constructor(
    readonly layers: Layer[],
    private readonly command: string[],
  ) {}

  /** Tries the layers out. With none that works it refuses, unless none was asked for. */
  static async open(jdk: Jdk, harness: string, wanted: Layer[]): Promise<Sandbox> {
    const inner = wanted.filter(
      (layer) => layer === "security-manager" && jdk.version <= LAST_JDK_WITH_SECURITY_MANAGER,
    );
    const attempts: Layer[][] = inner.length > 0 || wanted.length === 0 ? [inner] : [];
    if (wanted.includes("bubblewrap") && findOnPath("bwrap").length > 0) attempts.unshift(["bubblewrap", ...inner]);

    let why = "is not installed";
    for (const layers of attempts) {
      const sandbox = new Sandbox(layers, runnerCommand(jdk, harness, layers));
      try {
        sandbox.#spare = await sandbox.start();
        return sandbox;
      } catch (error) {
        if (!(error instanceof JvmLost)) throw error;
        if (!layers.includes("bubblewrap")) throw new Failure(`Java does not start: ${error.message}`);
        why = `does not work here (${error.message.split("\n")[0]})`;
      }
    }
    throw new Failure(
      `There is no sandbox for the students' code: JDK ${jdk.version} has no SecurityManager, and bubblewrap ${why}. ` +
        "Point JAVA_HOME at JDK 17 or 21, or on Linux run: sudo apt install bubblewrap. " +
        "For code that you trust, --no-sandbox goes on without one.",
    );
  }

  /** A JVM that has run nobody's code. */
  async start(): Promise<Jvm> {
    const spare = this.#spare;
    this.#spare = undefined;
    if (spare) return spare;
    const jvm = new Jvm(this.command);
    await jvm.nextReply(START_SECONDS);
    return jvm;
  }

  close(): void {
    this.#spare?.kill();
  }
}

function runnerCommand(jdk: Jdk, harness: string, layers: Layer[]): string[] {
  const guarded = layers.includes("security-manager");
  const wrapped = layers.includes("bubblewrap");
  return [
    ...(wrapped ? bubblewrap(jdk, harness) : []),
    toolOf(jdk.home, "java"),
    ...JVM_OPTIONS,
    ...[
      "-Xms16m",
      "-Xmx128m",
      "-XX:MaxMetaspaceSize=96m",
      "-XX:MaxDirectMemorySize=16m",
      "-XX:-OmitStackTraceInFastThrow",
    ],
    // It lives for a fraction of a second, too short for most of what the JVM would compile or generate to pay off.
    ...["-XX:CompileThresholdScaling=6", "-Dsun.reflect.inflationThreshold=1000000"],
    ...["-Djava.awt.headless=true", "-Duser.timezone=UTC"],
    ...(guarded ? ["-Djava.security.manager=allow"] : []),
    ...["-cp", wrapped ? "/harness" : harness, "answerkey.Runner"],
    ...(guarded ? ["guarded"] : []),
  ];
}

/** A world with only the JDK and the system's libraries in it, all read-only, and no network. */
function bubblewrap(jdk: Jdk, harness: string): string[] {
  const visible = ["/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/nix/store", jdk.home];
  // Distributions keep the JDK's settings in /etc, and conda keeps libraries that it needs beside it.
  visible.push(...readdirSync("/etc").flatMap((name) => (name.startsWith("java") ? `/etc/${name}` : [])));
  if (jdk.home.endsWith("/lib/jvm")) visible.push(dirname(jdk.home));
  const [prlimit] = findOnPath("prlimit");
  return [
    // Caps what the heap limit does not: thread stacks and native memory.
    ...(prlimit ? [prlimit, `--data=${2 ** 30}`, "--core=0"] : []),
    findOnPath("bwrap")[0],
    ...["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
    ...visible.flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--ro-bind", harness, "/harness", "--proc", "/proc", "--dev", "/dev", "--chdir", "/"],
    ...["/proc", "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
  ];
}
