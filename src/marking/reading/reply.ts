import type { Outcome } from "../../java/job.ts";
import { Echo, type Printout } from "./echo.ts";
import { numberKeys } from "./number-keys.ts";
import { Bag, common, occurrences, tidied, withoutWords, wordsOf } from "./words.ts";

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
  readonly lines: string[];
  /** The words that stay the same in the lines that do not. */
  readonly words: string[];
  /** The numbers that stay the same in those lines, each after its word: "step 2". */
  readonly numbers: string[];
  /** The samples' lines that are not constant. */
  readonly texts: string[];
  readonly echo: Echo;

  constructor(samples: Exchange[]) {
    this.echo = new Echo(samples.map(printoutOf));
    const linesOfEach = samples.map((sample) => this.linesLessEcho(sample));
    this.lines = common(linesOfEach.map((lines) => lines.map(squeezed)));
    this.texts = linesOfEach.map((lines) => varying(this.markConstant(lines)));
    this.words = common(this.texts.map(wordsOf));
    this.numbers = common(this.texts.map((text) => text.split("\n").flatMap(numberKeys)));
  }

  linesLessEcho(exchange: Exchange): string[] {
    return this.echo.removedFrom(printoutOf(exchange)).split("\n");
  }

  markConstant(lines: string[]): Line[] {
    const left = new Bag(this.lines);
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
    readonly background: Background,
  ) {
    this.lines = background.markConstant(background.linesLessEcho(exchange));
    this.text = varying(this.lines);
  }

  /** `text`, less the words that it has for every input. */
  get ownText(): string {
    return withoutWords(this.background.words, this.text);
  }

  /** The same reply with nothing taken for a banner or an echo. */
  get whole(): Reply {
    return new Reply(this.exchange, new Background([{ ...this.exchange, after: "" }]));
  }

  /** Whether it says a phrase more often than it would for any input. Case counts only in a lone capital: grade A. */
  says(phrase: string): boolean {
    const parted = this.background.echo.parted({ typed: this.exchange.typed, printed: phrase });
    const isCapital = /^[A-Z]\W?$/.test(phrase);
    const timesIn = (text: string) =>
      occurrences(parted, text).filter(({ start }) => !isCapital || text[start] === phrase[0]).length;
    return timesIn(this.text) > Math.min(...this.background.texts.map(timesIn));
  }

  /** The answer as the student would see it, echo and all. */
  get shown(): string {
    const printed = this.exchange.after.slice(0, LONGEST_TEXT_READ).split("\n");
    const answer = printed.filter((_, at) => this.lines[at]?.isConstant === false);
    const text = (answer.length > 0 ? answer : printed).join("\n").trim();
    return text.length > 500 ? `${text.slice(0, 500)}…` : text || "(nothing)";
  }
}

function printoutOf({ typed, after }: Exchange): Printout {
  return { typed, printed: tidied(after.slice(0, LONGEST_TEXT_READ)) };
}

function squeezed(line: string): string {
  return line.replace(/\s+/g, " ").trim();
}

function varying(lines: Line[]): string {
  return lines.flatMap((line) => (line.isConstant ? [] : line.text)).join("\n");
}
