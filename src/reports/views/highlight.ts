import { printable } from "../../text.ts";

export interface CodePiece {
  text: string;
  kind?: "comment" | "string" | "number" | "keyword";
}

const KEYWORDS = new Set(
  `abstract assert boolean break byte case catch char class continue default do double else enum extends false final
  finally float for if implements import instanceof int interface long native new null package private protected public
  record return short static super switch synchronized this throw throws transient true try var void volatile while
  yield`.split(/\s+/),
);

/** A comment or a string that is never closed runs to its end, so no text is read twice. */
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$))/,
    /(?<string>"""[\s\S]*?(?:"""|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'(?:\\.\w{0,4}|[^'\\\n])')/,
    /(?<number>\d[\w.]*)/,
    /[\p{L}_$][\p{L}\d_$]*/u,
  ]
    .map((part) => part.source)
    .join("|"),
  "gu",
);

/** Java as lines of coloured pieces. It needs no parser, so it works in a browser and on code that does not compile. */
export function highlight(java: string): CodePiece[][] {
  const text = printable(java.replace(/\r\n?/g, "\n").trimEnd());
  const lines: CodePiece[][] = [[]];
  const add = (piece: string, kind?: CodePiece["kind"]) => {
    for (const [at, part] of piece.split("\n").entries()) {
      if (at > 0) lines.push([]);
      if (part !== "") lines[lines.length - 1].push({ text: part, kind });
    }
  };
  let addedTo = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const kind = KEYWORDS.has(token) ? "keyword" : (["comment", "string", "number"] as const).find((k) => groups[k]);
    if (!kind) continue;
    add(text.slice(addedTo, index));
    add(token, kind);
    addedTo = index + token.length;
  }
  add(text.slice(addedTo));
  return lines;
}
