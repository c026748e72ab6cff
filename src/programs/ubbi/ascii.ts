// The rules of rules.ts, made fast for ASCII text. Read that file first: this one adds only speed and capitals.
import { addsUb, kindOf, ruleFor, SPACE, type Surroundings, type UbbiReading } from "./rules.ts";

/** The bundler writes an enum's numbers in place, which is faster than reading a variable. */
enum Ascii {
  space = 32,
  A = 65,
  Z = 90,
  a = 97,
  b = 98,
  u = 117,
  z = 122,
  toSmall = a - A,
}

/**
 * Makes an encoder for texts of up to `capacity` characters. Its arrays are made once, out here:
 * the loop runs twice as fast on arrays that never change their place or size.
 */
export function asciiEncoder(reading: UbbiReading, capacity: number): (ascii: string) => string {
  const kinds = new Uint8Array(128).map((_, byte) => kindOf(String.fromCharCode(byte)));
  const rooms = roomTable(reading);
  const input = new Uint8Array(capacity + 2);
  const output = new Uint8Array(3 * capacity);
  const word = { end: 0, isInCapitals: false };

  function encode(end: number): number {
    let length = 0;
    let surroundings = (kinds[input[0]] << 2) | kinds[input[1]];
    for (let at = 0; at < end; at++) {
      surroundings = ((surroundings << 2) | kinds[input[at + 2]]) & 1023;
      const room = rooms[surroundings];
      const byte = input[at];
      // Always writing "ub", and writing over it where it has no room, is much faster than an `if`.
      output[length] = Ascii.u;
      output[length + 1] = Ascii.b;
      output[length + room] = byte;
      if (isCapital(byte) && room > 0) keepShape(at, length);
      length += room + 1;
    }
    return length;
  }

  /** The capitals of `NASA` and `NASA's` get `UB`. Those of `I` and `Apple` hand their capital to `Ub`. */
  function keepShape(at: number, ub: number): void {
    if (at >= word.end) readWordAround(at);
    const isBesideCapital = (at > 0 && isCapital(input[at - 1])) || isCapital(input[at + 1]);
    output[ub] -= Ascii.toSmall;
    if (word.isInCapitals || isBesideCapital) output[ub + 1] -= Ascii.toSmall;
    else output[ub + 2] += Ascii.toSmall;
  }

  function readWordAround(at: number): void {
    let place = at;
    while (place > 0 && kinds[input[place - 1]] !== SPACE) place--;
    let capitals = 0;
    let smalls = 0;
    for (; kinds[input[place]] !== SPACE; place++) {
      if (isCapital(input[place])) capitals++;
      else if (Ascii.a <= input[place] && input[place] <= Ascii.z) smalls++;
    }
    word.end = place;
    word.isInCapitals = capitals >= 2 && smalls === 0;
  }

  const [toBytes, toText] = [new TextEncoder(), new TextDecoder()];
  return (ascii) => {
    toBytes.encodeInto(ascii, input);
    // Two spaces at the end let the loop look two characters ahead everywhere.
    input.fill(Ascii.space, ascii.length, ascii.length + 2);
    word.end = 0;
    return toText.decode(output.subarray(0, encode(ascii.length)));
  };
}

/**
 * Five kinds of two bits each make only 1,024 surroundings. So the rules are asked once about each,
 * and the loop looks their answer up: room for two letters, or none.
 */
function roomTable(reading: UbbiReading): Uint8Array {
  return new Uint8Array(1024).map((_, bits) => {
    const surroundings: Surroundings = [bits >> 8, (bits >> 6) & 3, (bits >> 4) & 3, (bits >> 2) & 3, bits & 3];
    return addsUb(ruleFor(surroundings, reading)) ? 2 : 0;
  });
}

function isCapital(byte: number): boolean {
  // One comparison in place of two: bytes below "A" wrap round to huge numbers.
  return (byte - Ascii.A) >>> 0 <= Ascii.Z - Ascii.A;
}
