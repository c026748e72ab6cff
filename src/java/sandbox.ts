import { Failure } from "../failure.ts";
import { bubblewrap } from "./bubblewrap.ts";
import { HARNESS_OPTIONS } from "./harness.ts";
import { findOnPath, type Jdk, toolOf } from "./jdk.ts";
import { Jvm, JvmLost } from "./jvm.ts";

/** The layers that go around the allow-list where they work. The allow-list itself needs nothing, and is always there. */
export type Layer = "bubblewrap" | "security-manager";

/** What a JVM does with code that goes beyond the allow-list. See Linker.java. */
type Unlisted = "REFUSED" | "CONFINED" | "FREE";

const ALL_LAYERS: Layer[] = ["bubblewrap", "security-manager"];
const LAST_JDK_WITH_SECURITY_MANAGER = 23;
const START_SECONDS = 60;

const RUNNER_OPTIONS = [
  ...["-Xms40m", "-Xmn16m", "-Xmx128m", "-XX:MetaspaceSize=24m", "-XX:MaxMetaspaceSize=96m"],
  ...["-XX:MaxDirectMemorySize=16m", "-XX:-OmitStackTraceInFastThrow"],
  // A student's method is called too few times for a generated accessor to pay off.
  ...["-Dsun.reflect.inflationThreshold=1000000", "-Djdk.reflect.useNativeAccessorOnly=true"],
  ...["-Djava.awt.headless=true", "-Duser.timezone=UTC"],
];

/** Keeps the JVMs that run students' code, inside every layer that works on this machine. */
export class Sandbox {
  /** Each gives undefined if it turns out not to be fit for another submission. */
  readonly #idle: Promise<Jvm | undefined>[] = [];
  #isClosed = false;

  private constructor(
    readonly layers: Layer[],
    private readonly isWanted: boolean,
    private readonly jdk: Jdk,
    private readonly harness: string,
  ) {}

  /** `wanted` is true for every layer that works here, or the layers to try. With false, unlisted code runs freely. */
  static async open(jdk: Jdk, harness: string, wanted: boolean | Layer[]): Promise<Sandbox> {
    const layers = (wanted === true ? ALL_LAYERS : wanted || []).filter((layer) =>
      layer === "bubblewrap" ? findOnPath("bwrap").length > 0 : jdk.version <= LAST_JDK_WITH_SECURITY_MANAGER,
    );
    const sandbox = new Sandbox(layers, wanted !== false, jdk, harness);
    try {
      sandbox.#idle.push(Promise.resolve(await sandbox.#start("REFUSED")));
      return sandbox;
    } catch (error) {
      if (!(error instanceof JvmLost)) throw error;
      if (!layers.includes("bubblewrap")) throw new Failure(`Java does not start: ${error.message}`);
      // Containers and Ubuntu 24.04 forbid the namespaces that it needs.
      const others = layers.filter((layer) => layer !== "bubblewrap");
      return Sandbox.open(jdk, harness, others);
    }
  }

  /** A JVM that runs only what is on the allow-list. Other submissions may have had it before. */
  async lend(): Promise<Jvm> {
    while (this.#idle.length > 0) {
      const jvm = await this.#idle.pop();
      if (jvm) return jvm;
    }
    return this.#start("REFUSED");
  }

  /** Has the JVM forget its submission, and keeps it if that has left it in no doubt. */
  takeBack(jvm: Jvm): void {
    const isFit = jvm.ask<boolean>([], START_SECONDS).catch(() => false);
    this.#idle.push(isFit.then((yes) => (yes === true ? jvm : void jvm.kill())));
    if (this.#isClosed) this.close();
  }

  /** A new JVM for one submission alone. Inside an outer layer, it runs what is beyond the list too. */
  startPrivate(): Promise<Jvm> {
    return this.#start(!this.isWanted ? "FREE" : this.layers.length > 0 ? "CONFINED" : "REFUSED");
  }

  close(): void {
    this.#isClosed = true;
    for (const idle of this.#idle.splice(0)) idle.then((jvm) => jvm?.kill());
  }

  async #start(unlisted: Unlisted): Promise<Jvm> {
    const { jdk, harness, layers } = this;
    const isGuarded = layers.includes("security-manager");
    const command = [
      ...(layers.includes("bubblewrap") ? bubblewrap(jdk, harness) : []),
      ...[toolOf(jdk.home, "java"), ...HARNESS_OPTIONS, ...RUNNER_OPTIONS],
      ...(isGuarded ? ["-Djava.security.manager=allow"] : []),
      ...["answerkey.Runner", unlisted, String(isGuarded)],
    ];
    const jvm = new Jvm(command, harness);
    await jvm.nextMessage(START_SECONDS);
    return jvm;
  }
}
