// The small faults that `audit` plants in a model: the kinds that students make.
import { applyEdits, type Edit, type Source } from "../java/source.ts";
import type { SyntaxNode } from "../java/syntax.ts";

export interface Fault {
  source: Source;
  line: number;
  /** What was done, as in "`>=` became `>`". */
  change: string;
  /** The whole file with the fault in it. */
  text: string;
}

type Change = { change: string; edits: Edit[] };

const OTHER_OPERATOR: Record<string, string> = {
  "<": "<=",
  "<=": "<",
  ">": ">=",
  ">=": ">",
  "==": "!=",
  "!=": "==",
  "&&": "||",
  "||": "&&",
  "+": "-",
  "-": "+",
  "*": "/",
  "/": "*",
  "%": "/",
  "+=": "=",
  "-=": "+=",
  "*=": "+=",
  "/=": "*=",
};

export function faultsIn(source: Source): Fault[] {
  return source.tree.all().flatMap((node) =>
    [...otherOperator(node, source), ...dropped(node), ...swappedResults(node), ...otherForms(node)].map(
      ({ change, edits }) => {
        const line = source.text.slice(0, edits[0].start).split("\n").length;
        return { source, line, change, text: applyEdits(source.text, edits) };
      },
    ),
  );
}

function otherOperator(node: SyntaxNode, { code }: Source): Change[] {
  const [left, right] = [node.child("left"), node.child("right")];
  if (!left || !right || !["binary_expression", "assignment_expression"].includes(node.type)) return [];
  const between = code.slice(left.end, right.start);
  const operator = between.trim();
  const other = OTHER_OPERATOR[operator];
  if (!other || (operator === "+" && joinsText(node))) return [];
  const start = left.end + between.indexOf(operator);
  return [{ change: `${operator} became ${other}`, edits: [{ start, end: start + operator.length, text: other }] }];
}

function joinsText(node: SyntaxNode | undefined): boolean {
  if (node?.type !== "binary_expression") return node?.type === "string_literal";
  return joinsText(node.child("left")) || joinsText(node.child("right"));
}

function dropped(node: SyntaxNode): Change[] {
  if (!["expression_statement", "break_statement", "continue_statement", "throw_statement"].includes(node.type))
    return [];
  // The wording is free, so a banner or a prompt may go. Closing the keyboard shows in no output.
  if (isFixedText(node) || /^\w+\.(close|nextLine)\(\);$/.test(node.text)) return [];
  return [{ change: "the statement was dropped", edits: [replace(node, "{}")] }];
}

/** A print of literals alone, unless it is how a branch gives its result. */
function isFixedText(statement: SyntaxNode): boolean {
  const call = statement.children[0];
  if (call?.type !== "method_invocation" || !/^print/.test(call.child("name")?.text ?? "")) return false;
  const text = call.child("arguments");
  if (!text || text.all("identifier").length > 0) return false;
  const owner = statement.parent?.type === "block" ? statement.parent.parent : statement.parent;
  const isInBranch = ["if_statement", "switch_block_statement_group", "switch_rule", "catch_clause"].includes(
    owner?.type ?? "",
  );
  return !isInBranch || !/[^\s()"]/.test(text.text) || /[:?>] *"\)$/.test(text.text);
}

/** The two branches of an `if` or a `?:` change places, or two values that one statement prints. */
function swappedResults(node: SyntaxNode): Change[] {
  const [yes, no] = [node.child("consequence"), node.child("alternative")];
  if (yes && no && no.type !== "if_statement")
    return [{ change: "the two results changed places", edits: swap(yes, no) }];
  if (node.type !== "method_invocation" || !/^(print|format)/.test(node.child("name")?.text ?? "")) return [];
  const [one, other] = (node.child("arguments")?.children ?? []).flatMap(printedValues);
  if (!other || one.text === other.text) return [];
  return [{ change: `${one.text} and ${other.text} changed places`, edits: swap(one, other) }];
}

function printedValues(node: SyntaxNode): SyntaxNode[] {
  if (node.type === "binary_expression" && joinsText(node)) return node.children.flatMap(printedValues);
  return node.type.endsWith("_literal") || node.isComment ? [] : [node];
}

const OTHER_METHOD: Record<string, string> = {
  equalsIgnoreCase: "equals",
  max: "min",
  min: "max",
  ceil: "floor",
  floor: "ceil",
};

function otherForms(node: SyntaxNode): Change[] {
  const name = node.type === "method_invocation" ? node.child("name") : undefined;
  if (name && Object.hasOwn(OTHER_METHOD, name.text)) {
    return [
      { change: `${name.text} became ${OTHER_METHOD[name.text]}`, edits: [replace(name, OTHER_METHOD[name.text])] },
    ];
  }
  const value = node.child("value");
  if (node.type === "cast_expression" && value && node.child("type")?.text === "double") {
    return [{ change: "the cast to double was dropped", edits: [replace(node, value.text)] }];
  }
  if (node.type === "variable_declarator" && value && /^[01]$/.test(value.text) && node.parent?.field === "init") {
    const other = String(1 - Number(value.text));
    return [{ change: `the loop starts at ${other}`, edits: [replace(value, other)] }];
  }
  return [];
}

const replace = ({ start, end }: SyntaxNode, text: string): Edit => ({ start, end, text });
const swap = (one: SyntaxNode, other: SyntaxNode) => [replace(one, other.text), replace(other, one.text)];
