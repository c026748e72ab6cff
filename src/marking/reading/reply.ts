import type { Outcome } from "../../java/runner.ts";
import { Bag, occurrences, tidied, without, withoutWords, wordsOf } from "./words.ts";

/** One run of a program: what was typed, and what it printed before and after the first line of that. */
export interface Exchange {
  typed: string[];
  opening: string;
  after: string;
  outcome: Outcome;
}

export interface Line {
  text: string;
  /** Printed whatever the input: a prompt, a heading, a closing message. */
  isConstant: boolean;
}

/** No answer is this long, and reading stays quick. */
const LONGEST_TEXT_READ = 8000;

/** What a program prints whatever the input, learnt from its replies to inputs with different answers. */
export class Background {
  readonly lines: Bag;
  /** The words that stay the same in the lines that do not. */
  readonly words: Bag;
  /** The samples' lines that are not constant. */
  readonly texts: string[];
  /** How often it repeats each line that was typed. */
  readonly #echoes: number[];

  constructor(samples: Exchange[]) {
    this.#echoes = samples[0].typed.map((_, at) =>
      Math.min(...samples.map(({ typed, after }) => occurrences(typed[at] ?? "", readable(after)).length)),
    );
    const linesOfEach = samples.map((sample) => this.linesLessEcho(sample));
    this.lines = Bag.commonTo(linesOfEach.map((lines) => lines.map(squeezed)));
    this.texts = linesOfEach.map((lines) => varying(this.markConstant(lines)));
    this.words = Bag.commonTo(this.texts.map(wordsOf));
  }

  linesLessEcho({ typed, after }: Exchange): string[] {
    const text = typed.reduce((rest, line, at) => without(line, rest, this.#echoes[at] ?? 0), readable(after));
    return text.split("\n");
  }

  markConstant(lines: string[]): Line[] {
    const left = this.lines.copy();
    return lines.map((text) => ({ text, isConstant: text.trim() === "" || left.take(squeezed(text)) }));
  }
}

/** What a program printed after it got its input, less the echo of that input. */
export class Reply {
  readonly lines: Line[];
  /** The lines that are not constant. The answer is in here. */
  readonly text: string;

  constructor(
    readonly exchange: Exchange,
    private readonly background: Background,
  ) {
    this.lines = background.markConstant(background.linesLessEcho(exchange));
    this.text = varying(this.lines);
  }

  /** `text`, less the words that it has for every input. */
  get ownText(): string {
    return withoutWords(this.background.words, this.text);
  }

  /** Whether it says a phrase more often than it would for any input. */
  says(phrase: string): boolean {
    const anyway = Math.min(...this.background.texts.map((text) => occurrences(phrase, text).length));
    return occurrences(phrase, this.text).length > anyway;
  }

  /** The answer as the student would see it, echo and all. */
  get shown(): string {
    const printed = this.exchange.after.slice(0, LONGEST_TEXT_READ).split("\n");
    const answer = printed.filter((_, at) => this.lines[at]?.isConstant === false);
    const text = (answer.length > 0 ? answer : printed).join("\n").trim();
    return text.length > 500 ? `${text.slice(0, 500)}…` : text || "(nothing)";
  }
}

function readable(text: string): string {
  return tidied(text.slice(0, LONGEST_TEXT_READ));
}

function squeezed(line: string): string {
  return line.replace(/\s+/g, " ").trim();
}

function varying(lines: Line[]): string {
  return lines.flatMap((line) => (line.isConstant ? [] : line.text)).join("\n");
}
