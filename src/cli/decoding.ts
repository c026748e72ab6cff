// Input is nearly always UTF-8, so the decoder is loaded only for bytes that are not.
import { isUtf8 } from "node:buffer";
import { type Rejected, reject } from "../programs/rejection.ts";

const loadDecoder = () => import("../encoding.ts");

/** Turns UTF-16 into UTF-8, and passes anything else on. It comes first, because a UTF-16 line end is two bytes. */
export async function* withoutUtf16(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | undefined;
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && !isUtf8(chunk)) {
      const { encodingOf, TextDecoder } = await loadDecoder();
      const encoding = encodingOf(chunk);
      if (encoding.startsWith("utf-16")) decoder = new TextDecoder(encoding);
    }
    isFirst = false;
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** Gives whole lines in UTF-8. Each line is decoded by itself, so a stray byte spoils no other. */
export async function inUtf8(lines: Buffer): Promise<(Buffer | Rejected)[]> {
  if (isUtf8(lines) && !lines.includes(0)) return [lines];
  const { decodeText } = await loadDecoder();
  const blocks: (string | Rejected)[] = [""];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    end = lines.indexOf("\n", start) + 1;
    const line = decodeText(lines.subarray(start, end));
    if (line.includes("\0")) blocks.push(reject("This is not plain text: it holds a zero byte. Save it as UTF-8."), "");
    else blocks[blocks.length - 1] += line;
  }
  return blocks.filter(Boolean).map((block) => (typeof block === "string" ? Buffer.from(block) : block));
}
