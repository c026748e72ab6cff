import { nameOf, type Source } from "../java/source.ts";
import type { SyntaxNode } from "../java/syntax.ts";

export interface ShapeToken {
  text: string;
  line: number;
}

const METHODS = ["method_declaration", "constructor_declaration", "static_initializer"];
/** These can be added or taken away with no thought about the program. */
const LEFT_OUT = new Set(["line_comment", "block_comment", "modifiers", "import_declaration", "package_declaration"]);
/** These only wrap their children. */
const WRAPPERS = new Set(["block", "parenthesized_expression", "expression_statement", "argument_list"]);
const PRINTING = /^(System\.(out|err)|IO)\.print/;

/**
 * The shape of a file, without the names, comments and strings that a copier would change. Each method is a list of
 * its own, so their order does not matter, and what stands outside the methods is one more.
 */
export function tokensOf({ tree }: Source, ownMethods: Set<string>): ShapeToken[][] {
  const parts = [tree];
  const lists: ShapeToken[][] = [];
  for (const part of parts) {
    const tokens: ShapeToken[] = [];
    const ahead = part.children.toReversed();
    for (let node = ahead.pop(); node; node = ahead.pop()) {
      if (METHODS.includes(node.type)) {
        parts.push(node);
      } else if (isPrinting(node)) {
        // A message may be split over any number of statements, so a run of them is one token.
        if (tokens.at(-1)?.text !== "print") tokens.push({ text: "print", line: node.line });
      } else if (!LEFT_OUT.has(node.type)) {
        if (!WRAPPERS.has(node.type)) tokens.push({ text: textOf(node, ownMethods), line: node.line });
        if (node.type !== "string_literal") for (const child of node.children.toReversed()) ahead.push(child);
      }
    }
    lists.push(tokens);
  }
  return lists;
}

function isPrinting(node: SyntaxNode): boolean {
  return node.type === "expression_statement" && PRINTING.test(node.text);
}

/** The name of a library's method cannot be changed, so it helps to tell programs apart. */
function textOf(node: SyntaxNode, ownMethods: Set<string>): string {
  if (node.type === "method_invocation" && !ownMethods.has(nameOf(node))) return nameOf(node);
  return node.type;
}
