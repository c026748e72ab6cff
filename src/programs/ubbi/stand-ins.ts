import { charactersOf, JOINS_ON } from "./characters.ts";

// Every character beyond ASCII is a space or a non-vowel, so one of these can take its place.
const CAPITAL = "X";
const SMALL = "x";
const NO_CASE = "#";
const BLANK = "\v";
const STAND_IN = /[Xx#\v]/g;

/** A run beyond ASCII, with the letter that its first accent sits on; an odd space; or a real stand-in. */
const TO_SET_ASIDE = String.raw`(?:[^\s\x80-\u{10ffff}](?=${JOINS_ON}))?[^\s\0-\x7f]+|[^\S\0-\x7f]|${STAND_IN.source}`;
let toSetAside: RegExp | undefined;

/** Lets an encoder that knows only ASCII work on any text. */
export function withStandIns(text: string, encodeAscii: (ascii: string) => string): string {
  if (!/[\x80-\uffff]/.test(text)) return encodeAscii(text);

  const setAside: string[] = [];
  toSetAside ??= new RegExp(TO_SET_ASIDE, "gu");
  const ascii = text.replace(toSetAside, (run) => {
    const parts = firstTwoAndRest(run);
    setAside.push(...parts);
    return parts.map(standInFor).join("");
  });

  let next = 0;
  return encodeAscii(ascii).replace(STAND_IN, (standIn) => {
    const original = setAside[next++];
    const gaveItsCapitalAway = standIn === SMALL && standInFor(original) === CAPITAL;
    return gaveItsCapitalAway ? smallForm(original) : original;
  });
}

/** No `ub` falls inside a run of three non-vowels or more, so the rest of it can travel as one. */
function firstTwoAndRest(run: string): string[] {
  if (run.length === 1) return [run];
  const [first, second = ""] = charactersOf(run);
  return [first, second, run.slice(first.length + second.length)].filter((part) => part !== "");
}

function standInFor(part: string): string {
  if (/\p{Ll}/u.test(part)) return SMALL;
  if (/\p{Lu}/u.test(part)) return CAPITAL;
  return /\s/.test(part) ? BLANK : NO_CASE;
}

/** A few capitals, such as "İ", could not be told from their small form again, and stay. */
function smallForm(capital: string): string {
  const small = capital.toLowerCase();
  return small.toUpperCase() === capital ? small : capital;
}
