import { instrumented } from "./instrument.ts";
import { type Jdk, toolOf } from "./jdk.ts";
import { JVM_OPTIONS, Jvm, JvmLost } from "./jvm.ts";
import type { Source } from "./source.ts";

const PATIENCE_SECONDS = 30;

/** Compiled classes that every student is given, each under its name in a jar, such as `pack/Card.class`. */
export type ClassFiles = Record<string, Uint8Array>;

export interface Build {
  kind: "built";
  sources: Source[];
  /** Each class's bytes, in base64. */
  classes: Record<string, string>;
  provided?: ClassFiles;
}

export interface CompileError {
  kind: "compile-error";
  source: Source;
  line: number;
  message: string;
  /** Whether the cause may lie with this machine's JDK and not with the code. */
  isDoubtful: boolean;
}

interface Reply {
  classes: Record<string, string>;
  error?: { source: number; line: number; code: string; message: string };
}

/** One warm javac for any number of submissions. */
export class Compiler {
  readonly #command: string[];
  readonly #version: number;
  #jvm: Jvm | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(jdk: Jdk, harness: string) {
    this.#version = jdk.version;
    const memory = ["-Xmn64m", "-Xmx384m", "-Xss16m"];
    this.#command = [toolOf(jdk.home, "java"), ...JVM_OPTIONS, ...memory, "-cp", harness, "answerkey.Compiler"];
    this.#jvm = new Jvm(this.#command);
  }

  compile(sources: Source[], provided?: ClassFiles): Promise<Build | CompileError> {
    const texts = sources.map(instrumented);
    const result = this.#queue.then(async () => ({ ...(await this.#compile(sources, texts)), provided }));
    this.#queue = result.catch(() => {});
    return result;
  }

  close(): void {
    this.#jvm?.kill();
  }

  /** The name that the compiler gives to the source at this index, as in a stack trace. */
  static fileName(index: number): string {
    return `File${index}.java`;
  }

  async #compile(sources: Source[], texts: string[]): Promise<Build | CompileError> {
    try {
      const { classes, error } = await this.#ask(texts);
      if (!error && Object.keys(classes).length === 0 && sources.some((source) => source.types.length > 0)) {
        throw new JvmLost();
      }
      if (!error) return { kind: "built", sources, classes };
      // An error counts only if the student's own text has it: our rewriting must never be the cause.
      const own = await this.#ask(sources.map((source) => source.text));
      return own.error ? this.#describe(own.error, sources) : { kind: "built", sources, classes: own.classes };
    } catch (error) {
      if (!(error instanceof JvmLost)) throw error;
      const message = "the compiler ran out of time or memory";
      return { kind: "compile-error", source: sources[0], line: 1, message, isDoubtful: true };
    }
  }

  async #ask(texts: string[]): Promise<Reply> {
    this.#jvm ??= new Jvm(this.#command);
    try {
      return await this.#jvm.ask<Reply>(texts, PATIENCE_SECONDS);
    } catch (error) {
      this.#jvm = undefined;
      throw error;
    }
  }

  #describe({ source: index, line, code, message }: NonNullable<Reply["error"]>, sources: Source[]): CompileError {
    const source = sources[index];
    const error = { kind: "compile-error", source, line, message: message.replace(/\s*\n\s*/g, "; ") } as const;
    // A switch on a double or a boolean is wrong in any JDK, but an older one takes it for a new feature.
    const isBadSwitch = /patterns in switch/.test(message) && !/\bcase\s+(null|[A-Z]\w*[ (]+\w)/.test(source.code);
    const isNewer =
      (/preview|feature\.not\.supported/.test(code) && !isBadSwitch) || (this.#version < 25 && usesNewerJava(source));
    if (!isNewer) return { ...error, isDoubtful: false };
    return {
      ...error,
      message: `${error.message} (it seems to need a newer JDK than ${this.#version})`,
      isDoubtful: true,
    };
  }
}

function usesNewerJava({ code, types }: Source): boolean {
  const hasNoClass = types.length === 0 && /\bvoid\s+main\s*\(/.test(code);
  return (
    hasNoClass ||
    /\bIO\.(print|readln)|\bimport\s+module\b|\.(getFirst|getLast|reversed)\(\)|\bMath\.clamp\b/.test(code)
  );
}
