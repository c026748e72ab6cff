import type { Source } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";

/** A block comment, or line comments that follow one another. */
export interface Remark {
  first: SyntaxNode;
  lastLine: number;
  /** What a person wrote: without frames, an editor's stubs and code that was switched off. */
  lines: string[];
  /** Set if it holds more code than prose. */
  isCode: boolean;
  /** Set if it stands beside its subject. Otherwise its subject comes next. */
  isBeside: boolean;
  subject?: SyntaxNode;
}

/** The rest of a longer line is not read, so no pattern can be slow on it. */
const LONGEST_LINE = 400;
const STUB =
  /Auto-generated|^TODO\b|To change this (license|template)|open the template|nbfs:|^@param args\b|IntelliJ|<shortcut |<icon /;
const CODE = [
  /^[{}();\s]+$|^(\} ?)?(else|do|try) ?\{?$|^(break|continue|return( \S+)?|import \S+);$|^(case .+|default) ?:$/,
  /[=(+].*[;{}]\s*(\/\/.*)?$|^(\} ?)?(else )?(if|for|while|switch) ?\(.*\)$|^[\w<>[\]]+ \w+(, ?\w+)*;$|\{$/,
];

/** These hold a sentence together, and say nothing by themselves. */
const SMALL_WORDS =
  setOf(`a an the this that these those of to in on at for from by with and or is are be will was it its
  i we my our all some here below above following each de du des le la les et un une`);
/** These are true of any Java program. */
const JAVA_WORDS =
  setOf(`variable variables var vars constant constants field fields attribute attributes instance local
  global declare declares declared declaring declaration declarations define defining initialize initializes initialized
  initializing initialization initialise initialising initialisation init create creating set up use used using need
  needed necessary int integer integers double doubles char string strings boolean final static public private class main
  method object program code statement statements if else switch case while loop start starts end ends déclaration`);

export function setOf(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

/** Chinese and Japanese have no spaces, and about two characters to a word. */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{M}]+/gu) ?? [];
}

export function isSmall(word: string): boolean {
  return SMALL_WORDS.has(word.toLowerCase());
}

/** The words that could say something about this program: "declare the variables" has none. */
export function tellingWords(text: string): string[] {
  return wordsIn(text).filter((word) => !isSmall(word) && !JAVA_WORDS.has(word.toLowerCase()));
}

/** A name's words in lower case: `totalCost` has "total" and "cost". */
export function partsOf(name: string): string[] {
  return wordsIn(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase());
}

export function startsItsLine({ text }: Source, node: SyntaxNode): boolean {
  let at = node.start - 1;
  while (text[at] === " " || text[at] === "\t") at--;
  return at < 0 || text[at] === "\n";
}

/** A file's comments in order, each with the code that it is about. */
export function remarksIn(source: Source): Remark[] {
  const remarks: Remark[] = [];
  for (const parent of new Set(source.comments.map((comment) => comment.parent))) {
    let before: SyntaxNode | undefined;
    let waiting: Remark[] = [];
    for (const node of parent?.children ?? []) {
      if (!node.isComment) {
        for (const remark of waiting) remark.subject = node;
        [before, waiting] = [node, []];
        continue;
      }
      const isBeside = !startsItsLine(source, node);
      const all = node.text.split("\n").map(withoutFrame);
      const written = all.filter((line) => line !== "" && !STUB.test(line));
      const lines = written.filter((line) => !looksLikeCode(line));
      const lastLine = node.line + all.length - 1;
      const open = waiting.at(-1);
      if (node.type === "line_comment" && open?.first.type === node.type && open.lastLine === node.line - 1) {
        open.lines.push(...lines);
        open.lastLine = lastLine;
        continue;
      }
      const isCode = written.length > 2 * lines.length;
      const remark = { first: node, lastLine, lines, isCode, isBeside, subject: isBeside ? before : undefined };
      remarks.push(remark);
      if (!isBeside) waiting.push(remark);
    }
  }
  return remarks.filter(({ lines }) => lines.length > 0).sort((one, other) => one.first.start - other.first.start);
}

function looksLikeCode(line: string): boolean {
  const hasPhrase = /\b(the|an?|to|of) \w+ \w/.test(line.replace(/".*"|\/\/.*/g, ""));
  return !hasPhrase && CODE.some((pattern) => pattern.test(line));
}

function withoutFrame(line: string): string {
  const start = line.trim().slice(0, LONGEST_LINE);
  return start.replace(/^[\s/*=#|~_-]+/, "").replace(/(?<![\s/*=#|~_-])[\s/*=#|~_-]+$/, "");
}

/** "A.java", or "A.java and B.java", or "A.java, B.java and C.java". */
export function pathsOf(sources: Source[]): string {
  const paths = [...new Set(sources.map(({ path }) => path))];
  return [paths.slice(0, -1).join(", "), paths.at(-1)].filter(Boolean).join(" and ");
}
