import { type Rejected, reject } from "../programs/rejection.ts";
import { withCommas } from "../programs/text.ts";

/** Enough for a 10 MB line, even after Ubbi dubbi has made it three times as long. */
const MAX_LINE_LENGTH = 32_000_000;

export type Line = string | Rejected;

export function tooLong(limit: number): Rejected {
  return reject(`A line has ${withCommas(limit)} characters at most.`);
}

/** The lines of a stream, trimmed, in batches as they arrive. A line past the limit is rejected, not kept. */
export async function* lineBatches(stream: NodeJS.ReadableStream): AsyncGenerator<Line[]> {
  let unfinished: Line = "";
  let endedInReturn = false;
  for await (const chunk of stream.setEncoding("utf8") as AsyncIterable<string>) {
    // A CRLF may be cut in two by the end of a chunk.
    const text: string = endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    endedInReturn = text.endsWith("\r");
    const lines: Line[] = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = continued(unfinished, lines[0] as string);
    unfinished = lines.pop() ?? "";
    if (lines.length > 0) yield lines.map(trimmed);
  }
  if (unfinished !== "") yield [trimmed(unfinished)];
}

function continued(start: Line, more: string): Line {
  const fits = typeof start === "string" && start.length + more.length <= MAX_LINE_LENGTH;
  return fits ? start + more : tooLong(MAX_LINE_LENGTH);
}

function trimmed(line: Line): Line {
  return typeof line === "string" ? line.trim() : line;
}
