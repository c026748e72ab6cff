import { lineOf } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";
import { fail, PASS, review } from "../finding.ts";
import type { Answer, Check } from "../rubric.ts";
import { usesOf } from "../syntax-checks.ts";

export interface Switch {
  /** What it switches on, as written. */
  subject: string;
  /** The values of its cases, without their quotes. */
  labels: string[];
  /** The strings in its arms. */
  strings: string[];
}

/** A check that some switch decides a certain thing. Where `decides` gives undefined, a person looks. */
export function switchOn(what: string, decides: (found: Switch) => boolean | undefined): Check<Answer> {
  return {
    label: `A switch decides ${what}`,
    hint: "Use a switch where you can, not nested ifs.",
    judge(answer: Answer) {
      const judged = usesOf("switch", answer).map((node) => ({ node, isIt: decides(described(node)) }));
      if (judged.some(({ isIt }) => isIt)) return PASS;
      const { node } = judged.find(({ isIt }) => isIt === undefined) ?? {};
      if (!node) return fail(`${answer.source.path} has no switch on ${what}.`);
      const file = answer.sources.find(({ tree }) => tree === node.within("program")) ?? answer.source;
      return review({ problem: `Does this switch decide ${what}?`, source: lineOf(file, node.line) });
    },
  };
}

function described(node: SyntaxNode): Switch {
  const own = node.all("switch_label").filter((label) => label.within("switch_expression") === node);
  return {
    subject: node.child("condition")?.text ?? "",
    labels: own.flatMap(({ children }) => children.map(({ text }) => text.replace(/['"]/g, ""))),
    strings: node.all("string_literal").map(({ text }) => text),
  };
}
