// A character, as a reader sees it, may be several code points: "e" and an accent, or the two halves of a flag.

/** In Node 20, the segmenter takes quadratic time on a long text, so it is given this many code points at a time. */
const PIECE_LENGTH = 100;
const PIECE = new RegExp(`.{1,${PIECE_LENGTH}}`, "gsu");

/** It takes ten milliseconds to make, so it waits for the first word that needs it. */
let segmenter: Intl.Segmenter | undefined;

/** The characters that a reader sees in a word. */
export function charactersOf(word: string): string[] {
  if (!mayHaveJoinedCharacters(word)) return [...word];
  segmenter ??= new Intl.Segmenter();
  const characters: string[] = [];
  for (const [piece] of word.matchAll(PIECE)) {
    // The last character may go on in this piece, so it is cut again with it, unless it is longer than any real one.
    const last = characters.at(-1);
    const unfinished = last && last.length < PIECE_LENGTH ? characters.pop() : "";
    for (const { segment } of segmenter.segment(unfinished + piece)) characters.push(segment);
  }
  return characters;
}

/** ASCII, letters that have a case, Chinese characters and punctuation are always one code point each. */
function mayHaveJoinedCharacters(word: string): boolean {
  // The second pattern is slow to build, so a word in ASCII does without it.
  return /[^!-~]/.test(word) && /[^!-~\p{Ll}\p{Lu}\p{Unified_Ideograph}\p{Punctuation}]/u.test(word);
}
