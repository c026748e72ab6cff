import { type Build, type ClassFiles, type CompileError, type Compiler, EXHAUSTED } from "./compiler.ts";
import { type Source, withDependencies } from "./source.ts";

const MAX_EXHAUSTED_APART = 2;

/** Compiles a set of files all at once if it can. If not, a file's error costs only the files that need it. */
export class Builds {
  readonly #compiler: Compiler;
  readonly #sources: Source[];
  readonly #provided: ClassFiles | undefined;
  readonly #apart = new Map<Source, Promise<Build | CompileError>>();
  #together: Promise<Build | CompileError> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #exhausted = 0;

  constructor(compiler: Compiler, sources: Source[], provided?: ClassFiles) {
    this.#provided = provided;
    this.#compiler = compiler;
    this.#sources = sources;
  }

  async of(source: Source): Promise<Build | CompileError> {
    this.#together ??= this.#compiler.compile(this.#sources, this.#provided);
    const together = await this.#together;
    if (together.kind === "built") return together;
    const needed = withDependencies(source, this.#sources);
    if (needed.length === this.#sources.length) return together;
    const apart = this.#apart.get(source) ?? this.#queue.then(() => this.#compileApart(needed));
    this.#apart.set(source, apart);
    this.#queue = Promise.allSettled([this.#queue, apart]);
    return apart;
  }

  /** A file that javac cannot finish would otherwise cost its whole time limit again for each file that needs it. */
  async #compileApart(needed: Source[]): Promise<Build | CompileError> {
    if (this.#exhausted >= MAX_EXHAUSTED_APART) {
      return { kind: "compile-error", source: needed[0], line: 1, message: EXHAUSTED, isDoubtful: true };
    }
    const build = await this.#compiler.compile(needed, this.#provided);
    if (build.kind === "compile-error" && build.message === EXHAUSTED) this.#exhausted++;
    return build;
  }
}
