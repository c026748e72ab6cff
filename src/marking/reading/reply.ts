// What a program prints for one case, read against what it prints for all the others.
import { shortened } from "../transcript.ts";
import { numbersInLines, type PlacedNumber, slotsOf } from "./number-slots.ts";
import { type Cell, headedCellsIn } from "./tables.ts";
import { placesOf, type Token } from "./tokens.ts";

export interface Printout {
  /** The lines that were typed, and the arguments. */
  given: string[];
  /** More words that it was given, as in its data files, in lower case. */
  givenWords?: ReadonlySet<string>;
  printed: string;
  /** The last line of each turn that more input follows. */
  prompts?: string[];
  /** False if a crash or a hang cut it short. */
  isWhole: boolean;
  /** If the program went on to ask for more: what it printed before its first question. */
  opening?: string;
}

export interface Line {
  text: string;
  tokens: Token[];
  /** Those of its tokens that repeat the input. */
  echo: Token[];
  /** Its tokens' text, with a star for the echo. */
  signature: string;
  /** Printed whatever the input: a prompt, a heading, a closing message. */
  isConstant: boolean;
  /** Whether input was typed after it. It then leads into nothing that follows. */
  isPrompt: boolean;
}

const LONGEST_REPLY_SHOWN = 500;

/** What a reply knows of the program's other replies. See habits.ts. */
export interface Background {
  readonly tokensOf: (line: string) => Token[];
  readonly ownWords: Set<string>;
  readonly size: number;
  readonly usualReplies: Reply[];
  varying(numbers: PlacedNumber[]): PlacedNumber[];
}

export class Reply {
  /** The lines that are not constant. The answer is in these. */
  readonly ownLines: Line[];
  #numbers: PlacedNumber[] | undefined;
  #numberSlots: Map<string, PlacedNumber> | undefined;
  #headedCells: Map<Line, Cell[]> | undefined;
  #varyingNumbers: PlacedNumber[] | undefined;

  constructor(
    readonly printout: Printout,
    readonly lines: Line[],
    readonly habits: Background,
  ) {
    this.ownLines = lines.filter(({ isConstant }) => !isConstant);
  }

  get numbers(): PlacedNumber[] {
    this.#numbers ??= numbersInLines(this.lines, this.habits.ownWords);
    return this.#numbers;
  }

  get numberSlots(): Map<string, PlacedNumber> {
    if (this.#numberSlots) return this.#numberSlots;
    // A row may grow with the input, and end with the answer: "4 + 0 + 7 = 11".
    const endsRow = ({ column, index }: PlacedNumber) => column > 0 && !this.numbers[index + 1]?.column;
    this.#numberSlots = new Map([
      ...slotsOf(this.numbers.filter(endsRow), ({ wording }) => `${wording}@last`),
      ...slotsOf(this.numbers, ({ wording, column }) => `${wording}@${column}`),
    ]);
    return this.#numberSlots;
  }

  get headedCells(): Map<Line, Cell[]> {
    this.#headedCells ??= headedCellsIn(this);
    return this.#headedCells;
  }

  get varyingNumbers(): PlacedNumber[] {
    this.#varyingNumbers ??= this.habits.varying(this.numbers);
    return this.#varyingNumbers;
  }

  /** What depends on the input, less the echo of that input. */
  get text(): string {
    const blanked = (text: string, { start, end }: Token) =>
      text.slice(0, start) + " ".repeat(end - start) + text.slice(end);
    return this.ownLines.map(({ text, echo }) => echo.reduce(blanked, text)).join("\n");
  }

  /** Whether it has a phrase more often than it has for every input. Case counts only in a lone capital: grade A. */
  says(phrase: string): boolean {
    const { tokensOf, usualReplies } = this.habits;
    const timesIn = ({ text }: Reply) =>
      placesOf(tokensOf(phrase), tokensOf(text)).filter(
        (at) => !/^[A-Z]$/.test(phrase) || text[tokensOf(text)[at].start] === phrase,
      ).length;
    const times = timesIn(this);
    return times > 0 && (usualReplies.length === 0 || usualReplies.some((other) => timesIn(other) < times));
  }

  /** The answer as the student would see it, echo and all. */
  get shown(): string {
    const lines = this.ownLines.length > 0 ? this.ownLines : this.lines;
    return shortened(lines.map(({ text }) => text).join("\n"), LONGEST_REPLY_SHOWN) || "(nothing)";
  }
}
