import { COMPILER_OPTIONS, HARNESS_OPTIONS } from "./harness.ts";
import { instrumented } from "./instrument.ts";
import { type Jdk, toolOf } from "./jdk.ts";
import { Jvm, JvmLost } from "./jvm.ts";
import { type JavacError, needsNewerJdk } from "./newer-java.ts";
import { binaryName, isCompact, type Source } from "./source.ts";

/** javac's CPU time for one compilation: enough for a cold start on a slow laptop, and more for more text. */
const SPARE_MILLIS = 5000;
const CHARACTERS_A_MILLI = 200;
const PATIENCE_SECONDS = 120;

/** The message of a compilation that gave neither classes nor an error. */
export const EXHAUSTED = "the compiler ran out of time or memory";

/** Compiled classes that every student is given, each under its name in a jar, such as `pack/Card.class`. */
export type ClassFiles = Record<string, Uint8Array>;

export interface Build {
  kind: "built";
  sources: Source[];
  /** Each class's bytes, in base64. The provided classes are among them. */
  classes: Record<string, string>;
}

export interface CompileError {
  kind: "compile-error";
  source: Source;
  line: number;
  message: string;
  /** Whether the cause may lie with this machine's JDK and not with the code. */
  isDoubtful: boolean;
}

/** With what javac remembers of the JDK; apart from all that came before; or apart and with no hooks to call. */
type Mode = "WARM" | "APART" | "AS_WRITTEN";

/** See Compiler.java. */
interface JavacMessage {
  classes: Record<string, string>;
  error?: JavacError & { source: number };
}

/** The name under which a source is compiled, as in a stack trace. A compact source file's class is named after it. */
export function fileNameOf(source: Source, index: number): string {
  return `${isCompact(source) ? binaryName(source, source.tree) : `File${index}`}.java`;
}

/** One warm javac for any number of submissions. */
export class Compiler {
  readonly #jdk: Jdk;
  readonly #harness: string;
  #jvm: Jvm | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(jdk: Jdk, harness: string) {
    this.#jdk = jdk;
    this.#harness = harness;
    this.#jvm = this.#start();
  }

  compile(sources: Source[], provided: ClassFiles = {}): Promise<Build | CompileError> {
    const texts = sources.map(instrumented);
    const result = this.#queue.then(() => this.#compile(sources, texts, inBase64(provided)));
    this.#queue = result.catch(() => {});
    return result;
  }

  close(): void {
    this.#jvm?.kill();
  }

  #start(): Jvm {
    const java = toolOf(this.#jdk.home, "java");
    return new Jvm([java, ...HARNESS_OPTIONS, ...COMPILER_OPTIONS, "answerkey.Compiler"], this.#harness);
  }

  async #compile(sources: Source[], texts: string[], provided: [string, string][]): Promise<Build | CompileError> {
    const size = texts.reduce((sum, text) => sum + text.length, 0);
    const millis = SPARE_MILLIS + Math.round(size / CHARACTERS_A_MILLI);
    const ask = (mode: Mode) => {
      const named = sources.map((each, at) => [fileNameOf(each, at), mode === "AS_WRITTEN" ? each.text : texts[at]]);
      return this.#ask([named, provided, mode, millis]);
    };
    const built = ({ classes }: JavacMessage): Build => {
      if (Object.keys(classes).length === 0 && sources.some(({ types }) => types.length > 0)) throw new JvmLost();
      return { kind: "built", sources, classes: { ...classes, ...Object.fromEntries(provided) } };
    };
    try {
      const first = await ask(provided.length > 0 || sources.some(couldMeetLeftovers) ? "APART" : "WARM");
      // Code that called the hooks itself could forge the record of its calls.
      if (!first.error && !sources.some(({ text }) => /answerkey|\\u/.test(text))) return built(first);
      // An error counts only in the student's own text.
      const own = await ask("AS_WRITTEN");
      if (own.error) return this.#describe(own.error, sources[own.error.source]);
      const again = first.error ? await ask("APART") : first;
      return built(again.error ? own : again);
    } catch (error) {
      if (!(error instanceof JvmLost)) throw error;
      return { kind: "compile-error", source: sources[0], line: 1, message: EXHAUSTED, isDoubtful: true };
    }
  }

  async #ask(request: [sources: string[][], provided: string[][], mode: Mode, millis: number]): Promise<JavacMessage> {
    this.#jvm ??= this.#start();
    try {
      return await this.#jvm.ask<JavacMessage>(request, PATIENCE_SECONDS);
    } catch (error) {
      this.#jvm = undefined;
      throw error;
    }
  }

  #describe(error: JavacError, source: Source): CompileError {
    const { version } = this.#jdk;
    const isDoubtful = needsNewerJdk(error, source, version);
    const remark = isDoubtful ? ` (it seems to need a newer JDK than ${version})` : "";
    const lines = error.message.split("\n").map((line) => line.trim());
    return { kind: "compile-error", source, line: error.line, message: lines.join("; ") + remark, isDoubtful };
  }
}

/**
 * javac forgets a submission's classes but not its packages. So code that imports the whole of a package, or that puts
 * itself in one of the JDK's or the harness's, is compiled apart.
 */
function couldMeetLeftovers({ tree, text, hasErrors }: Source): boolean {
  return (
    hasErrors ||
    text.includes("\\u") ||
    tree.children.some(({ type, text }) =>
      type === "import_declaration"
        ? text.includes("*") && !/^import\s+(static\s+)?javax?\./.test(text)
        : type === "package_declaration" && /\b(javax?|jdk|sun|answerkey)\b/.test(text),
    )
  );
}

function inBase64(files: ClassFiles): [name: string, bytes: string][] {
  return Object.entries(files)
    .filter(([path]) => path.endsWith(".class") && !/^META-INF\/|-info\.class$/.test(path))
    .map(([path, bytes]) => [
      path.slice(0, -".class".length).replaceAll("/", "."),
      Buffer.from(bytes).toString("base64"),
    ]);
}
