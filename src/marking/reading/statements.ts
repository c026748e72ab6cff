// Finds where a reply says yes or no to one question.
import { type Claim, claimsIn } from "./claims.ts";
import { remembering } from "./remembering.ts";
import type { Line, Reply } from "./reply.ts";
import type { Token } from "./tokens.ts";
import { DENIAL, isSlipOf, Vocabulary, wordsOf } from "./words.ts";

/** An assignment's words for one question. See `WhetherFact`. */
export interface Topic {
  words: string[];
  opposites: string[];
  about?: string[];
  hints?: string[];
  objections?: string[];
  /** Set if an answer may go unsaid. A bare yes or no may then be about something else. */
  isOptional?: boolean;
}

export interface Statement {
  isSo: boolean;
  /** "plain" has the assignment's words or is a bare yes or no. "loose" is read from a denial, or the lack of one. */
  strength: "plain" | "loose" | "hint";
  /** The same wherever the program says the same thing. */
  wording: string;
  text: string;
  isConstant: boolean;
  /** Whether it is said of several things at once. */
  isInList?: boolean;
}

const YES = "\uE000";
const NO = "\uE001";
const SUBJECT = "\uE002";
const BARE_ANSWER = /^\W*(?:(yes|true)|no|false)\W*$/i;

export function statementReader(topic: Topic, tokensOf: (line: string) => Token[]): (reply: Reply) => Statement[] {
  const { words, opposites, about, hints = [], objections = [] } = topic;
  const vocabulary = new Vocabulary(
    [
      [YES, words],
      [NO, opposites],
      [SUBJECT, about ?? []],
    ],
    tokensOf,
  );
  const hinting = new Vocabulary([[true, hints]], tokensOf);
  const objecting = new Vocabulary([[true, objections]], tokensOf);
  const known = new Map<string, string>();

  /** Puts a sign in place of each of the topic's words, and takes out the echo. */
  const signed = (line: Line) => {
    let text = known.get(line.signature);
    if (text !== undefined) return text;
    const spans = vocabulary
      .mentionsIn(line)
      .map(({ meaning, from, to }) => ({ ...line.tokens[from], end: line.tokens[to - 1].end, text: meaning }));
    const slips = line.tokens.filter(
      (token) => token.kind === "word" && words.some((word) => word.length > 5 && isSlipOf(word, token.text)),
    );
    const edits = [
      ...line.echo.map((token) => ({ ...token, text: "" })),
      ...spans,
      ...slips.map((token) => ({ ...token, text: YES })),
    ];
    const apart = edits.filter(
      (edit, at) => edits.findIndex(({ start, end }) => start < edit.end && edit.start < end) === at,
    );
    text = apart
      .sort((one, other) => other.start - one.start)
      .reduce((rest, edit) => `${rest.slice(0, edit.start)} ${edit.text} ${rest.slice(edit.end)}`, line.text);
    text = text.replace(/ +(?=[ .,;:!?)]|$)/g, "");
    known.set(line.signature, text);
    return text;
  };

  return remembering(({ lines }: Reply) => {
    const texts = lines.map((line) => (line.isPrompt ? signed(line).replace(/:$/, "") : signed(line)));
    const at = ({ line }: Claim) => ({
      text: lines[line].text,
      isConstant: lines[line].isConstant && !texts[line - 1]?.endsWith(":"),
    });
    if (about) {
      const claims = claimsIn(texts.map(asList), /[\uE002\uE003]/).filter(({ items }) => items.includes(SUBJECT));
      return numbered(claims.map((claim) => ({ ...ofSubject(claim), ...at(claim), isInList: claim.items.length > 2 })));
    }
    const claims = claimsIn(texts, /[\uE000\uE001]/).filter(({ items }) => new Set(items).size === 1);
    const plain = claims.map((claim) => ({ ...ofTopic(claim), ...at(claim) }));
    const loose = lines.flatMap((line, index): Statement[] => {
      const { text, isConstant } = line;
      if (isConstant || claims.some((claim) => claim.line === index)) return [];
      const bare = BARE_ANSWER.exec(texts[index]);
      if (bare && !topic.isOptional)
        return [{ isSo: bare[1] !== undefined, strength: "plain", wording: bare[0], text, isConstant }];
      const isDenied = DENIAL.test(texts[index]) || objecting.mentionsIn(line).length > 0;
      const isSo = isDenied ? false : /\b(yes|true)\b/i.test(texts[index]) || undefined;
      const hinted = hinting.mentionsIn(line).filter(({ from }) => !line.echo.includes(line.tokens[from]));
      return [
        ...(isSo === undefined
          ? []
          : [{ isSo, strength: "loose" as const, wording: wordingOf(texts[index]), text, isConstant }]),
        ...hinted.map(({ from }) => ({
          isSo: true,
          strength: "hint" as const,
          wording: line.tokens[from].text,
          text,
          isConstant,
        })),
      ];
    });
    return [...plain, ...loose];
  });
}

/** In "Factors among 2, 3, 5, 7: 2" the second mention has the words of the first, and yet says something else. */
function numbered(statements: Statement[]): Statement[] {
  const counts = new Map<string, number>();
  return statements.map((statement) => {
    counts.set(statement.wording, (counts.get(statement.wording) ?? 0) + 1);
    return { ...statement, wording: `${statement.wording} ${counts.get(statement.wording)}` };
  });
}

/** Other small numbers may stand in one list with the subject: "not a multiple of 2, 3 or 5". */
function asList(text: string): string {
  // The result of a sum, as in "98 % 3 = 2", is no subject. Nor is the number of a line that names another.
  return text
    .replace(/^\W*[\d\uE002] ?[.)\]] (?=.*[\d\uE002])/, "")
    .replace(/(?<=[%/*x×] ?[\d\uE002] ?)=+ ?[\d\uE002]+/g, "")
    .replace(/(?<![\d.])\d(?![\d]|\.\d)|\b(?:two|three|four|five|six|seven|eight|nine)\b/gi, "\uE003");
}

function ofSubject({ head, tail, isDenied, isMarked }: Claim): Omit<Statement, "text" | "isConstant"> {
  const words = `${head} ${tail}`;
  const isOpposite = words.includes(NO);
  // A denial is plain before the topic's word, as in "not a multiple". Further off, it may deny something else.
  const isPlain =
    isMarked || (words.includes(YES) && !isOpposite && (!isDenied || DENIAL.test(words.slice(0, words.indexOf(YES)))));
  const isSo = isMarked ? !isDenied : isOpposite === isDenied;
  return { isSo, strength: isPlain ? "plain" : "loose", wording: `${isSo} ${wordingOf(head)}|${wordingOf(tail)}` };
}

function ofTopic({ items, head, tail, isDenied, isMarked }: Claim): Omit<Statement, "text" | "isConstant"> {
  const isSo = (items[0] === YES) !== isDenied;
  // "Invalid: no such colour" has a denial, but not of the word before it.
  const isOpposite =
    items[0] === NO &&
    !DENIAL.test(head.trim().split(" ").slice(-2).join(" ")) &&
    (wordsOf(tail).length > 1 || !(isMarked || DENIAL.test(tail)));
  // "Wrong: 0" is a count in a summary.
  const strength = /^\W+\d+\W*$/.test(tail) && !isMarked ? "loose" : "plain";
  return { isSo: isSo && !isOpposite, strength, wording: `${isSo} ${strength} ${wordingOf(head)}|${wordingOf(tail)}` };
}

function wordingOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\uE000\uE001]+/gu, " ")
    .trim();
}
