import type { SyntaxNode } from "../java/syntax.ts";
import { fail, PASS } from "./finding.ts";
import type { Answer, Check } from "./rubric.ts";

const CONSTRUCTS = {
  if: ["if_statement"],
  switch: ["switch_expression"],
  loop: ["while_statement", "do_statement", "for_statement", "enhanced_for_statement"],
  for: ["for_statement", "enhanced_for_statement"],
  while: ["while_statement", "do_statement"],
  array: ["array_type", "dimensions"],
  try: ["try_statement", "try_with_resources_statement"],
};

export type Construct = keyof typeof CONSTRUCTS;

/** Where an answer uses a construct, by its parse tree: a word in a comment or a string is none. */
export function usesOf(construct: Construct, { source, sources }: Answer): SyntaxNode[] {
  const files = new Set([source, ...sources]);
  return [...files].flatMap(({ tree }) => tree.all(...CONSTRUCTS[construct])).filter(isAtWork);
}

/** A check that the answer uses a construct. Its criterion should have `readsSource` set. */
export function uses(construct: Construct, hint?: string): Check<Answer> {
  if (!(construct in CONSTRUCTS))
    throw new Error(`uses: "${construct}" is none of ${Object.keys(CONSTRUCTS).join(", ")}`);
  const label = `It uses ${/^[aeiou]/.test(construct) ? "an" : "a"} ${construct}`;
  return {
    label,
    hint,
    judge: (answer) =>
      usesOf(construct, answer).length > 0 ? PASS : fail(`${answer.source.path} has no ${construct}.`),
  };
}

/** An empty switch does nothing, and the `String[] args` of every program shows nothing. */
function isAtWork(node: SyntaxNode): boolean {
  if (node.type !== "switch_expression")
    return node.parent?.parent?.parent?.child("name")?.text !== "main" || node.parent.type !== "formal_parameter";
  const statements = node
    .child("body")
    ?.all()
    .filter(({ type }) => type.endsWith("_statement") && type !== "break_statement");
  return statements !== undefined && statements.length > 0;
}
