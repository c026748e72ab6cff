// Tells a header's labels, dates and blanks from the words that its author added.
import { setOf, tellingWords, wordsIn } from "./prose.ts";

/** Each ends where the author's name begins. */
const AUTHOR_LABELS = [
  /^(@authors?\b|authors? |my name is )/i,
  /^((student|full|first|last|my) )?(author|auteure?|name|nom|student|programmer|by|par)s?( (and|&) [\w ]+)? ?[:=]/i,
  /(written|created|made|coded|done|submitted|programmed|prepared|developed|écrit|fait) (by|par)\b(?! (the|an?) \p{Ll})/iu,
  /\b([Bb]y|Copyright( \([Cc]\))?( \d+)?) (?=\p{Lu}\S+ \p{Lu})/u,
];
const OTHER_LABEL =
  /^(@\w+|due\b(?! to)|(\w+ )?(date|id|course|section|lab|instructor|professor|prof|teacher|ta|file|filename|name|e-?mail|version|spent) ?:)|\b(own work|plagiarism)\b/i;
const SCHOOL = /^(universit.+|college|school|department|faculty|programming|science|engineering)$/i;
export const PURPOSE_CUE =
  /^(the )?(purpose|description|goal|objective|specification|summary)\b|^(this|the|my|a|ce) (\w+ )?program/i;
/** A dash, a gap, a full stop, or the start of the next label. */
const BETWEEN_FIELDS =
  /\s[-–—|/\ufffd]+\s|\s{2,}|\t|(?<=\p{L}{3}|\d)[.;]\s|(?<!and|&)\s(?=(?:this|my) program\b|(?:purpose|description|author|date|id) ?:|@author)/iu;
export const END_OF_SENTENCE = /^\p{Ll}.*\.$/u;
/** What a template asks for, left as it was. */
const PLACEHOLDER =
  /[([<][^()[\]<>]*\b(your|include|insert|here)\b.*|\byour (\w+ )?(name|program|id)\b.*|\$\{\w+\}|\bx{3,}\b/gi;
/** Six to ten digits that are neither a date nor a round number. */
export const STUDENT_NUMBER = /(?<!\d\.?)(?!20\d\d[01]\d[0-3]\d\b)\d{6,10}(?<!0000)(?!\d)/;
/** After an author's label, these name nobody. */
const NOBODY = setOf("name names student id number and me user admin administrator owner unknown none todo tbd");
const PAPERWORK =
  setOf(`assignment assignement homework hw lab project exercise question part no section course due date
  version author written purpose description specification write give general explanation comment what does title source
  file java st nd rd th devoir january february march april may june july august september october november december jan
  feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday spring summer fall
  autumn winter semester term`);

/** A line's fields and sentences, without what a template left in them. */
export function fieldsOf(line: string): string[] {
  const filled = line.replaceAll("(s)", "").replace(PLACEHOLDER, "").replace(/:\s+/g, ": ");
  return filled.split(BETWEEN_FIELDS).map((field) => field.trim());
}

/** What follows an author's label, if there is one. */
export function signatureIn(text: string): string | undefined {
  const label = AUTHOR_LABELS.map((pattern) => pattern.exec(text)).find((match) => match !== null);
  return label && text.slice(label.index + label[0].length);
}

/** "Northfield School" is paperwork, where "totals a school lunch" is not. */
export function isOtherPaperwork(text: string): boolean {
  const namesSchool = (word: string) => SCHOOL.test(word) && (isCapitalised(word) || !isSentence(text));
  return OTHER_LABEL.test(text) || wordsIn(text).some(namesSchool);
}

/** Without course codes such as "CS 101", file names and single letters. */
export function plainWords(text: string): string[] {
  const words = wordsIn(text.replace(/\b\p{L}{2,4}[ -]?\d{3}\b|\b\w+\.java\b/gu, ""));
  return words.filter((word) => !/^[a-z]$/i.test(word) && !NOBODY.has(word.toLowerCase()));
}

/** The words that could be a name or a purpose. */
export function ownWords(text: string): string[] {
  return tellingWords(plainWords(text).join(" ")).filter((word) => !isPaperworkWord(word));
}

export function lowerWords(text: string): string[] {
  return ownWords(text).filter((word) => !isCapitalised(word));
}

export function isPaperworkWord(word: string): boolean {
  return PAPERWORK.has(word.toLowerCase());
}

export function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

/** Names and titles have capitals, and a sentence has words without them. */
export function isSentence(text: string): boolean {
  const words = wordsIn(text).filter((word) => !isPaperworkWord(word));
  return words.length >= 4 && words.filter((word) => !isCapitalised(word)).length >= 2;
}
