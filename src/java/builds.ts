import type { Build, ClassFiles, CompileError, Compiler } from "./compiler.ts";
import { type Source, withDependencies } from "./source.ts";

/** Compiles a set of files all at once if it can. If not, a file's error costs only the files that need it. */
export class Builds {
  readonly #compiler: Compiler;
  readonly #sources: Source[];
  readonly #provided: ClassFiles | undefined;
  readonly #apart = new Map<Source, Promise<Build | CompileError>>();
  #together: Promise<Build | CompileError> | undefined;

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
    const apart = this.#apart.get(source) ?? this.#compiler.compile(needed, this.#provided);
    this.#apart.set(source, apart);
    return apart;
  }
}
