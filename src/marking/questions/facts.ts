// The facts that an author's `expect` can give.
import { IS, requireShape } from "../definition.ts";
import type { Fact, ListFact, NumberFact, TextFact, WhetherFact } from "../judging/facts.ts";
import type { Reply } from "../reading/reply.ts";
import { wordsOf } from "../reading/words.ts";

const NAMED = { "called?": IS.text };
const shown = (value: number) => String(Number(value.toFixed(6)));

export type NumberOptions = Pick<NumberFact, "within" | "called" | "words" | "unlike" | "mayGoUnsaid" | "follows">;

/** The reply gives this number. */
export function number(value: number, options: NumberOptions = {}): Fact {
  requireShape("number", { value }, { value: IS.number });
  requireShape("The second argument of number", options, {
    ...NAMED,
    "within?": IS.number,
    "words?": IS.names,
    "unlike?": IS.names,
    "mayGoUnsaid?": IS.flag,
    "follows?": IS.object,
  });
  return { kind: "number", value, ...options, expected: `${options.called ?? ""} ${shown(value)}`.trim() };
}

/** The reply gives these numbers, and no more of their kind. */
export function numbers(values: number[], options: Pick<ListFact, "within" | "called" | "anyOrder"> = {}): Fact {
  requireShape("numbers", { values }, { values: IS.list });
  requireShape("The second argument of numbers", options, { ...NAMED, "within?": IS.number, "anyOrder?": IS.flag });
  return {
    kind: "list",
    values,
    ...options,
    expected: `${options.called ?? ""} ${values.map(shown).join(", ")}`.trim(),
  };
}

/** A right reply may also have these numbers, under these labels. They then compete with no answer. */
export function aside(values: number[], words: string[]): Fact {
  requireShape("aside", { values, words }, { values: IS.list, words: IS.names });
  return { kind: "aside", values, words, expected: "" };
}

/** The reply gives this text, which is computed from the input. */
export function text(computed: string, options: Pick<TextFact, "called" | "words" | "keepsCase"> = {}): Fact {
  requireShape("text", { computed }, { computed: IS.text });
  requireShape("The second argument of text", options, { ...NAMED, "words?": IS.names, "keepsCase?": IS.flag });
  return { kind: "text", ways: [computed], ...options, expected: computed };
}

/** The reply says this, or one of the other ways to say it. */
export function phrase(text: string, ...otherWays: string[]): Fact {
  requireShape("phrase", { text, otherWays }, { text: IS.text, otherWays: IS.names });
  return { kind: "text", ways: [text, ...otherWays], expected: text };
}

/** Of these choices, the reply gives this one and no other. Each choice may come with its other names. */
export function oneOf(chosen: string, choices: readonly string[] | Record<string, string[]>): Fact {
  requireShape("oneOf", { choices }, { choices: Array.isArray(choices) ? IS.names : IS.object });
  const options = Array.isArray(choices)
    ? Object.fromEntries(choices.map((each) => [each, [each]]))
    : (choices as Record<string, string[]>);
  requireShape("oneOf", { chosen }, { chosen: ["one of the choices", () => Object.hasOwn(options, chosen)] });
  return { kind: "choice", chosen, options, expected: options[chosen].length > 0 ? chosen : "" };
}

export interface WhetherOptions extends Pick<WhetherFact, "about" | "hints" | "objections" | "mayGoUnsaid"> {
  opposite?: string | string[];
  /** What the student is told was expected. */
  expected?: string;
}

/** The reply says whether something is so: "is a leap year", "is not a leap year", "leap year: no", "No". */
export function whether(isSo: boolean, word: string | string[], options: WhetherOptions = {}): Fact {
  const { opposite = [], ...rest } = options;
  const [words, opposites] = [[word].flat(), [opposite].flat()];
  requireShape(
    "whether",
    { isSo, word: words, opposite: opposites },
    { isSo: IS.flag, word: IS.names, opposite: IS.names },
  );
  requireShape("The third argument of whether", rest, {
    "about?": IS.names,
    "hints?": IS.names,
    "objections?": IS.names,
    "mayGoUnsaid?": IS.flag,
    "expected?": IS.string,
  });
  return { kind: "whether", isSo, words, opposites, expected: isSo ? words[0] : `not ${words[0]}`, ...rest };
}

/** The reply gives these words or numbers in a row, with any punctuation between them, and no more of their kind. */
export function sequence(items: readonly (string | number)[]): Fact {
  requireShape("sequence", { items }, { items: IS.inputs });
  return { kind: "sequence", items: items.map(String), expected: items.join(" ") };
}

/** The reply has exactly these lines, one after another. Spaces at their ends do not count. */
export function drawing(lines: readonly string[]): Fact {
  requireShape("drawing", { lines }, { lines: IS.names });
  return { kind: "drawing", lines: [...lines], expected: lines.map((line) => line.trimEnd()).join("\n") };
}

export interface PrintedNumber {
  value: number;
  /** As printed: "1,234.50". */
  text: string;
  /** The words that lead to it, and those up to the next number, in lower case. */
  before: string;
  after: string;
  /** The whole line that it stands in, in lower case. */
  line: string;
}

/** For a fact of an author's own: the numbers that depend on the input, less its echo. */
export function numbersIn(reply: Reply): PrintedNumber[] {
  const printed = reply.varyingNumbers.filter(
    ({ line, token }) => token.kind === "number" && !line.echo.includes(token),
  );
  return printed.map(({ value, token, line, at, wording }) => {
    const next = line.tokens.find(({ kind }, index) => index > at && kind === "number");
    const after = line.text.slice(token.end, next?.start).toLowerCase();
    return {
      value,
      text: token.text,
      before: wording.replace(/^#.*/, "").trim(),
      after,
      line: line.text.toLowerCase(),
    };
  });
}

/**
 * The reply is the same as that to another of the question's inputs, right or wrong, apart from the echo and letter
 * case. Failing that, it has the same numbers and the same of these `terms`.
 */
export function sameAs(other: unknown, terms: string[] = []): Fact {
  const keyWords = new Set(terms.flatMap(wordsOf));
  const keyWordsIn = (words: string[]) => String(words.filter((word) => keyWords.has(word) || /\d/.test(word)));
  return {
    expected: `the same answer as for ${other}`,
    holdsIn(reply, replyTo) {
      const both = [reply, replyTo(other)];
      const [own, theirs] = both.map(({ text }) => wordsOf(text));
      // Sameness shows nothing in a program that says the same to everything.
      if (own.length === 0) return false;
      const [printed, printedToo] = both.map(({ printout }) => printout.printed.toLowerCase());
      return (
        printed === printedToo ||
        String(own) === String(theirs) ||
        (keyWordsIn(own) !== "" && keyWordsIn(own) === keyWordsIn(theirs))
      );
    },
  };
}
