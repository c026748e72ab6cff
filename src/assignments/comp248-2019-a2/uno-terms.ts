// Reads which card a reply names.
import { DENIAL, type Reply, respelt, without, wordsOf } from "../../marking/index.ts";
import { UNO_COLOURS, UNO_VALUES, type UnoCard } from "../../programs/uno/rules.ts";

const DRAW = String.raw`(?:draw|plus|pick\W?up|take|\+)\W*`;
/** A number that counts something, as in "lose one turn", is no card's value. */
const COUNTS = String.raw`(?!\s*(?:turns?|cards|points?|pts|cop(?:y|ies)|times?|more|characters?|of (?:the|these|them|four|\d)|in the)\b)`;
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** The ways to say each value and colour. The longer come first, and use up their words. */
const TERMS: [term: string, pattern: string][] = [
  ["Wild Draw 4", String.raw`(?:wild\W*(?:card\W*)?)?${DRAW}(?:4|four)(?:\W*wild)?|wild\W*(?:4|four)`],
  ["Draw 2", `${DRAW}(?:2|two)`],
  ["Wild", "wild(?:card)?"],
  ["Skip", "skip"],
  ["Reverse", "reverse"],
  ...DIGITS.map((digit): [string, string] => [
    UNO_VALUES[digit],
    String.raw`(?<![\d.]|th(?:is|at) )${digit}(?!\.?\d)${COUNTS}|(?<!th(?:is|at) |another |one of )${UNO_VALUES[digit]}${COUNTS}`,
  ]),
  ...Object.values(UNO_COLOURS).map((colour): [string, string] => [colour, colour]),
];
const ANY_TERM = new RegExp(TERMS.map(([, pattern]) => `((?<![a-z])(?:${pattern})(?![a-z]))`).join("|"), "gi");

const WORDS = [...new Set(wordsOf(TERMS.map(([term]) => term).join(" ")))].filter((word) => /\D/.test(word));
const ANY_WORD = new RegExp(WORDS.join("|"), "gi");
/** Terms with no space between them: "fivered", "WILDDRAW". */
const RUN_TOGETHER = new RegExp(`\\b(?:${ANY_WORD.source}){2,3}\\b`, "gi");
const parted = (text: string) => text.replace(RUN_TOGETHER, (run) => run.replace(ANY_WORD, " $& "));

export function termsIn(text: string): string[] {
  const terms = new Set<string>();
  const words = parted(text);
  // Not matchAll, which would copy this long pattern at every call.
  for (let match = ANY_TERM.exec(words); match; match = ANY_TERM.exec(words)) {
    terms.add(TERMS[match.findLastIndex((group) => group !== undefined) - 1][0]);
  }
  if (terms.has("Wild Draw 4")) terms.delete("Wild");
  return [...terms].sort();
}

export function termsOf({ value, colour }: UnoCard): string[] {
  return (colour ? [value, colour] : [value]).sort();
}

/** The reply's own words, less the code as it was typed. */
export function wordsAboutCard(reply: Reply): string {
  const [code] = reply.exchange.typed;
  return parted(code.length > 1 ? without(code, reply.ownText) : reply.ownText);
}

/** Its words that name no value and no colour. */
export function otherWords(reply: Reply): string[] {
  return wordsOf(wordsAboutCard(reply).replace(ANY_TERM, " ")).filter((word) => /^\D\D/.test(word) && word !== "null");
}

/** Whether the reply names this card, however badly spelt. */
export function names(card: UnoCard, reply: Reply): boolean {
  const wanted = termsOf(card);
  const isNamedIn = (text: string) => String(cardNamedIn(text, wanted)) === String(wanted);
  const text = wordsAboutCard(reply);
  // A word of the card may stand in every reply ("2 of these", "not a wild card"), and so not be this one's own.
  const isDenied = wanted.length === 1 && DENIAL.test(reply.text);
  if (!isDenied && isNamedIn(without(card.code, reply.text))) return true;
  return (
    isNamedIn(text) || isNamedIn(wordsOf(wanted.join(" ")).reduce((rest, word) => respelt(rest, word, WORDS), text))
  );
}

/**
 * The terms of the description. Remarks about the card ("it goes on any Red card or Wild") are left out:
 * a clause counts only if it looks like one that holds a wanted term, as what falls through a switch does.
 */
function cardNamedIn(text: string, wanted: string[]): string[] {
  // A wild card has no number, so one on a line of its own is a debug print.
  const clauses = (wanted.length === 1 ? text.replace(/^[ \t]*[0-35-9][ \t]*$/gm, "") : text)
    .split(/[\n;!?|()]|\.(?:\s|$)| - (?=\w+ \w+ \w+)/)
    .map((text) => ({ terms: termsIn(text), shape: text.replace(ANY_TERM, "").replace(/[^a-z]/gi, "") }));
  const lessChoiceOfColours = (terms: string[]) => {
    const colours: string[] = Object.values(UNO_COLOURS);
    return wanted.length === 1 && colours.every((colour) => terms.includes(colour))
      ? terms.filter((term) => !colours.includes(term))
      : terms;
  };
  const firstWith = (term: string) => clauses.find(({ terms }) => terms.includes(term)) ?? [];
  const whole = clauses.find(({ terms }) => String(lessChoiceOfColours(terms)) === String(wanted));
  const shapes = ["", ...(whole ? [whole] : wanted.flatMap(firstWith)).map(({ shape }) => shape)];
  const counted = clauses
    .filter(({ shape }) => shapes.includes(shape))
    .flatMap(({ terms }) => lessChoiceOfColours(terms));
  return termsIn(counted.join(", "));
}
