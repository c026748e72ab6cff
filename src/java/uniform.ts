// Takes out of a transcript what differs from one JDK or one run to the next, so that reports do not.
import type { Build } from "./compiler.ts";

export function uniformText(text: string, build: Build): string {
  // Since JDK 20 the space before AM and PM is a narrow one.
  return withFixedHashes(text, build).replace(/\u202f(?=[AP]M)/g, " ");
}

/** A wrong index into a String, the commonest crash of all, is told in JDK 17's words. */
export function uniformMessage({ exception, message }: { exception: string; message: string }): string {
  if (exception !== "StringIndexOutOfBoundsException") return message;
  return message
    .replace(/^index (-?\d+)(, ?| out of bounds for )length \d+$/i, "String index out of range: $1")
    .replace(/^Range \[(-?\d+), (-?\d+)\) out of bounds for length (\d+)$/, "begin $1, end $2, length $3");
}

/** An array, or an object with no `toString`, prints as `[I@1b6d3586`, with digits that depend on what ran before. */
function withFixedHashes(text: string, { classes }: Build): string {
  return text.replace(/@[0-9a-f]{4,8}/g, (hash, at: number) => {
    const before = text.slice(Math.max(0, at - 200), at);
    const isObject = /\[[A-Z]$|;$/.test(before) || Object.keys(classes).some((name) => before.endsWith(name));
    return isObject ? "@1b6d3586" : hash;
  });
}
