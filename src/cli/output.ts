import { once } from "node:events";
import { styleText } from "node:util";
import type { Style } from "../programs/conversation.ts";
import { printable } from "../programs/text.ts";

type Format = Parameters<typeof styleText>[0];
const STYLES: Record<Style, Format> = { banner: "cyan", answer: "bold", problem: "red" };

/** Colours text for standard output, if that is a terminal that wants colour. */
export function paint(format: Format, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(format, text) : text;
}

/** A pipe gets a result exactly; a terminal gets it with nothing in it to obey. */
export function write(text: string, style?: Style): void {
  const safe = process.stdout.isTTY ? printable(text) : text;
  process.stdout.write(style ? paint(STYLES[style], safe) : safe);
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
}

export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
