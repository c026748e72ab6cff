// What a model's source tells about its output: which words it has ready, and so which it must have computed.
import { nameOf, type Source } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";

/** A text that the model may print: a literal, cut at each sentence's end and at each gap of a format. */
export interface Piece {
  text: string;
  /** Set if it is a value of its own, as a month's name in an array or a grade that a method returns is. */
  isTerm: boolean;
  /** The outermost decision within its loop or method that it stands in, and the branch of it. */
  branch?: { of: string; id: string };
}

export interface Literals {
  /** In the order of the source. */
  pieces: Piece[];
  /** What it compares its input with, in lower case: the keys of a menu, the signs of a calculator. */
  commands: Set<string>;
  /** The values of its named constants. */
  constants: number[];
  /** Every number that is written in it. */
  numbers: number[];
  /** Whether it may print 1,234 for one number. */
  groupsDigits: boolean;
  /** Whether it reads a word at a time. */
  readsWords: boolean;
  /** Whether a loop prints values with no wording. */
  printsBareRows: boolean;
  /** Whether it joins the items of a list into one text. */
  joinsLists: boolean;
  /** The signs that it may draw a bar or mask a letter with. */
  ink: string;
}

const GAP = /\n|%[-#+0,(<\d$.]*[a-zA-Z]|(?<=\p{L}{2}[.!?]) +(?=\p{L})|(?:,| -+) +(?=try|guess|please|enter)/iu;
const TESTS =
  /^(equals|equalsIgnoreCase|compareTo\w*|contains|indexOf|startsWith|endsWith|matches|split|useDelimiter)$/;
const ESCAPED: Record<string, string> = { n: "\n", r: "\n", t: "\t", s: " ", b: "", f: "" };
const DECISIONS = ["if_statement", "switch_expression", "ternary_expression", "array_initializer", "enum_body"];
const ROUNDS = /^((while|do|for|enhanced_for)_statement|(method|constructor|class)_declaration)$/;

export function literalsIn(sources: Source[]): Literals {
  const all = (...types: string[]) => sources.flatMap(({ tree }) => tree.all(...types));
  const code = sources.map((source) => source.code).join("\n");
  const texts = all("string_literal", "character_literal", "enum_constant");
  const printed = texts.filter((node) => !isTested(node));
  const numerals = all("decimal_integer_literal", "decimal_floating_point_literal");
  const isConstant = (node: SyntaxNode) =>
    /\bfinal\b/.test(node.within("field_declaration", "local_variable_declaration")?.children[0].text ?? "");
  const numberOf = ({ text }: SyntaxNode) => Number.parseFloat(text.replaceAll("_", ""));

  const pieces = new Map<string, Piece>();
  for (const piece of [...printed.flatMap(piecesOf), ...["true", "false"].map(truthValue)]) {
    const first = pieces.get(piece.text) ?? piece;
    // What several branches of one decision print says nothing of which was taken.
    const isShared = first.branch?.of === piece.branch?.of && first.branch?.id !== piece.branch?.id;
    pieces.set(piece.text, isShared && !first.isTerm ? { ...first, branch: undefined } : first);
  }
  return {
    pieces: [...pieces.values()],
    commands: new Set([...texts, ...numerals].filter(isTested).map((node) => textOf(node).toLowerCase())),
    constants: numerals.filter(isConstant).map(numberOf),
    numbers: numerals.map(numberOf),
    groupsDigits: /%[-+0(]*,|NumberFormat\.|#,#/.test(code),
    readsWords: /\.next\(\)/.test(code),
    printsBareRows: all("method_invocation").some(isBareRow),
    joinsLists: /String\.join\(|Arrays\.toString\(|joining\(/.test(code),
    ink: [..."*#_"].filter((sign) => printed.some((node) => textOf(node).trimEnd() === sign)).join(""),
  };
}

function isBareRow(call: SyntaxNode): boolean {
  const values = call.child("arguments");
  if (!/^(print|write)/.test(nameOf(call)) || !values?.all("identifier").length) return false;
  const isInLoop = call.within("while_statement", "do_statement", "for_statement", "enhanced_for_statement");
  return isInLoop !== undefined && values.all("string_literal").every((text) => piecesOf(text).length === 0);
}

const truthValue = (text: string): Piece => ({ text, isTerm: true, branch: { of: "boolean", id: text } });

function piecesOf(node: SyntaxNode): Piece[] {
  let holder = node.parent;
  while (holder?.type === "parenthesized_expression") holder = holder.parent;
  const isJoined = /binary_expression|argument_list/.test(holder?.type ?? "");
  const isStored = holder?.parent?.type === "object_creation_expression" && !/Exception/.test(holder.parent.text);
  const texts = textOf(node)
    .replaceAll("%%", "% ")
    .split(GAP)
    .map((text) => text.trim().replace(/\s+/g, " "))
    .filter(Boolean);
  const isTerm =
    (!isJoined || isStored) && texts.length === 1 && texts[0].split(" ").length <= 3 && !/[:?]$/.test(texts[0]);
  return texts.map((text) => ({ text, isTerm, branch: branchOf(node) }));
}

function branchOf(literal: SyntaxNode): Piece["branch"] {
  const idOf = ({ start, end, line }: SyntaxNode) => `${line}:${start}-${end}`;
  let [node, arm, decision]: (SyntaxNode | undefined)[] = [literal];
  for (; node?.parent && !ROUNDS.test(node.type); node = node.parent) {
    const isReturned = node.type === "return_statement";
    if (DECISIONS.includes(node.parent.type) || node.parent.type === "switch_block" || isReturned) arm ??= node;
    if (DECISIONS.includes(node.parent.type)) decision = node.parent;
  }
  // A method that returns from several places is one decision.
  if (literal.within("return_statement")) decision = node;
  return arm && decision && { of: idOf(decision), id: idOf(arm) };
}

/** A literal that input is only compared with is no wording, though computed text may well hold it. */
function isTested({ parent }: SyntaxNode): boolean {
  if (parent?.type === "switch_label") return true;
  if (parent?.type === "binary_expression") {
    const [left, right] = [parent.children[0], parent.children[parent.children.length - 1]];
    const operator = parent.text.slice(left.end - parent.start, right.start - parent.start);
    return (
      /[=!]=/.test(operator) ||
      (/[<>-]/.test(operator) && parent.children.some(({ type }) => type === "character_literal"))
    );
  }
  const call = parent?.type === "argument_list" ? parent.parent : parent;
  return call?.type === "method_invocation" && TESTS.test(nameOf(call));
}

function textOf(node: SyntaxNode): string {
  if (node.type === "enum_constant") return nameOf(node);
  const quotes = /^("""|["']|)/.exec(node.text)?.[0].length ?? 0;
  const unescaped = (_: string, code: string, sign: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[sign] ?? sign);
  return node.text.slice(quotes, node.text.length - quotes).replace(/\\(?:u([\da-f]{4})|(.))/gi, unescaped);
}
