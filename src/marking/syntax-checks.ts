import { lineOf, nameOf, type Source } from "../java/source.ts";
import type { SyntaxNode } from "../java/syntax.ts";
import { type Finding, fail, PASS, review } from "./finding.ts";
import type { Answer, Check } from "./rubric.ts";
import { recursiveCalls } from "./style/recursion.ts";

type Files = Pick<Answer, "source" | "sources">;
type Finder = (trees: SyntaxNode[]) => SyntaxNode[];

interface Search {
  /** As it stands in "It uses …". */
  name: string;
  plain: Finder;
  /** Places where only a person can say whether they count. */
  doubtful?: Finder;
}

const ofType =
  (...types: string[]): Finder =>
  (trees) =>
    trees.flatMap((tree) => tree.all(...types));

const FOR = ["for_statement", "enhanced_for_statement"];
const WHILE = ["while_statement", "do_statement"];

const CONSTRUCTS = {
  if: { name: "an if", plain: ofType("if_statement") },
  switch: { name: "a switch", plain: (trees) => ofType("switch_expression")(trees).filter(doesSomething) },
  loop: { name: "a loop", plain: ofType(...FOR, ...WHILE) },
  for: { name: "a for", plain: ofType(...FOR) },
  while: { name: "a while", plain: ofType(...WHILE) },
  array: {
    name: "an array",
    plain: arrays,
    doubtful: (trees) => ofType("method_invocation")(trees).filter(givesArray),
  },
  try: { name: "a try", plain: ofType("try_statement", "try_with_resources_statement") },
  recursion: {
    name: "recursion",
    plain: (trees) => recursiveCalls(trees, "certain"),
    doubtful: (trees) => recursiveCalls(trees, "possible"),
  },
  extends: { name: "extends", plain: ofType("superclass", "extends_interfaces") },
  implements: { name: "implements", plain: ofType("super_interfaces") },
} satisfies Record<string, Search>;

export type Construct = keyof typeof CONSTRUCTS;

/** Where an answer uses a construct, by its parse tree: a word in a comment or a string is none. */
export function usesOf(construct: Construct, answer: Files): SyntaxNode[] {
  return CONSTRUCTS[construct].plain(filesOf(answer).map(({ tree }) => tree));
}

/** A check that the answer uses a construct. Its criterion should have `readsSource` set. */
export function uses(construct: Construct, hint?: string): Check<Answer> {
  if (!Object.hasOwn(CONSTRUCTS, construct)) {
    throw new Error(`uses: "${construct}" is none of ${Object.keys(CONSTRUCTS).join(", ")}`);
  }
  return { label: `It uses ${CONSTRUCTS[construct].name}`, hint, judge: (answer) => judgeUse(construct, answer) };
}

export function judgeUse(construct: Construct, answer: Files): Finding {
  if (usesOf(construct, answer).length > 0) return PASS;
  const { name, doubtful }: Search = CONSTRUCTS[construct];
  const files = filesOf(answer);
  const [doubt] = doubtful?.(files.map(({ tree }) => tree)) ?? [];
  const home = doubt && files.find(({ tree }) => tree === doubt.within("program"));
  if (home) return review({ problem: `Does this count as using ${name}?`, source: lineOf(home, doubt.line) });
  const paths = files.map(({ path }) => path).join(", ");
  return fail(`${paths} ${files.length > 1 ? "have" : "has"} no ${name.replace(/^an? /, "")}.`);
}

function filesOf({ source, sources }: Files): Source[] {
  return [...new Set([source, ...sources])];
}

function doesSomething(aSwitch: SyntaxNode): boolean {
  const inside = aSwitch.child("body")?.all() ?? [];
  return inside.some(({ type }) => type.endsWith("_statement") && type !== "break_statement");
}

/** Arrays that are declared, made, kept in a variable or indexed. Every `main` has one, which shows nothing. */
function arrays(trees: SyntaxNode[]): SyntaxNode[] {
  const mains = ofType("method_declaration")(trees).filter((method) => nameOf(method) === "main");
  const ofMain = new Set(mains.flatMap((main) => main.child("parameters")?.all() ?? []));
  const namesOfMain = new Set([...ofMain].filter(({ field }) => field === "name").map(({ text }) => text));
  const declared = ofType("dimensions", "spread_parameter", "array_creation_expression")(trees);
  const kept = ofType("variable_declarator")(trees).filter((variable) => givesArray(variable.child("value")));
  const indexed = ofType("array_access")(trees).filter((access) => !namesOfMain.has(access.child("array")?.text ?? ""));
  return [...declared.filter((node) => !ofMain.has(node)), ...kept, ...indexed];
}

function givesArray(node: SyntaxNode | undefined): boolean {
  return node?.type === "method_invocation" && ["split", "toCharArray", "getBytes", "toArray"].includes(nameOf(node));
}
