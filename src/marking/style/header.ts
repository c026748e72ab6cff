import { nameOf, type Source } from "../../java/source.ts";
import type { Verdict } from "../report.ts";
import {
  END_OF_SENTENCE,
  fieldsOf,
  isCapitalised,
  isOtherPaperwork,
  isPaperworkWord,
  isSentence,
  lowerWords,
  ownWords,
  PURPOSE_CUE,
  plainWords,
  STUDENT_NUMBER,
  signatureIn,
} from "./paperwork.ts";
import { isSmall, partsOf, type Remark, remarksIn, wordsIn } from "./prose.ts";

/** A field or a sentence of a header. It is not sure if its comment may be about the next line of code instead. */
interface Part {
  text: string;
  isSure: boolean;
}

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
  const unlabelled = texts.filter((text) => !isOtherPaperwork(text.split(",")[0]));
  const alone = unlabelled
    .filter((text) => !PURPOSE_CUE.test(text) && !END_OF_SENTENCE.test(text))
    .flatMap((text) => text.split(/[,:(]/, isSentence(text) ? 1 : undefined))
    .filter((text) => !isOtherPaperwork(text) && !wordsIn(text).some((word) => isSmall(word) && !isCapitalised(word)))
    .map(ownWords)
    .filter((words) => words.length > 0 && words.length <= 4);
  const isFullName = (words: string[]) => words.length > 1 && words.every(isCapitalised);
  if (alone.some((words) => isFullName(words) && words.every(isForeign))) return "pass";
  const inSentences = unlabelled.flatMap((text) => text.match(/\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/gu) ?? []).map(ownWords);
  const mayBeNamed =
    unlabelled.some((text) => /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(text) && wordsIn(text).every(isForeign)) ||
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
    lines.flatMap(fieldsOf).map((text) => ({ text, isSure })),
  );
}
