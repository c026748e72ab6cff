import { type Build, type CompileError, Compiler } from "../../java/compiler.ts";
import type { Outcome } from "../../java/job.ts";
import type { Runner } from "../../java/runner.ts";
import { binaryName, enclosingType, mainMethodOf, type Source } from "../../java/source.ts";
import { troubleIn } from "../finding.ts";
import { Background, type Exchange, Reply } from "../reading/reply.ts";
import type { Answer } from "../rubric.ts";

/** How an input is typed. */
export interface Layout<Input> {
  /** Lines that get past a question of the program's own, such as "Ready?". */
  leadIn: string[];
  linesFor(input: Input): string[];
  /** Lines for a question of its own that comes after the input. */
  followUp: string[];
}

/** A student's console program, which can be asked things. */
export class Program<Input> implements Answer {
  readonly source: Source;
  readonly sources: Source[];
  readonly build: Build | CompileError;
  readonly notes = new Set<string>();
  doubt: string | undefined;
  readonly #replies = new Map<string, Promise<Reply>>();
  #background: Promise<Background> | undefined;

  constructor(
    answer: Answer,
    private readonly runner: Runner,
    readonly samples: readonly Input[],
    readonly layout: Layout<Input>,
    private readonly watch?: string,
  ) {
    ({ source: this.source, sources: this.sources, build: this.build } = answer);
  }

  reply(input: Input): Promise<Reply> {
    const typed = this.layout.linesFor(input);
    const key = typed.join("\n");
    const reply = this.#replies.get(key) ?? this.#read(typed);
    this.#replies.set(key, reply);
    return reply;
  }

  /** Runs it on exactly these lines. */
  async type(typed: string[]): Promise<Exchange> {
    const { leadIn, followUp } = this.layout;
    const outcome = await this.#run([...leadIn, ...typed, ...followUp]);
    const printed = outcome.turns.map((turn) => turn.printed);
    const start = leadIn.length + 1;
    return { typed, outcome, opening: printed.slice(0, start).join("\n"), after: printed.slice(start).join("\n") };
  }

  /** What was typed, as a student would repeat it. */
  inputOf({ typed }: Exchange): string {
    return [...this.layout.leadIn, ...typed, ...this.layout.followUp].join("\n");
  }

  hasReadAll({ typed, outcome }: Exchange): boolean {
    return outcome.turns.length > this.layout.leadIn.length + typed.length;
  }

  async #read(typed: string[]): Promise<Reply> {
    this.#background ??= this.#learnBackground();
    return new Reply(await this.type(typed), await this.#background);
  }

  async #learnBackground(): Promise<Background> {
    const all = await Promise.all(this.samples.map((sample) => this.type(this.layout.linesFor(sample))));
    const sound = all.filter(({ outcome }) => !troubleIn(outcome));
    return new Background(sound.length >= 2 ? sound : all);
  }

  #run(lines: string[]): Promise<Outcome> {
    const { build, source, watch } = this;
    if (build.kind !== "built") throw new Error("A program that does not compile cannot be run.");
    const main = mainMethodOf(source);
    const type = (main && enclosingType(main)) ?? (main ? undefined : source.types[0]);
    // A file with no class declared in it is a class of its own.
    const className = type
      ? binaryName(source, type)
      : Compiler.fileName(build.sources.indexOf(source)).replace(".java", "");
    return this.runner.run({ build, className, lines, watch });
  }
}
