import { nameOf, type Source } from "../../java/source.ts";
import type { Verdict } from "../report.ts";
import { isSmall, partsOf, type Remark, remarksIn, setOf, tellingWords, wordsIn } from "./prose.ts";

/** A field or a sentence of a header. It is not sure if its comment may be about the next line of code instead. */
interface Part {
  text: string;
  isSure: boolean;
}

/** Each ends where the author's name begins. */
const AUTHOR_LABELS = [
  /^(@authors?\b|authors? |my name is )/i,
  /^((student|full|first|last|my) )?(author|auteure?|name|nom|student|programmer|by|par)s?( (and|&) [\w ]+)? ?[:=]/i,
  /(written|created|made|coded|done|submitted|programmed|prepared|developed|écrit|fait) (by|par)\b(?! (the|an?) \p{Ll})/iu,
  /\b[Bb]y (?=\p{Lu}\S+ \p{Lu})/u,
];
const OTHER_LABEL =
  /^(@\w+|due\b(?! to)|(\w+ )?(date|id|course|section|lab|instructor|professor|prof|teacher|ta|file|filename|name|e-?mail|version|spent) ?:)|\b(copyright|own work|plagiarism)\b/i;
const SCHOOL = /^(universit.+|college|school|department|faculty|programming|science|engineering)$/i;
const PURPOSE_CUE =
  /^(the )?(purpose|description|goal|objective|specification|summary)\b|^(this|the|my|a|ce) (\w+ )?program/i;
const BETWEEN_PARTS =
  /\s[-–—|/\ufffd]+\s|\s{2,}|\t|(?<=\p{L}{3}|\d)[.;]\s|(?<!and|&)\s(?=(?:this|my) program\b|(?:purpose|description|author|date|id) ?:|@author)/iu;
