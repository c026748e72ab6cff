/** What joins on to the character before it: accents, skin tones and the glue of emoji. */
export const JOINS_ON = String.raw`[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u200d]`;

let segmenter: Intl.Segmenter | undefined;

/** The characters that a reader sees: "e" with an accent after it is one, and so is a flag. */
export function* charactersOf(text: string): Generator<string> {
  // Latin, Greek, Cyrillic, punctuation and Chinese have nothing to join, and the segmenter is slow.
  if (/^[ -\u02ff\u0370-\u0482\u2010-\u2027\u4e00-\u9fff]*$/.test(text)) return yield* text;
  segmenter ??= new Intl.Segmenter();
  for (const { segment } of segmenter.segment(text)) yield segment;
}
