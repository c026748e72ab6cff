// The model's runs as moments: what it printed in reply to each thing that it was given.
import { linesOf } from "../../marking/reading/tokens.ts";
import type { Turn } from "../../marking/transcript.ts";
import type { Cutter, Part } from "./parts.ts";

/** What the model did in one case. In a `run` case, each statement counts as a line typed. */
export interface ModelRun {
  args: string[];
  turns: Turn[];
  /** Whether it asked for more input after its last turn. */
  isWaiting: boolean;
  isStatements: boolean;
  /** The text of its data files. */
  data: string;
  /** The text of the files that it wrote, which also ends its last turn. */
  written: Record<string, string>;
}

export interface ModelLine {
  text: string;
  /** With its spaces as they were printed. */
  raw: string;
  parts: Part[];
  /** Where its prompt starts, if it ends with one. */
  promptAt: number;
}

export interface Moment {
  run: ModelRun;
  /** How many lines had been typed. */
  turn: number;
  /** The arguments, and the lines typed so far. */
  given: string[];
  /** What it replies to: the last of those lines, or all of them where the model answers once. */
  latest: string[];
  /** Moments that reply to the same prompt, or to statements of the same shape, have the same question. */
  question: string;
  /** The same without the files that its case asks for, which change only what is read. */
  asked: string;
  lines: ModelLine[];
}

const ASKS = /[:?>]$|^(please,? )?(enter|type|input|give|choose|select|pick|press|guess|make|try)\b/i;

/** A moment for each turn. */
export function momentsOf(run: ModelRun, cutter: Cutter, commands: Set<string>): Moment[] {
  const given = [...run.args];
  let prompt = "(start)";
  return run.turns.map(({ typed, printed }, turn) => {
    if (typed !== undefined && !run.isStatements) given.push(typed);
    const lines = printed
      .split("\n")
      .flatMap((raw) =>
        linesOf(raw).map((text) => ({ text, raw: raw.trimEnd(), parts: cutter.partsOf(text), promptAt: text.length })),
      );
    const files = turn === run.turns.length - 1 ? Object.keys(run.written).join() : "";
    const asked = run.isStatements ? shapeOf(typed ?? "") : prompt;
    const isAsking =
      !run.isStatements &&
      (run.turns[turn + 1]?.typed !== undefined || (run.isWaiting && turn === run.turns.length - 1));
    const last = lines.at(-1);
    if (last && isAsking) last.promptAt = promptIn(last, !/\n\s*$/.test(printed));
    const asking = last?.parts.filter(({ kind, start }) => kind === "wording" && start >= last.promptAt) ?? [];
    const next = asking.map(({ text }) => text.replace(/\d+/g, "#")).join(" ");
    // "How many?" is one question after the command to add, and another after the command to remove.
    const isAfterCommand =
      next !== prompt && lines.length === 1 && last?.promptAt === 0 && commands.has(typed?.toLowerCase() ?? "");
    prompt = isAfterCommand ? `${typed} ${next}` : next;
    return { run, turn, given: [...given], latest: given.slice(-1), question: asked + files, asked, lines };
  });
}

/** One moment for all that follows the opening, where the model answers once. */
export function asOne(moments: Moment[]): Moment {
  const last = moments[moments.length - 1];
  const replies = moments.some(({ run, turn }) => run.turns[turn].typed !== undefined) ? moments.slice(1) : moments;
  return {
    ...last,
    latest: last.given,
    question: Object.keys(last.run.written).join(),
    asked: "",
    lines: replies.flatMap(({ lines }) => lines),
  };
}

export function wordingAt({ lines }: Moment): string[] {
  return lines.flatMap(({ parts }) => parts.flatMap(({ kind, text }) => (kind === "wording" ? text : [])));
}

/** A prompt is the last sentence of its line: "Too low! Guess again:". */
function promptIn({ text, parts }: ModelLine, isOpen: boolean): number {
  const starts = parts.filter(({ kind, start }) => kind === "wording" && /[.!?,-] $/.test(text.slice(0, start)));
  const start = starts.at(-1)?.start ?? 0;
  const sentence = text.slice(start);
  return ASKS.test(sentence) || (isOpen && !/[.!]$/.test(sentence)) ? start : text.length;
}

/** The methods that a statement calls and the texts that it prints itself. */
function shapeOf(statement: string): string {
  return (statement.match(/\w+(?=\s*\()|(?<=print\w*\(\s*)"[^"]*"/g) ?? []).join(" ");
}

/** What follows the end of input is due after the last line. */
export function turnOf({ run, turn }: Moment): number {
  return turn > 0 && run.turns[turn].typed === undefined ? turn - 1 : turn;
}