const END_OF_SENTENCE = /^\p{Ll}.*\.$/u;
/** What a template asks for, left as it was. */
const PLACEHOLDER =
  /[([<][^()[\]<>]*\b(your|include|insert|here)\b.*|\byour (\w+ )?(name|program|id)\b.*|\$\{\w+\}|\bx{3,}\b/gi;
const STUDENT_NUMBER = /(?<![\d.,])(?!20\d\d[01]\d[0-3]\d\b)\d{6,10}(?<!0000)(?![\d])/;
/** After an author's label, these name nobody. */
const NOBODY = setOf("name names student id number and me user admin administrator owner unknown none todo tbd");
const PAPERWORK =
  setOf(`assignment assignement homework hw lab project exercise question part no section course due date
  version author written purpose description specification write give general explanation comment what does title source
  file java st nd rd th devoir january february march april may june july august september october november december jan
  feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday spring summer fall
  autumn winter semester term`);

/** The comments that open a file: those before its first field or statement that are not about one line of code. */
export function headerRemarks(source: Source): (Remark & { isSure: boolean })[] {
  const firstCode = source.tree.all().find(({ type }) => /(variable|field)_declaration|_statement/.test(type));
  const early = remarksIn(source).filter(({ first }) => first.start < (firstCode?.start ?? source.text.length));
  return early.flatMap((remark, at) => {
    const { first, lastLine, subject, isBeside } = remark;
    const lines = remark.lines.filter((line) => !/^import\w*\b/i.test(line));
    const isAtTop = first.parent === source.tree;
    const touchesCode = subject?.line === lastLine + 1;
    const isPlainlyHeader = lines.some((line) => signatureIn(line) !== undefined || PURPOSE_CUE.test(line));
    const isOnMain = subject?.type === "method_declaration" && nameOf(subject) === "main";
    const mayBeOnImport = at > 0 && touchesCode && subject?.type === "import_declaration";
    const isSure = isPlainlyHeader || (!isBeside && (isOnMain || (isAtTop && !mayBeOnImport)));
    return isSure || (!isBeside && (isAtTop || !touchesCode)) ? { ...remark, lines, isSure } : [];
  });
}

export function authorVerdict(source: Source): Verdict {
  const texts = partsOfHeader(source).map(({ text }) => text);
  const inCode = new Set(wordsIn(source.code).flatMap(partsOf));
  const isForeign = (word: string) => !inCode.has(word.toLowerCase());
  const isSigned = (text: string) =>
    plainWords(signatureIn(text) ?? "").length > 0 || (STUDENT_NUMBER.test(text) && lowerWords(text).length < 3);
  if (texts.some(isSigned)) return "pass";

  // With no label, a name is a few words that stand alone. So is a title, but a title's words come again in the code.
  const unlabelled = texts.filter((text) => !isOtherPaperwork(text));
  const alone = unlabelled
    .filter((text) => !PURPOSE_CUE.test(text) && !END_OF_SENTENCE.test(text))
    .flatMap((text) => (isSentence(text) ? text.split(/[,:(]/, 1) : text.split(/[,:(]/)))
    .filter((text) => !wordsIn(text).some((word) => word.length > 1 && isSmall(word)))
    .map(ownWords)
    .filter((words) => words.length > 0 && words.length <= 4);
  const isFullName = (words: string[]) => words.length > 1 && words.every(isCapitalised);
  if (alone.some((words) => isFullName(words) && words.every(isForeign))) return "pass";
  const inSentences = unlabelled.flatMap((text) => text.match(/\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/gu) ?? []).map(ownWords);
  const mayBeNamed =
    alone.some((words) => isFullName(words) || words.every(isForeign)) ||
    inSentences.some((words) => isFullName(words) && words.every(isForeign));
  return mayBeNamed ? "review" : "fail";
}

export function purposeVerdict(source: Source): Verdict {
  const parts = partsOfHeader(source);
  const isPaperwork = (text: string) =>
    !PURPOSE_CUE.test(text) && (signatureIn(text) !== undefined || isOtherPaperwork(text) || STUDENT_NUMBER.test(text));
  const isHeading = (text: string) =>
    ownWords(text).length <= 3 && wordsIn(text).every((word) => isCapitalised(word) || isPaperworkWord(word));
  const prose = parts.filter(({ text }) => PURPOSE_CUE.test(text) || !(isPaperwork(text) || isHeading(text)));
  const sure = prose.filter(({ isSure }) => isSure).map(({ text }) => text);
  const said = ownWords(sure.join(" ")).length;
  if (sure.some((text) => PURPOSE_CUE.test(text)) ? said >= 2 : said >= 3 && sure.some(isSentence)) return "pass";
  const mayBeSaid =
    prose.flatMap(({ text }) => ownWords(text)).length >= 3 ||
    (said > 0 && sure.some((text) => PURPOSE_CUE.test(text) || isSentence(text))) ||
    parts.some(({ text }) => lowerWords(text).length >= 4);
  return mayBeSaid ? "review" : "fail";
}

function partsOfHeader(source: Source): Part[] {
  return headerRemarks(source).flatMap(({ lines, isSure }) =>
    lines
      .flatMap((line) =>
        line.replaceAll("(s)", "").replace(PLACEHOLDER, "").replace(/:\s+/g, ": ").split(BETWEEN_PARTS),
      )
      .map((text) => ({ text: text.trim(), isSure })),
  );
}

/** What follows an author's label, if there is one. */
function signatureIn(text: string): string | undefined {
  const label = AUTHOR_LABELS.map((pattern) => pattern.exec(text)).find((match) => match !== null);
  return label && text.slice(label.index + label[0].length);
}

/** "Northfield School" is paperwork, where "totals a school lunch" is not. */
function isOtherPaperwork(text: string): boolean {
  const namesSchool = (word: string) => SCHOOL.test(word) && (isCapitalised(word) || !isSentence(text));
  return OTHER_LABEL.test(text) || wordsIn(text).some(namesSchool);
}

/** Without course codes such as "CS 101", file names and single letters. */
function plainWords(text: string): string[] {
  const words = wordsIn(text.replace(/\b\p{L}{2,4}[ -]?\d{3}\b|\b\w+\.java\b/gu, ""));
  return words.filter((word) => !/^[a-z]$/i.test(word) && !NOBODY.has(word.toLowerCase()));
}

/** The words that could be a name or a purpose. */
function ownWords(text: string): string[] {
  return tellingWords(plainWords(text).join(" ")).filter((word) => !isPaperworkWord(word));
}

function lowerWords(text: string): string[] {
  return ownWords(text).filter((word) => !isCapitalised(word));
}

function isPaperworkWord(word: string): boolean {
  return PAPERWORK.has(word.toLowerCase());
}

function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

/** Names and titles have capitals, and a sentence has words without them. */
function isSentence(text: string): boolean {
  const words = wordsIn(text).filter((word) => !isPaperworkWord(word));
  return words.length >= 4 && words.filter((word) => !isCapitalised(word)).length >= 2;
}
