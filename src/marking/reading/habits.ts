import { shortened } from "../transcript.ts";
import { inAll, taking } from "./counting.ts";
import type { NumberFormat } from "./number-formats.ts";
import type { PlacedNumber } from "./number-slots.ts";
import { pickingSignatures } from "./picks.ts";
import { type Background, type Line, type Printout, Reply } from "./reply.ts";
import { linesOf, placesOf, type Token, tokeniser } from "./tokens.ts";

/** No answer is this long. Of more, the start and the end are read, so that a flood of debug lines stays quick. */
const LONGEST_TEXT_READ = 24_000;

const cutUp = ({ printed }: Printout) => linesOf(shortened(printed, LONGEST_TEXT_READ));

/** What a program prints whatever the input, learnt from its printouts for many inputs. */
export class Habits implements Background {
  readonly tokensOf: (line: string) => Token[];
  /** The words that it prints without being given them. */
  readonly ownWords = new Set<string>();
  readonly #echoCounts: number[] = [];
  #picking = new Set<string>();
  readonly #constantLines: Map<string, number>;
  readonly #constantTexts: Map<string, number>;
  readonly #replies = new Map<Printout, Reply>();
  readonly #usual: Printout[];
  #constantNumbers: Map<string, number> | undefined;

  constructor(printouts: Printout[], format: NumberFormat) {
    this.tokensOf = tokeniser(format);
    const whole = printouts.filter(({ isWhole }) => isWhole);
    const usual = whole.length >= 2 ? whole : printouts;
    // A single printout shows nothing of what stays the same.
    this.#usual = usual.length >= 2 ? usual : [];
    const cut = new Map(printouts.map((printout) => [printout, cutUp(printout)]));
    for (const [printout, lines] of cut) this.#learnWords(printout, lines);
    // A prompt that lists the choices holds whichever is typed, and is no echo of it.
    const fixed = inAll(this.#usual.map((printout) => cut.get(printout) ?? []));
    const unfixed = (printout: Printout) => (cut.get(printout) ?? []).filter((line) => !fixed.has(line));
    this.#echoCounts = this.#countEchoes(this.#usual.map((printout) => [printout.given, unfixed(printout)]));

    const read = new Map([...cut].map(([printout, lines]) => [printout, this.#withEcho(lines, printout.given)]));
    const ofUsual = this.#usual.map((printout) => read.get(printout) ?? []);
    const loneToken = (line: string) => (this.tokensOf(line).length === 1 ? this.tokensOf(line)[0].text : undefined);
    this.#picking = pickingSignatures(
      this.#usual.map(({ given }, at) => ({ typed: given.map(loneToken), lines: ofUsual[at] })),
    );
    for (const line of [...read.values()].flat()) this.#forgetPicks(line);
    this.#constantLines = inAll(ofUsual.map((lines) => lines.map(({ signature }) => signature)));
    this.#constantTexts = inAll(ofUsual.map((lines) => lines.map(({ text }) => text)));
    for (const [printout, lines] of read) this.#replies.set(printout, this.#replyOf(printout, lines));
  }

  read(printout: Printout): Reply {
    const reply =
      this.#replies.get(printout) ?? this.#replyOf(printout, this.#withEcho(cutUp(printout), printout.given));
    this.#replies.set(printout, reply);
    return reply;
  }

  /** How many different inputs it has been seen on. */
  get size(): number {
    return this.#usual.length;
  }

  /** The numbers of a reply less those that stand in the same place for every input, such as the 2 of "Step 2". */
  varying(numbers: PlacedNumber[]): PlacedNumber[] {
    const keyOf = ({ wording, value }: PlacedNumber) => `${wording}=${value}`;
    this.#constantNumbers ??= inAll(this.#usual.map((printout) => this.read(printout).numbers.map(keyOf)));
    const take = taking(this.#constantNumbers);
    return numbers.filter((number) => !take(keyOf(number)) && !number.line.isConstant);
  }

  /** The replies to all the inputs. */
  get usualReplies(): Reply[] {
    return this.#usual.map((printout) => this.read(printout));
  }

  #learnWords({ given, givenWords }: Printout, lines: string[]): void {
    const typed = new Set(given.flatMap((line) => this.tokensOf(line).map(({ text }) => text)));
    for (const line of lines) {
      for (const { kind, text } of this.tokensOf(line))
        if (kind === "word" && !typed.has(text) && !givenWords?.has(text)) this.ownWords.add(text);
    }
  }

  /** How often each line of the input is repeated in every case. */
  #countEchoes(cases: [given: string[], lines: string[]][]): number[] {
    const counts: number[] = [];
    for (const [given, lines] of cases) {
      for (const [at, typed] of given.entries()) {
        if (counts[at] === 0 || this.tokensOf(typed).length > 1) continue;
        const times = lines.reduce((sum, line) => sum + placesOf(this.tokensOf(typed), this.tokensOf(line)).length, 0);
        counts[at] = Math.min(counts[at] ?? times, times);
      }
    }
    return counts;
  }

  /** A lone word or number may well be the answer too, so it is an echo only as often as it is for every input. */
  #withEcho(texts: string[], given: string[]): Line[] {
    const typed = given.map((line, at) => {
      const tokens = this.tokensOf(line);
      return { tokens, timesLeft: tokens.length > 1 ? Number.POSITIVE_INFINITY : (this.#echoCounts[at] ?? 0) };
    });
    return texts.map((text) => {
      const tokens = this.tokensOf(text);
      const echo: Token[] = [];
      for (const each of typed) {
        for (const start of each.timesLeft > 0 ? placesOf(each.tokens, tokens) : []) {
          if (!echo.includes(tokens[start]) && each.timesLeft-- > 0)
            echo.push(...tokens.slice(start, start + each.tokens.length));
        }
      }
      const signature = echo.length === 0 ? text : signatureOf(tokens, echo);
      return this.#forgetPicks({ text, tokens, echo, signature, isConstant: false, isPrompt: false });
    });
  }

  #forgetPicks(line: Line): Line {
    return this.#picking.has(line.signature) ? Object.assign(line, { echo: [], signature: line.text }) : line;
  }

  #replyOf(printout: Printout, lines: Line[]): Reply {
    const [takeLine, takeText] = [taking(this.#constantLines), taking(this.#constantTexts)];
    const prompts = new Set(printout.prompts);
    for (const line of lines) {
      line.isConstant = [takeLine(line.signature), takeText(line.text)].includes(true);
      line.isPrompt = prompts.has(line.text);
    }
    // A program that asks again ends with the lines that it opened with.
    const opening = linesOf(printout.opening ?? "");
    for (let back = 1; back <= lines.length && opening.includes(lines[lines.length - back].text); back++) {
      lines[lines.length - back].isConstant = true;
    }
    return new Reply(printout, lines, this);
  }
}

function signatureOf(tokens: Token[], echo: Token[]): string {
  return tokens
    .flatMap((token, at) => (!echo.includes(token) ? token.text : echo.includes(tokens[at - 1]) ? [] : "*"))
    .join(" ");
}
