import { decodeText, encodingOf } from "../encoding.ts";

export function decodeJava(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r\n?/g, "\n");
}

/** Letters of two bytes, as in Shift JIS or GBK, come out as pairs of signs, or as a sign and a backslash. */
const GARBLED = /[^\0-\x7f]([^\0-\x7f]|\\)/;

/** Whether the code of a file, its comments aside, may have been read otherwise than its author's compiler read it. */
export function mayBeMisread(bytes: Uint8Array): boolean {
  const code = decodeJava(bytes).replace(/("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, "$1");
  return code.includes("\ufffd") || (encodingOf(bytes) === "windows-1252" && GARBLED.test(code));
}
