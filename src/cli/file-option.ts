// What `--file` does. A rejected line is reported with its number, and the rest go on.
import { closeSync, openSync, readSync } from "node:fs";
import { isRejected, type Rejected } from "../programs/rejection.ts";
import { lineBlocks, linesOf, tidy } from "./lines.ts";
import { warn, write, writeBytes } from "./output.ts";
import { type PrintOptions, type Rendering, render } from "./printing.ts";
import { cachedByWord } from "./word-cache.ts";

/** The results for a small chunk are printed before the garbage collector has to move them. */
const CHUNK_OF_LINES = 1 << 13;
const CHUNK_OF_WORDS = 1 << 17;

/** Prints a result for each line of a file, as it is read. */
export async function printEachLine(
  path: string,
  solve: (line: string) => Rendering | Rejected,
  options: PrintOptions,
): Promise<void> {
  let lineNumber = 0;
  for await (const block of lineBlocks(open(path, CHUNK_OF_LINES))) {
    let output = "";
    const complaints: string[] = [];
    for (const line of linesOf(block)) {
      lineNumber++;
      if (line === "") continue;
      const result = isRejected(line) ? line : solve(line);
      output += render(result, options);
      const reason = isRejected(result) ? result.reason : faultIn(result);
      if (reason) complaints.push(`line ${lineNumber}: ${reason}`);
    }
    write(output);
    if (complaints.length > 0) complain(complaints.join("\n"));
  }
}

/** Prints a file with each of its words translated. */
export async function printEachWord(path: string, translate: (text: string) => string): Promise<void> {
  const print = cachedByWord(translate, writeBytes);
  let lineNumber = 0;
  for await (const block of lineBlocks(open(path, CHUNK_OF_WORDS))) {
    if (isRejected(block)) {
      complain(`line ${++lineNumber}: ${block.reason}`);
    } else {
      const { text, lines } = tidy(block);
      lineNumber += lines;
      print(text);
    }
  }
}

function faultIn({ text, fault }: Rendering): string | undefined {
  return fault?.hint ? `${text}. ${fault.hint}` : fault && text;
}

function complain(complaints: string): void {
  warn(complaints);
  process.exitCode = 1;
}

function open(path: string, chunkBytes: number): Iterable<Buffer> | AsyncIterable<Buffer> {
  return path === "-" ? process.stdin : chunksOf(path, chunkBytes);
}

/** Reads into the same memory again and again, which is faster than a stream that asks for more each time. */
function* chunksOf(path: string, chunkBytes: number): Generator<Buffer> {
  const file = openSync(path, "r");
  const chunk = Buffer.alloc(chunkBytes);
  try {
    for (let length = readSync(file, chunk); length > 0; length = readSync(file, chunk)) {
      yield chunk.subarray(0, length);
    }
  } catch (error) {
    // A folder opens like a file and fails at the first read, with an error that names no path.
    throw Object.assign(error as Error, { path });
  } finally {
    closeSync(file);
  }
}
