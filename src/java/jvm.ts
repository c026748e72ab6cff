import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { parse } from "node:path";

/** What a request is made of. The JVM gets numbers and booleans as their text. */
export type Value = string | number | boolean | null | readonly Value[];

/** Options that make a short-lived JVM start fast and behave the same on every machine. */
export const JVM_OPTIONS = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-XX:+DisableAttachMechanism",
  "-XX:+SuppressFatalErrorMessage",
  "-XX:+DisplayVMOutputToStderr",
  "-Xlog:disable",
  "-Xshare:auto",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
];

/** In a session of its own, a JVM has no terminal, and its sandbox can be killed whole even while it is starting. */
const HAS_GROUPS = process.platform !== "win32";
const LONGEST_REPLY = 32_000_000;

/** The JVM ended, or stopped making sense, before it replied. */
export class JvmLost extends Error {}

const living = new Set<Jvm>();
process.on("exit", () => {
  for (const jvm of living) jvm.kill();
});

/** A JVM of the harness, which takes one request at a time. See Wire.java for the other end. */
export class Jvm {
  readonly #child: ChildProcessWithoutNullStreams;
  #received = "";
  #complaints = "";
  #isClosed = false;
  #wake = () => {};

  constructor([program, ...args]: string[]) {
    this.#child = spawn(program, args, { env: {}, cwd: parse(program).root, windowsHide: true, detached: HAS_GROUPS });
    living.add(this);
    this.#child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.#received += text;
      if (this.#received.length > LONGEST_REPLY) this.kill();
      else if (text.includes("\n")) this.#wake();
    });
    this.#child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#complaints = (this.#complaints + text).slice(-500);
    });
    // A failure to start or to write shows as a close without a reply.
    this.#child.on("error", (error) => {
      this.#complaints = error.message;
    });
    this.#child.stdin.on("error", () => {});
    this.#child.on("close", () => {
      this.#isClosed = true;
      living.delete(this);
      this.#wake();
    });
  }

  ask<Reply>(request: Value, patienceSeconds: number): Promise<Reply> {
    this.#child.stdin.write(Buffer.concat(encode(request)));
    return this.nextReply(patienceSeconds);
  }

  async nextReply<Reply>(patienceSeconds: number): Promise<Reply> {
    const timer = setTimeout(() => this.kill(), patienceSeconds * 1000);
    while (!this.#received.includes("\n") && !this.#isClosed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    clearTimeout(timer);
    const line = this.#received;
    this.#received = "";
    try {
      return JSON.parse(line);
    } catch {
      this.kill();
      throw new JvmLost(this.#complaints.trim());
    }
  }

  kill(): void {
    const { pid, exitCode, signalCode } = this.#child;
    const isRunning = pid !== undefined && exitCode === null && signalCode === null;
    if (!isRunning) return;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  }
}

function encode(value: Value, parts: Buffer[] = []): Buffer[] {
  const header = Buffer.allocUnsafe(4);
  parts.push(header);
  if (value === null) {
    header.writeInt32BE(-(2 ** 31));
  } else if (typeof value === "object") {
    header.writeInt32BE(~value.length);
    for (const item of value) encode(item, parts);
  } else {
    const text = Buffer.from(String(value));
    header.writeInt32BE(text.length);
    parts.push(text);
  }
  return parts;
}
