const MOST_CHARACTERS_SHOWN = 1000;

/** An answer, cut to what is worth drawing. If it was cut, `whole` holds all of it. */
export interface ShownText {
  shown: string;
  whole?: Blob;
}

export function shownText(text: string): ShownText {
  if (text.length <= MOST_CHARACTERS_SHOWN) return { shown: text };
  const start = text.slice(0, MOST_CHARACTERS_SHOWN).replace(/\p{Surrogate}$/u, "");
  return { shown: `${start}…`, whole: new Blob([text], { type: "text/plain;charset=utf-8" }) };
}
