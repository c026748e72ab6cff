// Behaviour cannot see what always stands beside a text, nor a right debug line beside a wrong answer.
import { distance } from "fastest-levenshtein";
import { type Finding, PASS, review } from "../finding.ts";
import type { Line, Reply } from "../reading/reply.ts";
import { indexesOf, isMidWord, type PlacedText } from "../reading/text-slots.ts";
import { DENIAL, isFormOf, wordsOf } from "../reading/words.ts";
import { ofKind, type Sighting, type TextFact } from "./facts.ts";
import { strayInput } from "./stray-input.ts";

type Seen = Sighting<TextFact>;

/** Judges a reply whose bound slot holds the right text. */
export function judgeSurroundings(sighting: Seen, bound: PlacedText, all: Seen[]): Finding {
  return (
    strayInput(sighting, bound) ??
    junk(sighting, bound, all) ??
    spareSign(sighting, bound, all) ??
    denial(bound) ??
    nearMiss(sighting, bound) ??
    PASS
  );
}

/** Whether a line, or the heading above it, has one of the text's labels. */
export function isLabelled({ words = [] }: TextFact, line: Line, { lines }: Reply): boolean {
  if (words.length === 0) return false;
  const above = lines[lines.indexOf(line) - 1];
  const tokens = [...(above?.isConstant ? above.tokens : []), ...line.tokens];
  return tokens.some(({ text }) => words.some((word) => isFormOf(word, text)));
}

/** A word of the sentence may well be run into the text. What looks like a piece of such texts may be a fault. */
function junk({ reply }: Seen, { text, line, start, end }: PlacedText, all: Seen[]): Finding | undefined {
  const isFromInput = reply.printout.given.some(
    (typed) => typed.length > text.length && indexesOf(text, typed).length > 0,
  );
  if (isFromInput) return undefined;
  const neighbours = [
    {
      letters: /(\p{L}+) ?$/u.exec(line.text.slice(Math.max(0, start - 30), start))?.[1],
      isStuck: isMidWord(line.text, start),
    },
    { letters: /^ ?(\p{L}+)/u.exec(line.text.slice(end))?.[1], isStuck: isMidWord(line.text, end) },
  ];
  const isJunk = ({ letters = "", isStuck }: (typeof neighbours)[number]) => {
    if (letters === "" || (letters.length === 1 && !isStuck)) return false;
    const texts = new Set(all.map(({ fact }) => fact.ways[0]));
    if (isStuck && (letters.length === 1 || letters === "null" || texts.size < 3)) return true;
    return texts.size > 5 && [...texts].filter((each) => each.includes(letters)).length > texts.size / 2;
  };
  const found = neighbours.find(isJunk);
  return found && review(`The text is right, but has "${found.letters}" next to it.`);
}

/** A loop that puts a sign between the parts of a text often leaves one more at an end: "amazing_grace_". */
function spareSign({ fact }: Seen, { line, start, end }: PlacedText, all: Seen[]): Finding | undefined {
  const [before = "", after = ""] = [line.text[start - 1], line.text[end]];
  if (fact.keepsCase && /\d/.test(before + after)) return review("The text is right, but has a digit stuck to it.");
  const isOfTexts = (sign: string) =>
    /[^\p{L}\d\s.,:'"()]/u.test(sign) &&
    all.filter((each) => each.fact.ways[0].includes(sign)).length >= all.length / 2;
  // The same sign on both sides frames the text.
  const spare = before === after ? undefined : [before, after].find(isOfTexts);
  return spare ? review(`The text is right, but has "${spare}" next to it.`) : undefined;
}

function denial({ text, line, start, end }: PlacedText): Finding | undefined {
  const before = line.tokens.findLast((token) => token.end <= start && token.text.length > 1);
  const isRightBefore = before?.kind === "word" && before.end >= start - 3 && end - start === text.length;
  return isRightBefore && !line.echo.includes(before) && DENIAL.test(before.text)
    ? review(`It denies "${text}".`)
    : undefined;
}

/** Looks in the lines that a reader might take for the answer, for a word that is nearly one of the text's. */
function nearMiss({ reply, fact, siblings }: Seen, { line }: PlacedText): Finding | undefined {
  const isAnswerLine = isLabelled(fact, line, reply);
  const at = reply.ownLines.indexOf(line);
  const rivals = reply.ownLines.filter((other, index) => {
    if (index === at || (isAnswerLine && index < at)) return false;
    return (index > at && !isAnswerLine) || isLabelled(fact, other, reply);
  });
  if (rivals.length === 0) return undefined;
  const wanted = wordsOf(fact.ways[0]);
  const known = wordsOf([...reply.printout.given, ...ofKind("text", siblings).flatMap(({ ways }) => ways)].join(" "));
  const isNear = (word: string) => wanted.some((each) => distance(each, word) < Math.max(each.length, word.length) / 2);
  const { usualReplies } = reply.habits;
  const isUsual = (word: string) =>
    usualReplies.filter(({ printout }) => indexesOf(word, printout.printed).length > 0).length >
    usualReplies.length / 3;
  const words = new Set(rivals.flatMap(({ text }) => wordsOf(text)));
  const garbled = [...words].find((word) => !known.includes(word) && isNear(word) && !isUsual(word));
  return garbled ? review(`It prints the right text, but also "${garbled}". Which is its answer?`) : undefined;
}
