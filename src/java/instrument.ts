import { applyEdits, blanked, type Edit, nameOf, type Source } from "./source.ts";
import type { SyntaxNode } from "./syntax.ts";

const HOOKS = "answerkey.Hooks";
const TICK = `${HOOKS}.tick();`;
const LOOPS = ["while_statement", "do_statement", "for_statement", "enhanced_for_statement"];

/**
 * The source as it is compiled: it calls the harness in each loop and method, which counts its steps.
 * Every line keeps its number. Nothing here is part of the sandbox; it makes runs quick and repeatable.
 */
export function instrumented(source: Source): string {
  if (source.hasErrors) return source.text;
  const hooks = source.tree.all(...LOOPS, "method_declaration", "constructor_declaration").flatMap(hooksFor);
  const removals = unusedImports(source).map(({ start, end, text }) => ({ start, end, text: blanked(text) }));
  return applyEdits(source.text, [...hooks, ...removals]);
}

function hooksFor(node: SyntaxNode): Edit[] {
  const body = node.child("body");
  if (!LOOPS.includes(node.type)) return body ? [entryHook(node, body)] : [];
  if (body) return [insert(body.start, `{${TICK}`), insert(body.end, "}")];
  // An empty body, as in `while (x);`, is no named node.
  return node.type === "do_statement" ? [] : [{ start: node.end - 1, end: node.end, text: `{${TICK}}` }];
}

function entryHook(method: SyntaxNode, body: SyntaxNode): Edit {
  const start = body.children.find((node) => node.type === "explicit_constructor_invocation")?.end ?? body.start + 1;
  const modifiers = method.children.find((node) => node.type === "modifiers")?.text ?? "";
  if (/\bprivate\b/.test(modifiers)) return insert(start, TICK);
  const parameters = method.child("parameters")?.children.filter((node) => node.type === "formal_parameter") ?? [];
  const self = /\bstatic\b/.test(modifiers) ? "null" : "this";
  return insert(start, `${HOOKS}.enter(${self}, new java.lang.Object[] {${parameters.map(nameOf).join(",")}});`);
}

/** Editors add imports by accident, of classes that only the student's own JDK or project has. */
function unusedImports({ tree, code }: Source): SyntaxNode[] {
  const imports = tree.childrenOf("import_declaration");
  const suspects = imports.filter(({ text }) => !/^import\s+(java\.|module\s)/.test(text) && !text.includes("*"));
  if (suspects.length === 0) return [];
  const words = new Set(code.slice(imports.at(-1)?.end).match(/[\p{L}\p{N}_$]+/gu));
  return suspects.filter((each) => !words.has(each.all("identifier").at(-1)?.text ?? ""));
}

function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}
