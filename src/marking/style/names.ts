import { lineOf, nameOf, type Source } from "../../java/source.ts";
import { type Finding, fail, PASS, review } from "../finding.ts";

/** One or two letters, a letter repeated, or a filler, with or without digits. */
const MEANINGLESS = /^([a-z]{1,2}|([a-z])\2+|abc|xyz|asdf|foo|bar|baz|var|te?mp|str|thing|stuff|blah|lol|myvar)_?\d*$/i;
/** Short, yet known to every programmer. */
const CUSTOMARY = /^(id|ok|in|sc|kb|ch|ub|to|no)$/;

export function hasMeaningfulNames(sources: Source[]): Finding {
  const names = sources.flatMap((source) => {
    const declared = source.tree.all("variable_declarator", "formal_parameter", "method_declaration");
    const judged = declared.filter(
      (node) => node.parent?.parent?.type !== "for_statement" && !/^(main|args)$/.test(nameOf(node)),
    );
    return [...new Map(judged.map((node) => [nameOf(node), node])).values()].map((node) => ({ node, source }));
  });
  const poor = names.filter(({ node }) => MEANINGLESS.test(nameOf(node)) && !CUSTOMARY.test(nameOf(node)));
  if (poor.length <= names.length * 0.35) return PASS;
  const examples = [...new Set(poor.map(({ node }) => nameOf(node)))].slice(0, 8).join(", ");
  const problem = `${poor.length} of ${names.length} names say nothing: ${examples}.`;
  return (poor.length >= names.length * 0.55 ? fail : review)({
    problem,
    source: lineOf(poor[0].source, poor[0].node.line),
  });
}
