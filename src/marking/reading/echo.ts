import { common, occurrences, without, wordsOf } from "./words.ts";

export interface Printout {
  typed: string[];
  printed: string;
}

/** How a program gives its input back, learnt from samples. */
export class Echo {
  /** How often it repeats each line that was typed. */
  readonly #counts: number[];
  /** How often it repeats every line, as a loop that reads does. */
  readonly #countInLoop: number;
  /** The words that it prints right against a word of the input: the "stays" of "Robinstays". */
  readonly #runOn: string[];

  constructor(samples: Printout[]) {
    const alwaysTyped = common(samples.map(({ typed }) => wordsOf(typed.join(" "))));
    this.#runOn = common(samples.map((sample) => endingsIn(sample, alwaysTyped)));
    const parted = samples.map((sample) => ({ ...sample, printed: this.parted(sample) }));
    const labels = samples[0].typed.map((_, at) => common(parted.map((sample) => labelsOfRepeats(sample, at))));
    this.#counts = labels.map(({ length }) => length);
    this.#countInLoop = labels.length > 1 ? common(labels.slice(0, 2)).filter(Boolean).length : 0;
  }

  removedFrom(printout: Printout): string {
    const times = (at: number) => Math.max(this.#counts[at] ?? 0, this.#countInLoop);
    return printout.typed.reduce((rest, line, at) => without(line, rest, times(at)), this.parted(printout));
  }

  /** Puts back the spaces that the program leaves out after words of the input. */
  parted({ typed, printed }: Printout): string {
    if (this.#runOn.length === 0) return printed;
    const given = wordsOf(typed.join(" "));
    return printed.replace(/\p{L}+/gu, (word) => {
      const start = given.find((each) => this.#runOn.some((ending) => each + ending === word.toLowerCase()));
      return start ? `${word.slice(0, start.length)} ${word.slice(start.length)}` : word;
    });
  }
}

/** An answer may well equal a number that was typed, so an echo of a number must come after the same word each time. */
function labelsOfRepeats({ typed, printed }: Printout, at: number): string[] {
  const line = typed[at] ?? "";
  const wordBefore = (start: number) =>
    printed
      .slice(0, start)
      .split("\n")
      .at(-1)
      ?.match(/\p{L}+/gu)
      ?.at(-1) ?? "";
  return occurrences(line, printed).map(({ start }) => (/^-?[\d.]+$/.test(line) ? wordBefore(start) : ""));
}

/** What follows a typed word within a printed one, if it is long enough to be a word itself. */
function endingsIn({ typed, printed }: Printout, ignored: string[]): string[] {
  const given = wordsOf(typed.join(" ")).filter((word) => /\D/.test(word) && !ignored.includes(word));
  return wordsOf(printed).flatMap((word) =>
    given.flatMap((start) =>
      word.startsWith(start) && word.length > start.length + 1 ? word.slice(start.length) : [],
    ),
  );
}
