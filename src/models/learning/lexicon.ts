// The words by which a value or a choice is known: the author's where there are any, or else the model's own.
import type { Token } from "../../marking/reading/tokens.ts";
import { DENIAL, isFormOf, Vocabulary } from "../../marking/reading/words.ts";

/** Words that tell no sentence from another. */
const FILLERS = new Set(
  `a an the is are was were be been am has have had do does did will would can it its this that these those there here you your
  yours i my we our of to in on at by for from with as and or but so than then now very just only also all s re ve ll
  number numbers value values result answer entered sorry great good well done`.split(/\s+/),
);

const listed = (text: string) => text.trim().split(/,\s+/);

// Students word an error more freely than anything else, so the usual words for one need not be given.
/** These refuse wherever they stand. */
const ERRORS = listed("invalid, error, illegal, insufficient");
/** These refuse if the model says them. */
const REFUSALS =
  listed(`unknown, unrecognized, unrecognised, unsupported, undefined, impossible, rejected, refused, denied,
  declined, unable, oops, usage, out of range`);
/** So do these, though only as a denial does, since a student's other sentences may have them too. */
const OBJECTIONS =
  listed(`must, cannot, can't, could not, not valid, not a valid, not allowed, not enough, not an option,
  not found, no such, does not exist, not in the, not on the, please enter, please type, please choose, please give`);
/** These suggest a refusal in a student's reply, but make no sentence of the model's one. */
const HEDGES =
  listed(`please, sorry, wrong, incorrect, bad, fail, unsuccessful, should, has to, need, require, expect, missing,
  only, try again, exceeds, too many, too few, nobody, empty`);

export class Lexicon {
  readonly #entries: Map<string, string[]>;
  readonly #authors: Vocabulary<{ key: string; phrase: string }>;
  readonly #refusals: Vocabulary<true>;

  constructor(
    words: Record<string, string[]>,
    private readonly tokensOf: (line: string) => Token[],
  ) {
    this.#entries = new Map(Object.entries(words).map(([key, ways]) => [key, [key, ...ways]]));
    const phrases = [...this.#entries].flatMap(([key, ways]) => ways.map((phrase) => ({ key, phrase })));
    this.#authors = new Vocabulary(
      phrases.map((each) => [each, [each.phrase]]),
      tokensOf,
    );
    this.#refusals = new Vocabulary([[true, [...ERRORS, ...REFUSALS, ...OBJECTIONS]]], tokensOf);
  }

  /** The author's entries that these texts have a phrase of. */
  entriesIn(texts: string[]): { key: string; phrase: string }[] {
    return texts.flatMap((text) =>
      this.#authors.mentionsIn({ text, tokens: this.tokensOf(text) }).map(({ meaning }) => meaning),
    );
  }

  /** The ways of each entry that none of these texts has. */
  unusedBy(texts: string[]): string[] {
    const used = new Set(this.entriesIn(texts).map(({ key }) => key));
    return this.waysOf([...this.#entries.keys()].filter((key) => !used.has(key)));
  }

  waysOf(keys: string[]): string[] {
    return [...new Set(keys.flatMap((key) => this.#entries.get(key) ?? []))];
  }

  isRefusal(text: string): boolean {
    return this.#refusals.mentionsIn({ text, tokens: this.tokensOf(text) }).length > 0;
  }

  /** How a student may word these refusals. `usual` is what the model says when it refuses nothing. */
  refusalWords(texts: string[], usual: string[]): { opposites: string[]; objections: string[] } {
    const [own, taken] = [texts, usual].map((each) => each.join(" ").toLowerCase());
    const plain = [...ERRORS, ...REFUSALS.filter((word) => own.includes(word))].filter((word) => !taken.includes(word));
    const authors = this.waysOf(
      this.entriesIn(texts)
        .map(({ key }) => key)
        .filter((key) => this.entriesIn(usual).every((each) => each.key !== key)),
    );
    // A way of the author's such as "please" is as loose as ours.
    const loose = [...REFUSALS, ...OBJECTIONS, ...HEDGES];
    return {
      opposites: [...new Set([...authors.filter((word) => !HEDGES.includes(word)), ...plain])],
      objections: loose,
    };
  }

  /** The author's words for these texts, if any tell them from their rivals. */
  authorsWords(texts: string[], rivals: string[]): string[] {
    const taken = this.entriesIn(rivals).map(({ key }) => key);
    return this.waysOf(this.entriesIn(texts).flatMap(({ key }) => (taken.includes(key) ? [] : key)));
  }

  /** The words that tell these texts from their rivals. */
  wordsFor(texts: string[], rivals: string[]): string[] {
    const authors = this.authorsWords(texts, rivals);
    return authors.length > 0 ? authors : this.ownWords(texts, rivals);
  }

  /** The model's words in these texts that their rivals lack. */
  ownWords(texts: string[], rivals: string[]): string[] {
    const taken = rivals.flatMap((text) => this.contentOf(text));
    const own = texts.flatMap((text) => this.contentOf(text));
    return [...new Set(own.filter((word) => !taken.some((other) => isFormOf(word, other) || isFormOf(other, word))))];
  }

  /** The words of a text that carry its meaning. "Too low" stays whole, since "lower" means the opposite. */
  contentOf(text: string): string[] {
    const grade = /(?:^|(?<=\P{L}))[A-Z][+-]?(?=\W*$)|(?<= )[A-Z][+-]?(?= )/u.exec(text)?.[0];
    const words = text.toLowerCase().match(/(?:too )?[\p{L}\p{M}]+(?:['’]t)?/gu) ?? [];
    return [
      ...(grade && grade !== "I" ? [grade] : []),
      ...words.filter((word) => word.length > 1 && !FILLERS.has(word) && !DENIAL.test(word)),
    ];
  }
}
