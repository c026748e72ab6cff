import { applyEdits, blanked, parseSource, type Source } from "../../java/source.ts";

interface Method {
  name: string;
  /** Its name and the types of its parameters, which tell it from an overload. */
  signature: string;
  start: number;
  end: number;
  /** Whether its last brace was lost in the pasting. */
  isOpen: boolean;
}

const TYPE = String.raw`(?:int|long|short|byte|double|float|char|boolean|void|[A-Z]\w*(?:<[\w<>, ]*>)?)(?:\s*\[\s*\])*`;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|final)\s+){0,4}`;
const PARAMETER = String.raw`(?:final\s+)?${TYPE}(?:\s*\.\.\.)?\s*\b\w+(?:\s*\[\s*\])*\s*`;
const SIGNATURE = new RegExp(
  String.raw`\b${MODIFIERS}${TYPE}\s*\b(\w+)\s*\(\s*(?:${PARAMETER}(?:,\s*${PARAMETER})*)?\)\s*(?:\/\/.*\s*)*\{`,
  "g",
);
const SIGNATURE_START = new RegExp(String.raw`\b${TYPE}\s+\w+\s*\(${PARAMETER}`);
/** The marks of a block comment, a border of stars on either side, and the tags that editors add. */
const FRAME = /^\/\*+|\*+\/$|^[ \t]*\*+(?!\/)|(?<=[ \t]{2})\*+[ \t]*$|<\/?(?:p|br|pre|code)>/gm;
const TOKEN = /[{};]|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|\/\/.*|\/\*[\s\S]*?\*\//g;
const MAX_METHODS = 40;

/**
 * Each method that stands in a file's comments, as a class of its own with the helpers that it calls.
 * Everything keeps its line, so that a crash points into the student's file.
 */
export async function commentedMethods(
  source: Source,
  classPrefix: string,
): Promise<{ name: string; source: Source }[]> {
  const text = commentsOnly(source);
  const methods = methodsIn(text);
  return Promise.all(
    methods.map(async (method, index) => {
      const kept = withHelpers(method, methods, text);
      const body = applyEdits(
        blanked(text),
        kept.map(({ start, end, isOpen }) => ({ start, end, text: text.slice(start, end) + (isOpen ? "}" : "") })),
      ).replace(/ +$/gm, "");
      const java = `import java.util.*; import java.util.stream.*; class ${classPrefix}${index} { ${body.trimEnd()}\n}`;
      return { name: method.name, source: await parseSource(source.path, java) };
    }),
  );
}

/** The text of the comments, where it stands, without their slashes and stars. */
export function commentsOnly({ text, comments }: Source): string {
  let slashes = 2;
  const bare = (line: string) => {
    // A line with more slashes than its method's signature was a comment before the method was commented out.
    if (SIGNATURE_START.test(line)) slashes = /^\s*(\/*)/.exec(line)?.[1].length ?? 0;
    return slashes === 0 ? line : line.replace(new RegExp(`^\\s*/{1,${slashes}}(/(?!/))?`), blanked);
  };
  const edits = comments.map(({ type, text, start, end }) => {
    if (type === "line_comment") slashes = Math.max(slashes, 2);
    const inner = (type === "line_comment" ? text : text.replace(FRAME, blanked)).split("\n").map(bare).join("\n");
    const plain = inner.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
    // A page that code is pasted from has spaces that Java does not know.
    return { start, end, text: plain.replace(/[\u00a0\u200b\ufffd]/g, " ") };
  });
  return applyEdits(blanked(text), edits);
}

function methodsIn(text: string): Method[] {
  const signatures = [...text.matchAll(SIGNATURE)].slice(0, MAX_METHODS);
  return signatures.map(({ 0: signature, 1: name, index: start }, at) => {
    const bodyStart = start + signature.length;
    const limit = signatures[at + 1]?.index ?? text.length;
    let depth = 1;
    let end = bodyStart;
    for (const { 0: token, index } of text.slice(bodyStart, limit).matchAll(TOKEN)) {
      if (token === "{") depth++;
      if (token === "}" || token === ";") end = bodyStart + index + 1;
      if (token === "}" && --depth === 0) break;
    }
    const types = signature
      .slice(signature.indexOf("(") + 1, signature.indexOf(")"))
      .replace(/\w+\s*(?=(\[\s*\]\s*)*(,|$))|\s/g, "");
    return { name, signature: `${name}(${types})`, start, end, isOpen: depth === 1 };
  });
}

function withHelpers(method: Method, all: Method[], text: string): Method[] {
  const kept = [method];
  const nearestFirst = all.toSorted(
    (one, other) => Math.abs(one.start - method.start) - Math.abs(other.start - method.start),
  );
  for (const { start, end } of kept) {
    const body = text.slice(text.indexOf("{", start), end).replace(/\/\/.*/g, "");
    for (const helper of nearestFirst) {
      const isCalled = new RegExp(`\\b${helper.name}\\s*\\(`).test(body);
      if (isCalled && !kept.some(({ signature }) => signature === helper.signature)) kept.push(helper);
    }
  }
  return kept;
}
