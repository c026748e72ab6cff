import { endOfCharacter } from "./characters.ts";
import { remembered } from "./remembered.ts";

// Every character beyond ASCII is a space or a non-vowel, so one of these can take its place.
enum StandIn {
  capital = 88, // X
  small = 120, // x
  noCase = 35, // #
  blank = 11, // the vertical tab
}

/** Lets an encoder that knows only ASCII work on any text. */
export function withStandIns(text: string, encodeAscii: (ascii: string) => string): string {
  if (!/[\x80-\uffff]/.test(text)) return encodeAscii(text);
  const { ascii, setAside } = takeOut(text);
  const encoded = encodeAscii(ascii);
  return putBack(text, setAside, encoded, text.length + encoded.length - ascii.length);
}

/** One ASCII character for each of the text's, and the start and end of each that a stand-in replaced. */
function takeOut(text: string): { ascii: string; setAside: Uint32Array } {
  const bytes = new Uint8Array(text.length);
  const setAside = new Uint32Array(2 * text.length);
  let length = 0;
  let next = 0;
  for (let start = 0; start < text.length; ) {
    const end = endOfCharacter(text, start);
    const unit = text.charCodeAt(start);
    const byte = unit < 128 && end === start + 1 ? unit : standInFor(text.codePointAt(start) ?? 0);
    // A real "x" is set aside as well: later it cannot be told from a stand-in.
    if (isStandIn(byte)) {
      setAside[next++] = start;
      setAside[next++] = end;
    }
    bytes[length++] = byte;
    start = end;
  }
  return { ascii: new TextDecoder().decode(bytes.subarray(0, length)), setAside };
}

function putBack(text: string, setAside: Uint32Array, encoded: string, finalLength: number): string {
  const units = new Uint16Array(finalLength);
  let length = 0;
  let next = 0;
  for (let at = 0; at < encoded.length; at++) {
    const byte = encoded.charCodeAt(at);
    if (!isStandIn(byte)) {
      units[length++] = byte;
      continue;
    }
    const start = setAside[next++];
    const end = setAside[next++];
    const gaveItsCapitalAway = byte === StandIn.small && standInFor(text.codePointAt(start) ?? 0) === StandIn.capital;
    if (gaveItsCapitalAway) length = copy(smallForm(text.slice(start, end)), 0, end - start, units, length);
    else length = copy(text, start, end, units, length);
  }
  // Without `ignoreBOM`, a byte-order mark at the start would be dropped.
  return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(units);
}

/** Gives the length of `units` after the copy. */
function copy(text: string, start: number, end: number, units: Uint16Array, length: number): number {
  for (let at = start; at < end; at++) units[length + at - start] = text.charCodeAt(at);
  return length + end - start;
}

function isStandIn(byte: number): boolean {
  return byte === StandIn.small || byte === StandIn.capital || byte === StandIn.noCase || byte === StandIn.blank;
}

const standInFor = remembered((symbol) => {
  if (symbol !== symbol.toUpperCase()) return StandIn.small;
  if (symbol !== symbol.toLowerCase()) return StandIn.capital;
  return /\s/.test(symbol) ? StandIn.blank : StandIn.noCase;
});

/** A few capitals, such as "İ", could not be told from their small form again, and stay. */
function smallForm(capital: string): string {
  const small = capital.toLowerCase();
  return small.toUpperCase() === capital ? small : capital;
}
