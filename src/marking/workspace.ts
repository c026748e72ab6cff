import { Builds } from "../java/builds.ts";
import type { Compiler } from "../java/compiler.ts";
import type { Runner } from "../java/runner.ts";
import { mainMethodOf, parseSource, type Source, withDependencies } from "../java/source.ts";
import { decodeJava } from "../submissions/decode.ts";
import type { Submission } from "../submissions/submission.ts";
import type { Answer, Assignment } from "./rubric.ts";

/** One submission while it is being marked: its files, and the means to compile and run them. */
export class Workspace {
  /** The files that have a `main` method. */
  readonly programs: Source[];
  readonly #builds: Builds;

  constructor(
    readonly assignment: Assignment,
    readonly sources: Source[],
    readonly compiler: Compiler,
    readonly runner: Runner,
  ) {
    this.programs = sources.filter((source) => mainMethodOf(source) ?? /\bvoid\s+main\s*\(/.test(source.code));
    this.#builds = new Builds(compiler, sources);
  }

  async answerIn(source: Source): Promise<Answer> {
    const sources = withDependencies(source, this.sources);
    return { source, sources, build: await this.#builds.of(source), notes: new Set() };
  }
}

export function parseSubmission({ files }: Submission): Promise<Source[]> {
  // An editor's module-info.java would make javac look for a module.
  const classes = files.filter(({ path }) => !/(module|package)-info\.java$/i.test(path));
  return Promise.all(classes.map(({ path, bytes }) => parseSource(path, decodeJava(bytes))));
}
