import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

/** What a request is made of. The JVM gets numbers and booleans as their text. */
export type Value = string | number | boolean | null | readonly Value[];

/** Options that make a short-lived JVM start fast and behave the same on every machine. */
export const JVM_OPTIONS = [
  "-XX:TieredStopAtLevel=1",
  "-XX:CompileThresholdScaling=3",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-XX:+DisableAttachMechanism",
  "-XX:+SuppressFatalErrorMessage",
  "-XX:+DisplayVMOutputToStderr",
  "-Xlog:disable",
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:-UseContainerSupport",
  "-Xshare:auto",
  "-Dline.separator=\n",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
];

/** With no locale at all, Java on Linux could not open a path that has an accent in it. */
export const JVM_ENVIRONMENT = { LC_ALL: "C.UTF-8" };

/** In a session of its own, a JVM has no terminal, and its sandbox can be killed whole even while it is starting. */
const HAS_GROUPS = process.platform !== "win32";
const MOST_UNREAD = 64_000_000;

/** The JVM ended, or stopped making sense, before it answered. */
export class JvmLost extends Error {}

/** The JVM was stopped for saying nothing for too long. */
export class JvmStuck extends JvmLost {}

const living = new Set<Jvm>();
process.on("exit", () => {
  for (const jvm of living) jvm.kill();
});

/** A JVM of the harness, which takes one request at a time. See Wire.java for the other end. */
export class Jvm {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: string[] = [];
  #partLine = "";
  #unread = 0;
  #complaints = "";
  #isClosed = false;
  #isStuck = false;
  #wake = () => {};

  /** It starts in the harness's folder, so that no path need survive the command line's encoding. */
  constructor([program, ...args]: string[], harness: string) {
    this.#child = spawn(program, args, { env: JVM_ENVIRONMENT, cwd: harness, windowsHide: true, detached: HAS_GROUPS });
    living.add(this);
    this.#child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.#unread += text.length;
      if (this.#unread > MOST_UNREAD) return this.kill();
      const parts = text.split("\n");
      parts[0] = this.#partLine + parts[0];
      this.#partLine = parts.pop() ?? "";
      for (const line of parts) this.#lines.push(line);
      this.#wake();
    });
    this.#child.stderr.setEncoding("utf8").on("data", (text: string) => {
      // The warnings are only that the SecurityManager is deprecated.
      this.#complaints = (this.#complaints + text).replace(/^WARNING: .*\n/gm, "").slice(-500);
    });
    // A failure to start or to write shows as a close without a message.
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

  /** Sends a request, and gives the first message that comes back. */
  ask<Message>(request: Value, patienceSeconds: number): Promise<Message> {
    this.#child.stdin.write(encode(request));
    return this.nextMessage(patienceSeconds);
  }

  async nextMessage<Message>(patienceSeconds: number): Promise<Message> {
    let timer: NodeJS.Timeout | undefined;
    while (this.#lines.length === 0 && !this.#isClosed) {
      timer ??= setTimeout(() => {
        this.#isStuck = true;
        this.kill();
      }, patienceSeconds * 1000);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    clearTimeout(timer);
    const line = this.#lines.shift() ?? "";
    this.#unread -= line.length + 1;
    try {
      return JSON.parse(line);
    } catch {
      this.kill();
      throw this.#isStuck ? new JvmStuck() : new JvmLost(this.#complaints.trim());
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

function encode(request: Value): Buffer {
  const bytes = Buffer.allocUnsafe(mostBytesOf(request));
  let end = 0;
  const write = (value: Value) => {
    if (value === null) {
      end = bytes.writeInt32BE(-(2 ** 31), end);
    } else if (typeof value === "object") {
      end = bytes.writeInt32BE(~value.length, end);
      for (const item of value) write(item);
    } else {
      const length = bytes.write(String(value), end + 4);
      end = bytes.writeInt32BE(length, end) + length;
    }
  };
  write(request);
  return bytes.subarray(0, end);
}

function mostBytesOf(value: Value): number {
  if (value === null || typeof value !== "object") return 4 + 3 * String(value).length;
  return value.reduce((sum: number, item) => sum + mostBytesOf(item), 4);
}
