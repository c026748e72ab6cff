// Cuts a line of the model's output into its ready wording and what it computed.
import { LIST_FORMAT, USUAL_FORMAT } from "../../marking/reading/number-formats.ts";
import { type Token, tokeniser } from "../../marking/reading/tokens.ts";
import type { Literals, Piece } from "./literals.ts";

interface Span {
  text: string;
  start: number;
  end: number;
}

export type Part = Span &
  (
    | { kind: "wording"; piece: Piece }
    /** `isReady` is set on a number that stands in a literal. */
    | { kind: "number"; value: number; isReady: boolean }
    | { kind: "text" }
  );

export type Wording = Extract<Part, { kind: "wording" }>;

const PLURAL = /^(?:e?s|ies|y)\b/;
const hasLetter = (text: string) => /\p{L}/u.test(text);

export class Cutter {
  readonly tokensOf: (line: string) => Token[];
  readonly #pieces: Piece[];
  /** The pieces without a letter or a digit, longest first. */
  readonly #marks: string[];
  readonly #ink: string;
  readonly #joined = new Map<string, Piece>();
  readonly #known = new Map<string, Part[]>();

  constructor({ pieces, groupsDigits, ink }: Literals) {
    this.tokensOf = tokeniser(groupsDigits ? USUAL_FORMAT : LIST_FORMAT);
    const byLength = pieces.toSorted((one, other) => other.text.length - one.text.length);
    this.#pieces = byLength.filter(({ text }) => hasLetter(text));
    this.#marks = byLength.map(({ text }) => text).filter((text) => !/[\p{L}\d]/u.test(text) && !ink.includes(text));
    this.#ink = ink;
  }

  /** `line` has single spaces between its words. */
  partsOf(line: string): Part[] {
    const parts = this.#known.get(line) ?? this.#cut(line);
    this.#known.set(line, parts);
    return parts;
  }

  #cut(line: string): Part[] {
    const parts: Part[] = [];
    let end = 0;
    for (const wording of this.#withAnswersJoined(this.#wordingIn(line), line)) {
      parts.push(...this.#computed(line, end, wording.start), wording);
      parts.push(...this.#numbers(line, wording.start, wording.end, true));
      end = wording.end;
    }
    return withEndingsJoined([...parts, ...this.#computed(line, end, line.length)], line);
  }

  /** The longest pieces take their places first. None ends within a word, unless a plural's ending follows. */
  #wordingIn(line: string): Wording[] {
    const isTaken = new Uint8Array(line.length);
    const isInWord = (at: number) => at > 0 && /^(\p{L}\p{L}|\d\d|\p{L}\d\p{L})/u.test(line.slice(at - 1, at + 2));
    const found: Wording[] = [];
    for (const piece of this.#pieces) {
      const { text } = piece;
      for (let start = line.indexOf(text); start >= 0; start = line.indexOf(text, start + 1)) {
        let end = start + text.length;
        if (isInWord(end) && text.length > 1 && !piece.isTerm)
          end += isTaken[end] ? 0 : (PLURAL.exec(line.slice(end))?.[0].length ?? 0);
        const isWhole =
          (!isInWord(start) || (PLURAL.test(text) && text.includes(" "))) && (!isInWord(end) || isTaken[end]);
        if (!isWhole || isTaken.subarray(start, end).includes(1)) continue;
        isTaken.fill(1, start, end);
        found.push({ kind: "wording", piece, text: line.slice(start, end), start, end });
      }
    }
    return found.sort((one, other) => one.start - other.start);
  }

  /** A lone "not" or "true" says nothing by itself, so "Prime: false" becomes the one piece "not Prime". */
  #withAnswersJoined(parts: Wording[], line: string): Wording[] {
    const joined: Wording[] = [];
    for (const part of parts) {
      const last = joined.at(-1);
      const isNext = last && !/[\p{L}\d]/u.test(line.slice(last.end, part.start));
      const isAnswer = /^(true|false|yes|no)\W*$/i.test(part.text) && !last?.piece.isTerm;
      if (!isNext || !(isAnswer || /^(\p{L}+ )?(not|n't)$/iu.test(last.text))) {
        joined.push(part);
        continue;
      }
      const text = isAnswer
        ? `${/^[fn]/i.test(part.text) ? "not " : ""}${last.text.replace(/\W+$/, "")}`
        : `${last.text} ${part.text}`;
      const piece = this.#joined.get(text) ?? { ...(isAnswer ? part : last).piece, text, isTerm: false };
      this.#joined.set(text, piece);
      joined[joined.length - 1] = { ...last, piece, text: line.slice(last.start, part.end), end: part.end };
    }
    return joined;
  }

  /** Words that no ready mark or number parts are one text, with the marks that cling to it. */
  #computed(line: string, from: number, to: number): Part[] {
    const letter = `[\\p{L}\\p{M}\\d${this.#ink}]`;
    const words = [...line.slice(from, to).matchAll(new RegExp(`${letter}+(?:['’.@_-]${letter}+)*`, "gu"))];
    const isNumber = (text: string) => /^[\d.-]+(E-?\d+)?$/.test(text) && !/^[01]{10,}$/.test(text);
    const texts: Span[] = [];
    let last: Span | undefined;
    for (const { 0: word, index } of words) {
      const [start, end] = [from + index, from + index + word.length];
      if (isNumber(word)) last = undefined;
      else if (last && !this.#marks.includes(line.slice(last.end, start).trim())) last.end = end;
      else {
        last = { text: "", start, end };
        texts.push(last);
      }
    }
    const parts: Part[] = [];
    let end = from;
    for (const text of texts) {
      const clinging = (marks = "") =>
        this.#marks.some((mark) => mark.split(" ").some((sign) => marks.includes(sign))) ? 0 : marks.length;
      const start = text.start - clinging(/(?<=^| )[^\p{L}\d ]+$/u.exec(line.slice(end, text.start).slice(-20))?.[0]);
      parts.push(...this.#numbers(line, end, start, false));
      end = text.end + clinging(/^[^\p{L}\d ]+(?= |$)/u.exec(line.slice(text.end, to))?.[0]);
      parts.push({ kind: "text", text: line.slice(start, end), start, end });
    }
    return [...parts, ...this.#numbers(line, end, to, false)];
  }

  #numbers(line: string, from: number, to: number, isReady: boolean): Part[] {
    // The dash of "Total -" is the wording's, so each stretch is read alone.
    return this.tokensOf(line.slice(from, to)).flatMap(({ kind, text, value = 0, start, end }) =>
      kind === "number" ? { kind, text, value, isReady, start: from + start, end: from + end } : [],
    );
  }
}

/** A ready ending that is one word with computed text, as the ".mp3" of a file's name is, belongs to that text. */
function withEndingsJoined(parts: Part[], line: string): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const isEnding = part.kind === "wording" && /^[.@_-][\p{Ll}\d.]*[\p{Ll}\d]$/u.test(part.text);
    if (isEnding && last?.kind === "text" && last.end === part.start)
      joined[joined.length - 1] = { ...last, text: line.slice(last.start, part.end), end: part.end };
    else joined.push(part);
  }
  return joined;
}
