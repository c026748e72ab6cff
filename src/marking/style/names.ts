import { lineOf, nameOf, type Source } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";
import { type Finding, fail, PASS, review } from "../finding.ts";
import { pathsOf } from "./prose.ts";
import { isScanner } from "./variables.ts";

/** One or two letters, a letter repeated, or a filler, with or without digits. */
const MEANINGLESS = /^([a-z]{1,2}|([a-z])\2+|abc|xyz|asdf|foo|bar|baz|var|te?mp|str|thing|stuff|blah|lol|myvar)_?\d*$/i;
/** Short, yet known to every programmer. */
const CUSTOMARY = /^(id|ok|in|ch|to|no|pi|(by|is)\d+)$/i;
/** A symbol in a message, as in "Enter a:" or "x1 = ". */
const SYMBOL = /(?<![\w\\/%'])[a-z]{1,2}\d?(?= ?[:=])/gi;

export function hasMeaningfulNames(sources: Source[]): Finding {
  const names = sources.flatMap((source) => {
    const declared = source.tree.all("variable_declarator", "formal_parameter", "method_declaration").filter(isJudged);
    const symbols = symbolsOf(source);
    return [...new Map(declared.map((node) => [nameOf(node), node]))].map(([name, node]) => {
      const isPoor = MEANINGLESS.test(name) && !CUSTOMARY.test(name) && !symbols.has(name.toLowerCase());
      return { name, node, source, isPoor };
    });
  });
  const poor = names.filter(({ isPoor }) => isPoor);
  if (poor.length <= names.length * 0.35) return PASS;
  const examples = [...new Set(poor.map(({ name }) => name))].slice(0, 8).join(", ");
  const files = pathsOf(poor.map(({ source }) => source));
  return (poor.length >= names.length * 0.55 ? fail : review)({
    problem: `${poor.length} of ${names.length} names say nothing, in ${files}. They include ${examples}.`,
    source: lineOf(poor[0].source, poor[0].node.line),
  });
}

/** A loop's counter and the Scanner go by short names everywhere. */
function isJudged(node: SyntaxNode): boolean {
  if (/^(main|args)$/.test(nameOf(node))) return false;
  const declaration = node.type === "variable_declarator" ? node.parent : undefined;
  return !declaration || !(declaration.parent?.type === "for_statement" || isScanner(declaration));
}

/** A short name is the right one if the problem itself uses it, as with the a, b and c of a quadratic. */
function symbolsOf({ tree }: Source): Set<string> {
  const texts = tree.all("string_literal").map(({ text }) => text.slice(1, -1).toLowerCase());
  return new Set(texts.flatMap((text) => (text.length === 2 ? text : (text.match(SYMBOL) ?? []))));
}
