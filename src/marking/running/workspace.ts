import { Builds } from "../../java/builds.ts";
import type { Compiler } from "../../java/compiler.ts";
import type { Runner } from "../../java/runner.ts";
import { mainMethodOf, nameOf, parseSource, type Source, withDependencies } from "../../java/source.ts";
import { decodeJava } from "../../submissions/decode.ts";
import type { Submission } from "../../submissions/submission.ts";
import type { Answer, Assignment } from "../rubric.ts";
import { commentedMethods } from "./commented-methods.ts";

/** One submission while it is being marked: its files, and the means to compile and run them. */
export class Workspace {
  /** The student's own files, less their copies of what the assignment provides. */
  readonly sources: Source[];
  /** Those that have a `main` method. */
  readonly programs: Source[];
  readonly #builds: Builds;
  #commented: Promise<{ methods: { name: string; source: Source }[]; builds: Builds }> | undefined;

  constructor(
    readonly assignment: Assignment,
    handedIn: Source[],
    readonly compiler: Compiler,
    readonly runner: Runner,
  ) {
    const { sources: provided = [], classes } = assignment.provided ?? {};
    const providedNames = new Set([
      ...provided.flatMap(({ types }) => types.slice(0, 1).map(nameOf)),
      ...Object.keys(classes ?? {}).map((entry) => entry.replace(/^.*\/|\.class$/g, "")),
    ]);
    this.sources = handedIn.filter(({ types }) => types.length === 0 || !providedNames.has(nameOf(types[0])));
    this.programs = this.sources.filter((source) => mainMethodOf(source) ?? /\bvoid\s+main\s*\(/.test(source.code));
    this.#builds = new Builds(compiler, [...this.sources, ...provided], classes);
  }

  async answerIn(source: Source): Promise<Answer> {
    const sources = withDependencies(source, this.sources);
    return { source, sources, build: await this.#builds.of(source), notes: new Set() };
  }

  /** The methods that stand in comments. They are taken out once for all the questions, and compile together. */
  commentedMethods() {
    this.#commented ??= Promise.all(this.sources.map((source, at) => commentedMethods(source, `Commented${at}_`))).then(
      (found) => {
        const methods = found.flat();
        return {
          methods,
          builds: new Builds(
            this.compiler,
            methods.map(({ source }) => source),
          ),
        };
      },
    );
    return this.#commented;
  }
}

export function parseSubmission({ files }: Submission): Promise<Source[]> {
  // An editor's module-info.java would make javac look for a module.
  const classes = files.filter(({ path }) => !/(module|package)-info\.java$/i.test(path));
  return Promise.all(classes.map(({ path, bytes }) => parseSource(path, decodeJava(bytes))));
}
