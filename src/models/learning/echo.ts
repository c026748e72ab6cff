// An echo repeats the same place of the input every time. The largest of three numbers repeats one too, but not the same.
import type { Literals } from "./literals.ts";
import { asOneText, type Slot, type SlotValue } from "./slots.ts";

interface Place {
  text: string;
  /** Counted from the first line and from the last, since the lines between may be any number. */
  names: string[];
}

export function isEcho({ values, kind }: Slot, literals: Literals): boolean {
  let shared: string[] | undefined;
  for (const [{ given }, printed] of values) {
    const lines = given.map((line, at) => ({
      text: line.trim().replace(/\s+/g, " "),
      names: [`${at}`, `${at - given.length}`],
    }));
    const words = lines.flatMap((line) =>
      kind === "number" || isReadByWords(line.text, literals) ? wordsOf(line) : line,
    );
    const rests = lines.filter(({ text }) => literals.commands.has(firstWordOf(text))).map(afterCommand);
    const isOneLine = kind === "text" && printed.every(({ line }) => line === printed[0].line);
    const names = [
      ...[lines, words, rests].flatMap((places) => placesOf(printed, places)),
      ...(isOneLine ? placesOf([asOneText(printed)], lines) : []),
    ];
    shared = shared?.filter((name) => names.includes(name)) ?? names;
    if (shared.length === 0) return false;
  }
  return true;
}

const firstWordOf = (line: string) => line.split(" ")[0].toLowerCase();

/** A word that the model cuts out of a sentence is an answer. One that it reads by itself is not. */
function isReadByWords(line: string, { readsWords, commands }: Literals): boolean {
  return readsWords || commands.has(firstWordOf(line));
}

function wordsOf({ text, names }: Place): Place[] {
  return text.split(/,? |,/).map((word, at) => ({ text: word, names: names.map((name) => `${name}.${at}`) }));
}

function afterCommand({ text, names }: Place): Place {
  return { text: text.slice(text.indexOf(" ") + 1), names: names.map((name) => `${name}.rest`) };
}

/** Where the values start in the input: one after another, or one of them again and again. */
function placesOf(values: SlotValue[], places: Place[]): string[] {
  const starts = places.filter(
    (place, start) =>
      values.every((value, at) => repeats(value, places[start + at])) || values.every((value) => repeats(value, place)),
  );
  return starts.flatMap(({ names }) => names);
}

function repeats({ part, line }: SlotValue, place: Place | undefined): boolean {
  if (!place || place.text === "") return false;
  if (part.kind === "number") {
    const decimals = part.text.split(".")[1]?.length ?? 0;
    const gap = Math.abs(part.value - Number(place.text));
    return gap === 0 || (decimals > 0 && gap <= 0.5 * 10 ** -decimals);
  }
  // The subject of a sentence may have been put in lower case to be tested. After a label, that is the answer.
  const isSubject = line.parts.at(-1) !== part || part.kind === "wording";
  const bare = (text: string) => (isSubject ? text.toLowerCase() : text).replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, "");
  return bare(part.text) === bare(place.text);
}
