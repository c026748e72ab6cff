import { asciiEncoder } from "./ascii.ts";
import type { UbbiReading } from "./rules.ts";
import { withStandIns } from "./stand-ins.ts";

/** An encoder with room for this many characters is kept for the next call. A longer text gets its own. */
const USUAL_CAPACITY = 200_000;
const usualEncoders = new Map<boolean, (ascii: string) => string>();

/** Translates text into Ubbi dubbi, by the rules in rules.ts. White space is kept as it is. */
export function encodeUbbi(text: string, reading: UbbiReading = {}): string {
  return withStandIns(text, text.length > USUAL_CAPACITY ? asciiEncoder(reading, text.length) : usualEncoder(reading));
}

function usualEncoder(reading: UbbiReading): (ascii: string) => string {
  const key = reading.finalEOutranksShortWord ?? false;
  const encoder = usualEncoders.get(key) ?? asciiEncoder(reading, USUAL_CAPACITY);
  usualEncoders.set(key, encoder);
  return encoder;
}
