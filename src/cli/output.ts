import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";
import type { Style } from "../programs/conversation.ts";
import { printable } from "../text.ts";

type Format = Parameters<typeof styleText>[0];
const STYLES: Record<Style, Format> = { banner: "cyan", answer: "bold", problem: "red" };

const STDOUT = 1;
const STDERR = 2;
const terminals: boolean[] = [];

/** Asking `process.stdout` costs milliseconds, so files and pipes are ruled out first. */
function isTerminal(descriptor: number): boolean {
  terminals[descriptor] ??= fstatSync(descriptor).isCharacterDevice() && streamOf(descriptor).isTTY === true;
  return terminals[descriptor];
}

function streamOf(descriptor: number): NodeJS.WriteStream {
  return descriptor === STDOUT ? process.stdout : process.stderr;
}

/** Colours text for standard output, if that is a terminal that wants colour. */
export function paint(format: Format, text: string): string {
  return isTerminal(STDOUT) && process.stdout.hasColors() ? styleText(format, text) : text;
}

/** A pipe gets the text as it is. On a terminal, control characters are spelt out so that it does not obey them. */
export function write(text: string, style?: Style): void {
  const safe = isTerminal(STDOUT) ? printable(text) : text;
  send(STDOUT, style ? paint(STYLES[style], safe) : safe);
}

export function warn(line: string): void {
  send(STDERR, `${printable(line)}\n`);
}

/** The same as `write`, for text that is in UTF-8 already. */
export function writeBytes(bytes: Uint8Array): void {
  if (isTerminal(STDOUT)) write(Buffer.from(bytes).toString());
  else sendBytes(STDOUT, bytes);
}

function send(descriptor: number, text: string): void {
  if (isTerminal(descriptor)) streamOf(descriptor).write(text);
  else sendBytes(descriptor, Buffer.from(text));
}

/** Returns once the bytes are out, so a slow reader slows the program and nothing piles up in memory. */
function sendBytes(descriptor: number, bytes: Uint8Array): void {
  for (let sent = 0; sent < bytes.length; ) {
    try {
      sent += writeSync(descriptor, bytes, sent);
    } catch (error) {
      // A full pipe that another program has made non-blocking: sleep for a millisecond.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
