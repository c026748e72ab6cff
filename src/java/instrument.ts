import { applyEdits, blanked, type Edit, nameOf, type Source } from "./source.ts";
import type { SyntaxNode } from "./syntax.ts";

const HOOKS = "answerkey.Hooks";
const TICK = `${HOOKS}.tick();`;

/**
 * The source as it is compiled: it calls the harness in each loop and method, which counts its steps.
 * Every line keeps its number. Nothing here is part of the sandbox; it makes runs quick and repeatable.
 */
export function instrumented(source: Source): string {
  if (source.hasErrors) return source.text;
  return applyEdits(
    source.text,
    source.tree.all().flatMap((node) => editsFor(node, source)),
  );
}

function editsFor(node: SyntaxNode, source: Source): Edit[] {
  const body = node.child("body");
  switch (node.type) {
    case "while_statement":
    case "do_statement":
    case "for_statement":
    case "enhanced_for_statement":
      // An empty body, as in `while (x);`, is no named node.
      if (body) return [insert(body.start, `{${TICK}`), insert(body.end, "}")];
      return node.type === "do_statement" ? [] : [{ start: node.end - 1, end: node.end, text: `{${TICK}}` }];
    case "method_declaration":
    case "constructor_declaration":
      return body ? [entryHook(node, body)] : [];
    case "import_declaration":
      return isUnused(node, source) ? [{ start: node.start, end: node.end, text: blanked(node.text) }] : [];
    default:
      return [];
  }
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
function isUnused(declaration: SyntaxNode, source: Source): boolean {
  const name = /\.(\w+)\s*;$/.exec(declaration.text)?.[1];
  if (!name || /^import\s+java\./.test(declaration.text)) return false;
  return !new RegExp(`\\b${name}\\b`).test(source.code.slice(declaration.end));
}

function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}
