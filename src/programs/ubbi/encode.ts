import { addsUb, kindOf, ruleFor, SPACE, type Surroundings, type UbbiReading } from "./rules.ts";
import { withStandIns } from "./stand-ins.ts";

/** Translates text into Ubbi dubbi. White space is kept as it is. */
export function encodeUbbi(text: string, reading: UbbiReading = {}): string {
  const room = roomTable(reading);
  return withStandIns(text, (ascii) => {
    // Two spaces at the end let the loop look two characters ahead everywhere.
    const bytes = new TextEncoder().encode(`${ascii}  `);
    return new TextDecoder().decode(encodeBytes(bytes, room));
  });
}

const code = (character: string) => character.charCodeAt(0);
const KINDS = Uint8Array.from({ length: 128 }, (_, byte) => kindOf(String.fromCharCode(byte)));
const [U, B, CAPITAL_A, CAPITAL_Z, SMALL_A, SMALL_Z] = [..."ubAZaz"].map(code) as Six<number>;
const TO_SMALL = SMALL_A - CAPITAL_A;
type Six<T> = [T, T, T, T, T, T];

const roomTables = new Map<boolean | undefined, Uint8Array>();

/**
 * Five kinds of two bits each make only 1,024 surroundings. So the rules are asked once about each,
 * and the loop looks their answer up: room for two letters, or none.
 */
function roomTable(reading: UbbiReading): Uint8Array {
  const table =
    roomTables.get(reading.finalEOutranksShortWord) ??
    Uint8Array.from({ length: 1024 }, (_, bits) => {
      const surroundings: Surroundings = [bits >> 8, (bits >> 6) & 3, (bits >> 4) & 3, (bits >> 2) & 3, bits & 3];
      return addsUb(ruleFor(surroundings, reading)) ? 2 : 0;
    });
  roomTables.set(reading.finalEOutranksShortWord, table);
  return table;
}

function encodeBytes(input: Uint8Array, roomFor: Uint8Array): Uint8Array {
  const output = new Uint8Array(input.length * 3);
  let length = 0;
  let surroundings = (KINDS[input[0]] << 2) | KINDS[input[1]];
  let word = { end: 0, isInCapitals: false };

  for (let at = 0; at < input.length - 2; at++) {
    surroundings = ((surroundings << 2) | KINDS[input[at + 2]]) & 1023;
    const room = roomFor[surroundings];
    let byte = input[at];
    // Always writing "ub", and writing over it where it has no room, is much faster than an `if`.
    output[length] = U;
    output[length + 1] = B;

    if (isCapital(byte) && room > 0) {
      if (at >= word.end) word = wordAround(input, at);
      output[length] -= TO_SMALL;
      if (word.isInCapitals) output[length + 1] -= TO_SMALL;
      else byte += TO_SMALL;
    }
    output[length + room] = byte;
    length += room + 1;
  }
  return output.subarray(0, length);
}

/** `NASA` is in capitals and gets `UB`. `I` and `Apple` are not, and hand their capital to `Ub`. */
function wordAround(input: Uint8Array, at: number) {
  let start = at;
  while (start > 0 && KINDS[input[start - 1]] !== SPACE) start--;
  let capitals = 0;
  let smalls = 0;
  let end = start;
  for (; KINDS[input[end]] !== SPACE; end++) {
    if (isCapital(input[end])) capitals++;
    else if (SMALL_A <= input[end] && input[end] <= SMALL_Z) smalls++;
  }
  return { end, isInCapitals: capitals >= 2 && smalls === 0 };
}

function isCapital(byte: number): boolean {
  // One comparison in place of two: bytes below "A" wrap round to huge numbers.
  return (byte - CAPITAL_A) >>> 0 <= CAPITAL_Z - CAPITAL_A;
}
