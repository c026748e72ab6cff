import { lineOf, type Source } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";
import { type Finding, fail, PASS } from "../finding.ts";
import { pathsOf, startsItsLine } from "./prose.ts";

const BLOCKS = ["block", "class_body", "constructor_body", "switch_block_statement_group"];
/** Tabs mixed with spaces line up at the width that the student's editor had. */
const TAB_WIDTHS = [4, 8, 2, 3];
const MOST_STATEMENTS_A_LINE = 3;

export function isIndented(sources: Source[]): Finding {
  const measured = sources.map((source) => {
    const attempts = (source.text.includes("\t") ? TAB_WIDTHS : [4]).map((width) => measure(source, width));
    return attempts.reduce((best, each) => (each.astray.length < best.astray.length ? each : best));
  });
  const total = measured.reduce((sum, each) => sum + each.total, 0);
  const astray = measured.flatMap((each) => each.astray);
  if (astray.length <= total * 0.15) return PASS;
  const files = pathsOf(astray.map(({ source }) => source));
  const finding = fail({
    problem: `${astray.length} of ${total} statements are out of line with their block, in ${files}.`,
    source: lineOf(astray[0].source, astray[0].line),
  });
  return astray.length >= total * 0.33 ? finding : { ...finding, share: 0.5 };
}

/** A statement is in line if it stands deeper than its block opens, and where most of the block's others do. */
function measure(source: Source, tabWidth: number) {
  const indents = source.text.split("\n").map((line) => widthOf(/^[ \t]*/.exec(line)?.[0] ?? "", tabWidth));
  const indentAt = (line: number) => indents[line - 1];
  const astray: { source: Source; line: number }[] = [];
  let total = 0;
  for (const block of source.tree.all(...BLOCKS)) {
    const statements = block.children.filter((node) => !node.isComment && node.type !== "switch_label");
    const starters = statements.filter((node) => startsItsLine(source, node));
    const usual = commonest(starters.map((node) => indentAt(node.line)));
    const isDeeper = usual > indentAt(openerOf(block).line);
    const crammed = statements.filter((node, at) => statements[at - MOST_STATEMENTS_A_LINE]?.line === node.line);
    const wrong = starters.filter((node) => !isDeeper || indentAt(node.line) !== usual);
    for (const { line } of [...wrong, ...crammed]) astray.push({ source, line });
    total += starters.length + crammed.length;
  }
  return { total, astray };
}

/** What a block's depth is measured from: its statement, which may begin some lines above its brace. */
function openerOf(block: SyntaxNode): SyntaxNode {
  const isOwnOpener = block.type === "switch_block_statement_group" || block.field === "alternative" || !block.field;
  return isOwnOpener ? block : (block.parent ?? block);
}

function widthOf(indent: string, tabWidth: number): number {
  return [...indent].reduce((width, blank) => (blank === "\t" ? width - (width % tabWidth) + tabWidth : width + 1), 0);
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] ?? 0;
}
