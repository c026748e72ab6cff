// What behaviour alone can say of a choice: whether a program's replies differ where the right answers do.

import { countsOf, taking } from "../reading/counting.ts";
import { grouped, isEcho } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Line, Reply } from "../reading/reply.ts";
import type { Token } from "../reading/tokens.ts";
import { isRoughly } from "./agreement.ts";
import { type Fact, type Sighting, valuesIn } from "./facts.ts";

const ASKS_AGAIN = "\n(asks again)";

export class Contrast<Kind extends Fact> {
  readonly #optionOf: (fact: Kind) => string;
  readonly #all: Sighting<Kind>[];
  readonly #wholeOf = remembering(wholeOf);
  #saidOf: Map<string, Set<string>> | undefined;

  constructor(all: Sighting<Kind>[], optionOf: (fact: Kind) => string) {
    this.#all = all;
    this.#optionOf = optionOf;
  }

  /** Whether a case with another answer gets the very same reply, apart from the echo and the other values. */
  isAmbiguous(sighting: Sighting<Kind>): boolean {
    return !this.#isOnlyFor(sighting, wholeOf(sighting));
  }

  /**
   * Whether a reply is ambiguous through the fault of the other cases that get it, as after a slip at a boundary.
   * That shows in the numbers that they lack or, where none are due, in its being far rarer for their answer.
   */
  isSpoiltByOthers(sighting: Sighting<Kind>): boolean {
    const [whole, option] = [wholeOf(sighting), this.#optionOf(sighting.fact)];
    const byOption = grouped(this.#all, ({ fact }) => this.#optionOf(fact));
    const shareOf = remembering((name: string) => {
      const each = byOption.get(name) ?? [];
      return each.filter((other) => this.#wholeOf(other) === whole).length / each.length;
    });
    const isAtFault = ({ fact, reply, siblings }: Sighting<Kind>) => {
      const due = valuesDueIn(siblings);
      const share = shareOf(this.#optionOf(fact));
      if (due.length === 0) return share <= shareOf(option) / 2;
      return share < 1 && !due.every((value) => reply.numbers.some((each) => isRoughly(each, value) && !isEcho(each)));
    };
    const sharing = this.#all.filter(
      (other) => this.#optionOf(other.fact) !== option && this.#wholeOf(other) === whole,
    );
    return sharing.length > 0 && sharing.every(isAtFault);
  }

  /** The words of a reply that the program uses for this answer alone. */
  ownWords(sighting: Sighting<Kind>): string[] {
    return wordsIn(sighting.reply).filter((word) => this.#isOnlyFor(sighting, word));
  }

  /** The words of a reply that the program never uses where this other option is the answer. */
  wordsNotFor(option: string, { reply }: Sighting<Kind>): string[] {
    this.#saidOf ??= this.#learn();
    return wordsIn(reply).filter((word) => !this.#saidOf?.get(word)?.has(option));
  }

  /** Whether a reply has a line that the program prints for this answer alone, or ends as only such replies do. */
  hasOwnLine(sighting: Sighting<Kind>): boolean {
    return linesIn(sighting).some((line) => this.#isOnlyFor(sighting, line));
  }

  /** Whether some reply with another answer has every line of this one, which then says nothing more than that. */
  saysNoMore(sighting: Sighting<Kind>): boolean {
    const lines = linesIn(sighting);
    const others = this.#all.filter(({ fact }) => this.#optionOf(fact) !== this.#optionOf(sighting.fact));
    return lines.length === 0 || others.some((other) => lines.every(taking(countsOf(linesIn(other)))));
  }

  /** Whether each line of a reply is part of a line in some one reply with another answer: "Red" of "Five Red". */
  isPartOfAnother({ reply, fact, siblings }: Sighting<Kind>): boolean {
    const given = valuesDueIn(siblings);
    const isOwn = (token: Token) => !given.some((value) => Math.abs(value - (token.value ?? Number.NaN)) < 0.51);
    const isWithin = (line: Line, other: Line) => {
      const part = line.tokens.filter((token) => isOwn(token) && !line.echo.includes(token));
      return other.tokens.reduce((found, { text }) => found + Number(text === part[found]?.text), 0) === part.length;
    };
    const holdsAll = (other: Reply) =>
      reply.ownLines.every((line) => other.ownLines.some((each) => isWithin(line, each)));
    const others = this.#all.filter((other) => this.#optionOf(other.fact) !== this.#optionOf(fact));
    return reply.ownLines.length === 0 || others.some((other) => holdsAll(other.reply));
  }

  /** Whether the program asks again on this answer alone, or has several sentences for it, as one that objects has. */
  givesReasons(sighting: Sighting<Kind>): boolean {
    if (sighting.reply.printout.opening !== undefined && this.#isOnlyFor(sighting, ASKS_AGAIN)) return true;
    const alike = this.#all.filter(({ fact }) => this.#optionOf(fact) === this.#optionOf(sighting.fact));
    const sentences = alike.map((each) => this.ownWords(each)).filter((words) => words.length > 0);
    return new Set(sentences.map(String)).size > 1;
  }

  #isOnlyFor({ fact }: Sighting<Kind>, said: string): boolean {
    this.#saidOf ??= this.#learn();
    return [...(this.#saidOf.get(said) ?? [])].every((option) => option === this.#optionOf(fact));
  }

  #learn(): Map<string, Set<string>> {
    const pairs = this.#all
      .filter(({ reply }) => reply.printout.isWhole || reply.ownLines.length > 0)
      .flatMap((each) =>
        [this.#wholeOf(each), ...linesIn(each), ...wordsIn(each.reply)].map((said) => [
          said,
          this.#optionOf(each.fact),
        ]),
      );
    return new Map(
      [...grouped(pairs, ([said]) => said)].map(([said, each]) => [said, new Set(each.map(([, option]) => option))]),
    );
  }
}

/** The numbers that a right reply has, whether or not they are judged here. */
function valuesDueIn(siblings: Fact[]): number[] {
  return valuesIn(siblings.filter(({ kind, expected }) => expected !== "" || kind === "aside"));
}

function wordsIn({ ownLines, habits }: Reply): string[] {
  const isOwn = ({ text }: Token) => text.length > 1 && habits.ownWords.has(text);
  return ownLines.flatMap(({ tokens, echo }) =>
    tokens.filter((token) => isOwn(token) && !echo.includes(token)).map(({ text }) => text),
  );
}

function linesIn({ reply, siblings }: Sighting, some = reply.ownLines): string[] {
  const values = valuesIn(siblings);
  const texts = siblings.flatMap((fact) => (fact.kind === "text" ? fact.ways.map((way) => way.toLowerCase()) : []));
  const typed = reply.printout.given.flatMap((line) => reply.habits.tokensOf(line).map(({ value }) => value));
  // The 2 of "multiple of 2" is one of the words of a choice.
  const words = siblings.flatMap((fact) =>
    fact.kind === "choice" ? Object.values(fact.options).flat() : fact.kind === "whether" ? (fact.about ?? []) : [],
  );
  const terms = words.flatMap((word) => reply.habits.tokensOf(word).map(({ value }) => value));
  // "Balance: -400" and "Root: NaN" are a program's usual sentences. Only a 0 or a 1 may be its no or yes.
  const isValue = ({ kind, value, text }: Token) =>
    value === undefined
      ? texts.includes(text) || text === "nan" || text === "infinity"
      : !terms.includes(value) &&
        (typed.includes(value) ||
          (kind === "number" && !/^[01]$/.test(text)) ||
          values.some((each) => Math.abs(each - value) < 0.51));
  const lines = some.map(({ tokens, echo }) => tokens.filter((token) => !echo.includes(token) && !isValue(token)));
  // A row of values leaves a row of like marks, as long as the input makes it.
  const textOf = (tokens: Token[]) =>
    tokens.flatMap(({ text }, at) => (text === tokens[at - 1]?.text && !/\p{L}/u.test(text) ? [] : text)).join(" ");
  const asksAgain = reply.printout.opening === undefined ? [] : [ASKS_AGAIN];
  return [...lines.map((tokens) => `\n${textOf(tokens)}`), ...asksAgain];
}

function wholeOf(sighting: Sighting): string {
  return `${linesIn(sighting, sighting.reply.lines).join("")}\n`;
}
