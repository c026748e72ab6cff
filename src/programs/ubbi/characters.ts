import { remembered } from "./remembered.ts";

// A character, as a reader sees it, may be several code points: "e" and an accent, the two halves of a flag.
// Intl.Segmenter knows that too, but is slow, and in Node 20 takes quadratic time on a long text.

/** What joins on to the character before it: accents, skin tones, and the later parts of a Thai or Korean syllable. */
const JOINS_ON = String.raw`[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u200d\u0e33\u0eb3\u1160-\u11ff]`;

/** What a code point does to its neighbours, and the pattern that finds it. The first that matches counts. */
const ROLES = {
  space: String.raw`\s`,
  // Glue joins on, and brings the next emoji or Indic consonant with it.
  glue: String.raw`[\u200d\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]`,
  joinsOn: JOINS_ON,
  sticksToGlue: String.raw`[\p{Extended_Pictographic}\u0915-\u0d3a]`,
  halfFlag: String.raw`\p{Regional_Indicator}`,
  alone: ".",
};
type Role = keyof typeof ROLES;

/** The characters that a reader sees: "e" with an accent after it is one, and so is a flag. */
export function* charactersOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const end = endOfCharacter(text, start);
    yield text.slice(start, end);
    start = end;
  }
}

/** Where the character that begins at `start` ends. */
export function endOfCharacter(text: string, start: number): number {
  // Nearly always, the next unit settles it. This function is kept tiny so that it costs almost nothing.
  const standsAlone = start + 1 === text.length || startsAfresh(text.charCodeAt(start + 1));
  return standsAlone ? start + 1 : endOfJoined(text, start);
}

/** Latin, Greek, Cyrillic and Chinese letters never join on to what comes before. */
function startsAfresh(unit: number): boolean {
  return unit < 0x300 || (0x370 <= unit && unit <= 0x482) || (0x4e00 <= unit && unit <= 0x9fff);
}

function endOfJoined(text: string, start: number): number {
  let last = text.codePointAt(start) ?? 0;
  let end = start + unitsIn(last);
  while (end < text.length) {
    const next = text.codePointAt(end) ?? 0;
    if (startsAfresh(next) || !joins(roleOf(last), roleOf(next), end - start)) break;
    last = next;
    end += unitsIn(next);
  }
  return end;
}

function joins(last: Role, next: Role, unitsSoFar: number): boolean {
  if (next === "alone" || last === "space") return false;
  if (next === "sticksToGlue") return last === "glue";
  if (next === "halfFlag") return last === "halfFlag" && unitsSoFar === 2;
  return next !== "space";
}

/** A JavaScript string keeps a large code point in two units. */
function unitsIn(codePoint: number): number {
  return codePoint > 0xffff ? 2 : 1;
}

const ROLE_NAMES = Object.keys(ROLES) as Role[];
const roleNumber = remembered((symbol) => {
  return ROLE_NAMES.findIndex((role) => new RegExp(ROLES[role], "u").test(symbol));
});

function roleOf(codePoint: number): Role {
  return ROLE_NAMES[roleNumber(codePoint)];
}
