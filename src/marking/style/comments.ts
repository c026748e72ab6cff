import { lineOf, mainMethodOf, nameOf, type Source } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";
import { type Finding, fail, PASS, review, worstOf } from "../finding.ts";
import { wordsOf } from "../reading/words.ts";

/** What an editor writes, and code that was switched off. */
const NOT_PROSE =
  /auto-generated|\bTODO\b|to change this (license|template)|choose tools|open the template|nbfs:|@(param|return)\b|[;{}]\s*$|^\s*(end|close)s?( of)? \w+( \w+)?\s*$/i;
const AUTHORSHIP = /\b(authors?|written by|name|student|id|by|par)\b\s*[:\p{Lu}\d#]|@author|\d{5,}/iu;
const PAPERWORK =
  /^\W*(@?authors?|written by|(student |file ?|full )?name|student|id|(due )?date|due|course|section|lab|for comp|@version|@since|instructor|professor)\b/i;
const DECLARATIONS = ["local_variable_declaration", "field_declaration"];

function proseLines(comments: SyntaxNode[]): string[] {
  const lines = comments.flatMap((comment) => comment.text.split("\n"));
  return lines
    .map((line) => line.replace(/^[\s/*]+|[\s/*]+$/g, ""))
    .filter((line) => line !== "" && !NOT_PROSE.test(line));
}

const proseWords = (comments: SyntaxNode[]) =>
  wordsOf(proseLines(comments).join(" ")).filter((word) => /\D/.test(word));

/** The comments before a file's first field or statement. */
export function headerOf(source: Source): string[] {
  const first = source.tree.all().find((node) => DECLARATIONS.includes(node.type) || node.type.endsWith("_statement"));
  const comments = source.comments.filter((comment) => comment.start < (first?.start ?? source.text.length));
  // The comment right above the first variable describes that variable.
  return proseLines(comments.filter((comment) => !first || comment.line !== first.line - 1));
}

export function namesAuthor(programs: Source[]): Finding {
  return inEachHeader(programs, "name its author", (header) => {
    const looksLikeName = (line: string) => /^(\p{Lu}[\p{L}.'-]+ ?){2,3}([,(-].*)?$/u.test(line);
    return header.some((line) => AUTHORSHIP.test(line) || looksLikeName(line))
      ? "pass"
      : header.length > 0
        ? "review"
        : "fail";
  });
}

export function statesPurpose(programs: Source[]): Finding {
  return inEachHeader(programs, "say what the program does", (header) => {
    const prose = header.filter((line) => !PAPERWORK.test(line) && !/\d{5,}/.test(line));
    const paperwork = /^(assignment|question|comp|part|number|summer|winter|fall|section|[a-z]|\d+)$/;
    const words = wordsOf(prose.join(" ")).filter((word) => !paperwork.test(word)).length;
    return words >= 5 ? "pass" : words >= 3 ? "review" : "fail";
  });
}

function inEachHeader(programs: Source[], must: string, verdictOn: (header: string[]) => Finding["verdict"]): Finding {
  return worstOf(
    programs.map((source) => {
      const header = headerOf(source);
      const verdict = verdictOn(header);
      const problem = `The comment at the top of ${source.path} does not ${verdict === "review" ? "seem to " : ""}${must}.`;
      return verdict === "pass"
        ? PASS
        : { verdict, evidence: { problem, printed: header.join("\n").slice(0, 500) || "(no comment)" } };
    }),
  );
}

export function describesVariables(sources: Source[]): Finding {
  const all = sources.flatMap((source) => variablesIn(source).map((node) => ({ node, source })));
  const bare = all.filter(({ node, source }) => !isDescribed(node, source));
  const described = all.length - bare.length;
  if (described >= all.length * 0.3) return PASS;
  const problem = `${described} of ${all.length} declarations have a comment.`;
  const evidence = { problem, source: lineOf(bare[0].source, bare[0].node.line) };
  return described <= Math.max(1, all.length * 0.15) ? fail(evidence) : review(evidence);
}

/** A loop's counter and the Scanner explain themselves. */
function variablesIn({ tree }: Source): SyntaxNode[] {
  return tree
    .all(...DECLARATIONS)
    .filter((node) => node.parent?.type !== "for_statement" && !/\bScanner\b/.test(node.text));
}

function isDescribed(declaration: SyntaxNode, source: Source): boolean {
  const siblings = declaration.parent?.children ?? [];
  let at = siblings.indexOf(declaration);
  const isProse = (node?: SyntaxNode) => node?.isComment === true && proseWords([node]).length > 0;
  if (isProse(siblings[at + 1]) && isTrailing(siblings[at + 1])) return true;
  // One comment may head a block of declarations.
  while (DECLARATIONS.includes(siblings[at - 1]?.type)) at--;
  if (isProse(siblings[at - 1]) && !isTrailing(siblings[at - 1])) return true;
  // Or a list at the top may explain them: "total - the price so far".
  const names = declaration.all("variable_declarator").map((node) => nameOf(node).replaceAll("$", "\\$"));
  const entry = new RegExp(`^(\\W*\\w+,)*\\W*(${names.join("|")})\\b(, \\w+)*\\s*([-:=(]|is\\b|holds|stores|\\s\\s)`);
  return proseLines(source.comments).some((line) => entry.test(line));
}

function isTrailing(comment: SyntaxNode): boolean {
  return comment.lead.trim() !== "";
}

export function describesSteps(programs: Source[][]): Finding {
  const counts = programs.map((sources) => sources.reduce((sum, source) => sum + stepComments(source), 0));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const least = Math.min(...counts);
  if (least > 0 && total >= 1.5 * programs.length) return PASS;
  const [source] = programs[counts.indexOf(least)];
  const problem = `${source.path} has ${least === 0 ? "no comment" : "only one comment"} on its steps.`;
  const evidence = { problem, source: lineOf(source, mainMethodOf(source)?.line ?? 1) };
  return total < programs.length ? fail(evidence) : review(evidence);
}

/** Comments on statements and on helper methods, and an outline of the steps at the top. */
function stepComments(source: Source): number {
  const onSteps = source.comments.filter((comment) => {
    const siblings = comment.parent?.children ?? [];
    const at = siblings.indexOf(comment);
    const subject = isTrailing(comment) ? siblings[at - 1] : siblings.slice(at).find((node) => !node.isComment);
    const words = proseWords([comment]).length;
    if (subject?.type === "method_declaration") return words >= 3 && nameOf(subject) !== "main";
    if (words < 2 || !comment.within("method_declaration", "constructor_declaration")) return false;
    // Above a declaration, only a sentence about an action describes a step.
    return (
      subject?.type !== "local_variable_declaration" || (!isTrailing(comment) && STEP.test(proseLines([comment])[0]))
    );
  });
  const header = headerOf(source);
  const hasOutline =
    header.some((line) => /\b(algorithm|steps|how it works|approach)\b/i.test(line)) ||
    header.filter((line) => /^(step )?\d[.):]/i.test(line)).length >= 2;
  return onSteps.length + (hasOutline && wordsOf(header.join(" ")).length >= 20 ? 2 : 0);
}

const STEP =
  /^(step|first|then|next|now|we|i|ask|read|get|find|split|cut|check|compute|calculate|convert|work|take|add|apply|extract|build|turn|look|pick|determine|separate|remove|break|go|loop|translate)/i;
