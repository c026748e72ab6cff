import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Node 20's own decoder reads Windows-1252 as Latin-1, and so loses its dashes and quotation marks. */
export { TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** The encodings that editors and spreadsheets save in: UTF-8, UTF-16 with its byte-order mark, and Windows-1252. */
export function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
}

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}
