import { excerpt, withCommas } from "../text.ts";
import { isRejected, type Rejected, reject } from "./rejection.ts";

export type Style = "banner" | "answer" | "problem";

/** A line of input. `shown` is true if it is on the screen already, as it is when it was typed and not piped. */
export interface Typed {
  text: string;
  shown: boolean;
}

/** Where a dialogue reads and writes: a terminal, a pipe or a test. */
export interface Io {
  /** Shows the prompt and waits for a line. Gives `undefined` at the end of input. */
  readLine(prompt: string): Promise<Typed | Rejected | undefined>;
  write(text: string, style?: Style): void;
  /** Writes a line that is not part of the transcript. */
  hint(line: string): void;
}

export interface Dialogue {
  welcome: string;
  talk(user: Conversation): Promise<void>;
  closing: string;
}

export type Parse<T> = (text: string) => T | Rejected;

const LONGEST_ECHO = 1000;
/** Each word gets an answer of its own, so a line of millions would print without end. */
const MAX_WORDS_IN_LINE = 1000;

class EndOfInput extends Error {}

/** Holds a dialogue to its end. Gives false if the input ended before anything was answered. */
export async function holdDialogue(dialogue: Dialogue, io: Io): Promise<boolean> {
  const user = new Conversation(io);
  let finished = true;
  user.say(dialogue.welcome, "banner");
  try {
    await dialogue.talk(user);
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
    finished = false;
    user.say("");
  }
  user.say(dialogue.closing, "banner");
  return finished || user.answered;
}

export function banner(title: string): string {
  const rule = "-".repeat(57);
  return `${rule}\n${title}\n${rule}`;
}

export class Conversation {
  answered = false;
  readonly #io: Io;
  /** Words typed ahead of their prompts, the next one last. */
  #wordsAhead: string[] = [];

  constructor(io: Io) {
    this.#io = io;
  }

  say(text: string, style?: Style): void {
    this.#io.write(`${text}\n`, style);
  }

  answer(text: string): void {
    this.answered = true;
    this.say(text, "answer");
  }

  hint(line: string): void {
    this.#io.hint(line);
  }

  /** Asks until a line is accepted. */
  ask<T>(prompt: string, parse: Parse<T>): Promise<T> {
    return this.#insist(parse, async () => {
      const line = await this.#nextLine(prompt);
      if (isRejected(line)) return line;
      if (!line.shown) this.#echo(line.text);
      return line.text;
    });
  }

  /** Asks until a word is accepted. The rest of its line answers the prompts that follow. */
  askWord<T>(prompt: string, parse: Parse<T>): Promise<T> {
    return this.#insist(parse, async () => {
      let shown = false;
      if (this.#wordsAhead.length > 0) {
        this.#io.write(prompt);
      } else {
        const line = await this.#nextLine(prompt);
        if (isRejected(line)) return line;
        const words = line.text.split(/\s+/, MAX_WORDS_IN_LINE + 1);
        if (words.length > MAX_WORDS_IN_LINE) {
          if (!line.shown) this.#echo(line.text);
          return reject(`A line has ${withCommas(MAX_WORDS_IN_LINE)} words at most.`);
        }
        this.#wordsAhead = words.reverse();
        shown = line.shown;
      }
      const word = this.#wordsAhead.pop() ?? "";
      if (!shown) this.#echo(word);
      return word;
    });
  }

  async #insist<T>(parse: Parse<T>, read: () => Promise<string | Rejected>): Promise<T> {
    while (true) {
      const text = await read();
      const value = isRejected(text) ? text : parse(text);
      if (!isRejected(value)) return value;
      this.say(value.reason, "problem");
    }
  }

  async #nextLine(prompt: string): Promise<Typed | Rejected> {
    let line = await this.#io.readLine(prompt);
    while (line && !isRejected(line) && line.text.trim() === "") {
      line = await this.#io.readLine(line.shown ? prompt : "");
    }
    if (!line) throw new EndOfInput();
    if (!isRejected(line)) return { text: line.text.trim(), shown: line.shown };
    this.say("");
    return line;
  }

  /** Makes the transcript of a pipe read like that of a terminal. */
  #echo(text: string): void {
    this.say(excerpt(text, LONGEST_ECHO));
  }
}
