import { type Rejected, reject } from "../programs/rejection.ts";
import { withCommas } from "../text.ts";

/** Enough for a 10 MB line, even after Ubbi dubbi has made it three times as long. */
const MAX_LINE_LENGTH = 32_000_000;

export type Line = string | Rejected;

export function tooLong(limit: number): Rejected {
  return reject(`A line has ${withCommas(limit)} characters at most.`);
}

/** One or more whole lines with "\n" between them, or the rejection of one line that is past the limit. */
export type Block = string | Rejected;

/** The text of a stream, in blocks as it arrives. */
export async function* lineBlocks(stream: NodeJS.ReadableStream): AsyncGenerator<Block> {
  let unfinished: Line = "";
  let endedInReturn = false;
  for await (const chunk of stream.setEncoding("utf8") as AsyncIterable<string>) {
    // A CRLF may be cut in two by the end of a chunk.
    const raw = endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    const text = raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
    endedInReturn = chunk.endsWith("\r");
    const [first, last] = [text.indexOf("\n"), text.lastIndexOf("\n")];
    if (first >= 0) yield continued(unfinished, text.slice(0, first));
    if (last > first) yield text.slice(first + 1, last);
    unfinished = continued(first >= 0 ? "" : unfinished, text.slice(last + 1));
  }
  if (unfinished !== "") yield unfinished;
}

function continued(start: Line, more: string): Line {
  const fits = typeof start === "string" && start.length + more.length <= MAX_LINE_LENGTH;
  return fits ? start + more : tooLong(MAX_LINE_LENGTH);
}

/** The lines of a block, trimmed. */
export function linesOf(block: Block): Line[] {
  return typeof block === "string" ? block.split("\n").map((line) => line.trim()) : [block];
}

export function countLines(block: Block): number {
  if (typeof block !== "string") return 1;
  let count = 1;
  for (let at = block.indexOf("\n"); at >= 0; at = block.indexOf("\n", at + 1)) count++;
  return count;
}

/** The block with its lines trimmed and the blank ones gone. Most need neither, and are not taken apart. */
export function tidied(block: string): string {
  const isVisibleAscii = (at: number) => block.charCodeAt(at) > 32 && block.charCodeAt(at) < 127;
  let isTidy = isVisibleAscii(0) && isVisibleAscii(block.length - 1);
  for (let at = block.indexOf("\n"); isTidy && at >= 0; at = block.indexOf("\n", at + 1)) {
    isTidy = isVisibleAscii(at - 1) && isVisibleAscii(at + 1);
  }
  return isTidy ? block : linesOf(block).filter(Boolean).join("\n");
}
