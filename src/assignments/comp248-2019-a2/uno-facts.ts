// Reads which card a reply names, or that it names none.
import { DENIAL, type Fact, fail, type Reply, review, troubleIn, without } from "../../marking/index.ts";
import { describeUnoCard, parseUnoCard, UNO_COLOURS, UNO_VALUES, type UnoCard } from "../../programs/uno/rules.ts";

const DRAW = String.raw`(?:draw|plus|pick\W?up|take|\+)\W*`;
/** A number that counts something, as in "lose one turn", is no card's value. */
const COUNTS = String.raw`(?!\s*(?:turns?|cards|points?|pts|cop(?:y|ies)|times?|more|characters?|of (?:these|them|\d)|in the)\b)`;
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
    String.raw`(?<![\d.]|th(?:is|at) )${digit}(?!\.?\d)${COUNTS}|(?<!th(?:is|at) |another )${UNO_VALUES[digit]}${COUNTS}`,
  ]),
  ...Object.values(UNO_COLOURS).map((colour): [string, string] => [colour, colour]),
];
const ANY_TERM = new RegExp(TERMS.map(([, pattern]) => `((?<![a-z])(?:${pattern})(?![a-z]))`).join("|"), "gi");

const REJECTION =
  /invalid|\bnot (an? )?(valid|correct|real|legal|uno|card)|error|incorrect|wrong|unknown|illegal|unrecogni|no such|not exist|n.t exist|too (long|many|short)|try again/i;
const COMPLAINT = /sorry|oops|\b(bad|must|should|only|needs?|missing|expected|format|fake|maximum|at most)\b|\?\?/i;

export function termsIn(text: string): string[] {
  const found = Array.from(
    text.matchAll(ANY_TERM),
    (match) => TERMS[match.findLastIndex((group) => group !== undefined) - 1][0],
  );
  const terms = new Set(found);
  if (terms.has("Wild Draw 4")) terms.delete("Wild");
  return [...terms].sort();
}

/** The reply's own words, less the code as it was typed. */
function wordsAboutCard(reply: Reply): string {
  const [code] = reply.exchange.typed;
  return code.length > 1 ? without(code, reply.ownText) : reply.ownText;
}

export function namesACard(reply: Reply, code: string): boolean {
  const named = termsIn(reply.text);
  return (
    termsOf(cardFor(code)).some((term) => named.includes(term)) &&
    named.some((term) => /Red|Blue|Green|Yellow|Skip|Draw/.test(term))
  );
}

export function describes(code: string): Fact {
  const card = cardFor(code);
  return {
    expected: describeUnoCard(card),
    holdsIn(reply) {
      const wanted = termsOf(card);
      const named = cardNamedIn(reply, wanted);
      if (String(named) !== String(wanted)) return false;
      const complaint = reply.lines.find(({ text }) => REJECTION.test(text) && !/\b(if|no errors?)\b/i.test(text));
      return complaint ? fail("It names the card, but rejects it too.") : true;
    },
  };
}

/**
 * The terms of the description. Remarks about the card ("it goes on any Red card or Wild") are left out:
 * a clause counts only if it looks like one that holds a wanted term, as what falls through a switch does.
 */
function cardNamedIn(reply: Reply, wanted: string[]): string[] {
  const clauses = wordsAboutCard(reply)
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

export function rejects(code: string): Fact {
  // With the colour first it may be rejected, or read the other way round.
  const reversed = parseUnoCard([...code].reverse().join(""));
  return {
    expected: `a message that ${code} is ${code.length > 2 ? "not in the required format" : "not a valid card"}`,
    holdsIn(reply) {
      if (reversed.kind === "card" && describes(reversed.card.code).holdsIn(reply) === true) return true;
      const reading = readingOf(reply);
      if (reading === "rejected") return true;
      return reading === "unclear" && review("Is this a rejection?");
    },
  };
}

/**
 * The reply says the same as the reply to the same card in capitals, whether that is right or not.
 * In a program that names no card at all, that would show nothing.
 */
export function answersAs(capitals: Reply, namesAnyCard: boolean): Fact {
  const [code] = capitals.exchange.typed;
  const gist = (reply: Reply) =>
    `${REJECTION.test(reply.text)} ${termsIn(wordsAboutCard(reply))} ${reply.exchange.outcome.ending === "crashed"}`;
  return {
    expected: `the same as for ${code}: ${capitals.shown}`,
    holdsIn: (reply) => namesAnyCard && gist(reply) === gist(capitals),
  };
}

function readingOf(reply: Reply): "rejected" | "accepted" | "unclear" {
  const [code] = reply.exchange.typed;
  const own = without(code, reply.ownText);
  const { ending, stack } = reply.exchange.outcome;
  const throwsOnPurpose =
    ending === "crashed" && /\bthrow\b/.test(stack[0]?.source.text.split("\n")[stack[0].line - 1] ?? "");
  const saysNo = reply.lines.some(({ text }) => REJECTION.test(text)) || DENIAL.test(own) || COMPLAINT.test(own);
  const start = parseUnoCard(code.slice(0, 2));
  const describesItsStart =
    start.kind === "card" && String(cardNamedIn(reply, termsOf(start.card))) === String(termsOf(start.card));

  if (saysNo || throwsOnPurpose)
    return describesItsStart && !/e\.g|example|like|such as|mean/i.test(reply.text) ? "unclear" : "rejected";
  const words = own.replace(/\bnull\b/g, "").match(/\p{L}{2,}/gu) ?? [];
  if (troubleIn(reply.exchange.outcome)) return "accepted";
  if (termsIn(own).length > 0) return words.length > 6 && !describesItsStart ? "unclear" : "accepted";
  if (words.length > 0) return "rejected";
  // Asking again at once may be meant as a rejection.
  return ending === "waiting" && !/again|another|y\W+n/i.test(reply.exchange.after) ? "unclear" : "accepted";
}

function cardFor(code: string): UnoCard {
  const answer = parseUnoCard(code);
  if (answer.kind !== "card") throw new Error(`${code} is not a card.`);
  return answer.card;
}

function termsOf({ value, colour }: UnoCard): string[] {
  return (colour ? [value, colour] : [value]).sort();
}
