import { type Rejected, reject } from "../programs/rejection.ts";
import { withCommas } from "../text.ts";
import { inUtf8, withoutUtf16 } from "./decoding.ts";

/** Enough for a 10 MB line, even after Ubbi dubbi has made it three times as long. */
const MAX_LINE_BYTES = 32_000_000;
const [LF, CR] = [10, 13];

export type InputLine = string | Rejected;

/** Whole lines in UTF-8, each ending in "\n", or the rejection of one line that is past the limit. */
export type Block = Buffer | Rejected;

/** The lines of some input, in blocks as it arrives. The source may reuse the memory of a chunk for the next. */
export async function* lineBlocks(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<Block> {
  let unfinished: Buffer[] = [];
  let length = 0;
  const keep = (bytes: Buffer) => {
    length += bytes.length;
    if (length <= MAX_LINE_BYTES) unfinished.push(Buffer.from(bytes));
  };
  const finish = async (): Promise<Block[]> => {
    const line = length <= MAX_LINE_BYTES ? Buffer.concat([...unfinished, Buffer.of(LF)]) : undefined;
    [unfinished, length] = [[], 0];
    return line ? inUtf8(line) : [reject(`A line has ${withCommas(MAX_LINE_BYTES)} bytes at most.`)];
  };

  for await (const chunk of withLineFeeds(withoutUtf16(chunks))) {
    const [first, last] = [chunk.indexOf(LF), chunk.lastIndexOf(LF)];
    if (first >= 0) {
      keep(chunk.subarray(0, first));
      yield* await finish();
    }
    if (last > first) yield* await inUtf8(chunk.subarray(first + 1, last + 1));
    keep(chunk.subarray(last + 1));
  }
  if (length > 0) yield* await finish();
}

/** Turns CRLF and CR into LF. */
async function* withLineFeeds(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let endedInReturn = false;
  for await (const chunk of chunks) {
    // A CRLF may be cut in two by the end of a chunk.
    const bytes = endedInReturn && chunk[0] === LF ? chunk.subarray(1) : chunk;
    endedInReturn = chunk.at(-1) === CR;
    // Latin-1 makes one character of each byte, and so leaves all the others as they are.
    yield bytes.includes(CR) ? Buffer.from(bytes.toString("latin1").replace(/\r\n?/g, "\n"), "latin1") : bytes;
  }
}

/** The lines of a block, trimmed. */
export function linesOf(block: Block): InputLine[] {
  if (!Buffer.isBuffer(block)) return [block];
  const lines = block.toString("utf8", 0, block.length - 1).split("\n");
  return lines.map((line) => line.trim());
}

/** Trims the lines of a block and drops the blank ones, in place. `lines` is how many it had. */
export function tidy(block: Buffer): { text: Buffer; lines: number } {
  let length = 0;
  let lines = 0;
  for (let next = 0; next < block.length; lines++) {
    let start = next;
    let end = block.indexOf(LF, start);
    next = end + 1;
    if (start < end && mayNeedTrimming(block, start, end)) {
      const line = block.toString("utf8", start, end);
      start += Buffer.byteLength(line.slice(0, line.length - line.trimStart().length));
      end -= Buffer.byteLength(line.slice(line.trimEnd().length));
    }
    if (start >= end) continue;
    if (start > length) block.copyWithin(length, start, end);
    length += end - start;
    block[length++] = LF;
  }
  return { text: block.subarray(0, length), lines };
}

/** In UTF-8, white space is one byte up to 32, or two that start with C2, or three that start with E1 or more. */
function mayNeedTrimming(block: Buffer, start: number, end: number): boolean {
  const atStart = block[start] <= 32 || block[start] === 0xc2 || block[start] >= 0xe1;
  return atStart || block[end - 1] <= 32 || block[end - 2] === 0xc2 || block[end - 3] >= 0xe1;
}
