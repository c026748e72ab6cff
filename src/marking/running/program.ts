import type { Build, CompileError } from "../../java/compiler.ts";
import type { Job, JvmTurn, Outcome } from "../../java/job.ts";
import type { Runner } from "../../java/runner.ts";
import { binaryName, enclosingType, lineOf, mainMethodOf, type Source } from "../../java/source.ts";
import type { Answer } from "../rubric.ts";
import type { Transcript, Turn } from "../transcript.ts";
import { troubleIn } from "./trouble.ts";

/** What a case gives a program besides its lines. */
export type Setting = Pick<Job, "args" | "files" | "writes" | "draws" | "endsInput">;

/** The lines that get past a program's own questions, such as "Ready?", before the case's lines and after them. */
export interface Extras {
  leadIn: string[];
  followUp: string[];
}

export const NO_EXTRAS: Extras = { leadIn: [], followUp: [] };

/** How an input is given to a program. */
export interface Layout<Input> extends Extras {
  linesFor(input: Input): string[];
  settingFor(input: Input): Setting;
}

/** A transcript whose turns also have the calls and fields of the class that the question watches. */
export type WatchedTranscript = Transcript<Turn & JvmTurn>;

/** A student's console program, with the way to give it an input. */
export class Program<Input> implements Answer {
  readonly source: Source;
  readonly sources: Source[];
  readonly build: Build | CompileError;
  readonly notes = new Set<string>();
  doubt: string | undefined;
  /** How a sample went, once the layout is settled. */
  usual: Transcript | undefined;
  readonly #className: string;

  constructor(
    answer: Answer,
    private readonly runner: Runner,
    readonly samples: readonly Input[],
    readonly layout: Layout<Input>,
    private readonly watch?: string,
  ) {
    ({ source: this.source, sources: this.sources, build: this.build } = answer);
    const main = mainMethodOf(this.source);
    this.#className = binaryName(
      this.source,
      (main && enclosingType(main)) ?? this.source.types[0] ?? this.source.tree,
    );
  }

  get isBehindMenu(): boolean {
    return this.layout.leadIn.length > 0;
  }

  run(input: Input): Promise<WatchedTranscript> {
    return this.type(this.layout.linesFor(input), this.layout.settingFor(input));
  }

  /** Runs it on exactly these lines. The `closing` lines come last of all, to make it stop. */
  async type(lines: string[], setting: Setting = {}, closing: string[] = []): Promise<WatchedTranscript> {
    const { build, watch, layout } = this;
    if (build.kind !== "built") throw new Error("A program that does not compile cannot be run.");
    const typed = [...layout.leadIn, ...lines, ...layout.followUp, ...closing];
    const outcome = await this.runner.run({ build, className: this.#className, lines: typed, watch, ...setting });
    const transcript = transcriptOf(outcome, lines, setting, {
      leadIn: layout.leadIn,
      followUp: [...layout.followUp, ...closing],
    });
    if (!isUnfit(transcript) || !this.#hasAskedAgain(transcript)) return transcript;
    // It turned the input down and asked again, as for an empty basket. The next line was not meant for that question.
    return {
      ...transcript,
      turns: transcript.turns.slice(0, -1),
      trouble: undefined,
      isWaiting: true,
      hasReadAll: true,
    };
  }

  #hasAskedAgain({ turns }: Transcript): boolean {
    const at = turns.length - 2;
    const first = turns[0].printed.trim().split("\n").at(-1);
    const asksFirst = (turn?: Turn) => at > 0 && Boolean(first && turn?.printed.trim().endsWith(first));
    return asksFirst(turns[at]) && this.usual?.turns[at] !== undefined && !asksFirst(this.usual.turns[at]);
  }
}

export function transcriptOf(
  outcome: Outcome,
  lines: string[],
  setting: Setting,
  extras = NO_EXTRAS,
): WatchedTranscript {
  const { args = [], writes = [] } = setting;
  const typed = [...extras.leadIn, ...lines, ...extras.followUp];
  const turns = outcome.turns.map((turn, at) => ({ ...turn, typed: typed[at - 1] }));
  const written = writes.map((name) => `\n${outcome.files?.[name] ?? ""}`).join("");
  turns[turns.length - 1].printed += thrownOnPurpose(outcome) + written;
  return {
    input: [...(args.length > 0 ? [`arguments: ${args.join(" ")}`] : []), ...typed].join("\n"),
    given: [...args, ...lines],
    turns,
    start: extras.leadIn.length + Math.min(1, lines.length),
    hasReadAll: turns.length > extras.leadIn.length + lines.length,
    isWaiting: outcome.ending === "waiting",
    files: outcome.files,
    trouble: troubleIn(outcome),
  };
}

/** Whether it crashed on a line that was not of the kind that it asked for. */
export function isUnfit({ trouble }: Transcript): boolean {
  return /^(InputMismatch|NumberFormat)Exception/.test(trouble?.cause ?? "");
}

/** A program may reject its input with an exception, whose message a terminal shows like any other. */
function thrownOnPurpose({ ending, crash, stack: [place] }: Outcome): string {
  const isOnPurpose = ending === "crashed" && place && /\bthrow\b/.test(lineOf(place.source, place.line).text);
  return isOnPurpose ? `\n${crash?.exception}: ${crash?.message}\n` : "";
}
