import type { Job, Outcome, Step } from "../../java/job.ts";
import type { Value } from "../../java/jvm.ts";
import { binaryName, enclosingType, nameOf, type Source } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";
import { isSlipOf } from "../reading/words.ts";
import type { Answer } from "../rubric.ts";
import type { Workspace } from "./workspace.ts";

/** A class is found by its name or, failing that, by its methods. */
export interface ClassShape {
  name: string;
  methods: string[];
}

export type Call = readonly [method: string, ...args: Value[]];

/** A student's class, which can be put through its paces. */
export interface StudentClass extends Answer {
  name: string;
  /** A signature is the result's type and the parameters, as in "int[] (int count)". */
  methods: { name: string; signature: string; parameters: number; isPrivate: boolean }[];
  fields: { name: string; type: string }[];
  /** Takes the steps in one run. Each finished step leaves a turn, with the value that it gave. */
  run(script: Step[], options?: Pick<Job, "isBrief" | "seed">): Promise<Outcome>;
}

export function classesLike({ name, methods }: ClassShape, sources: Source[]): { source: Source; type: SyntaxNode }[] {
  const all = sources.flatMap((source) => source.types.map((type) => ({ source, type })));
  const named = all.filter(({ type }) => nameOf(type).toLowerCase() === name.toLowerCase());
  if (named.length > 0) return named;
  return all.filter(({ type }) => {
    const has = membersOf(type, "method_declaration").map(nameOf);
    return methods.filter((method) => has.includes(method)).length > methods.length / 2;
  });
}

export function studentClass(answer: Answer, type: SyntaxNode, { runner }: Workspace): StudentClass {
  const { build, source } = answer;
  const fields = membersOf(type, "field_declaration").flatMap((field) =>
    field.children
      .filter((node) => node.type === "variable_declarator")
      .map((declarator) => ({
        name: nameOf(declarator),
        type: `${field.child("type")?.text}${declarator.child("dimensions")?.text ?? ""}`.replace(/\s/g, ""),
      })),
  );
  const methods = membersOf(type, "method_declaration").map((method) => ({
    name: nameOf(method),
    signature: `${method.child("type")?.text} ${method.child("parameters")?.text}`,
    parameters: method.child("parameters")?.children.filter(({ isComment }) => !isComment).length ?? 0,
    isPrivate: /\bprivate\b/.test(method.children.find((node) => node.type === "modifiers")?.text ?? ""),
  }));
  const run: StudentClass["run"] = (script, options) => {
    if (build.kind !== "built") throw new Error("A class that does not compile cannot be run.");
    return runner.run({ build, className: binaryName(source, type), script, ...options });
  };
  return { ...answer, name: nameOf(type), methods, fields, run };
}

/** Whether a name is the wanted one in other capitals, misspelt, or with more to it: getHisotry, flipCards. */
export function isNameFor(wanted: string, name: string): boolean {
  const [right, found] = [wanted, name].map((each) => each.toLowerCase().replaceAll("_", ""));
  return (
    found === right || isSlipOf(right, found) || (name.startsWith(wanted) && /^[A-Z_]/.test(name.slice(wanted.length)))
  );
}

/** The student's own name for a method, for a rubric that does not insist on the handout's. */
export function ownNameFor({ methods }: StudentClass, [wanted, ...args]: Call): string {
  const fitting = methods.filter(({ parameters }) => parameters === args.length);
  const exact = fitting.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  // A method that gives an array, such as shuffleIndex, is a helper.
  const alike = fitting.find(
    ({ name, signature, isPrivate }) => isNameFor(wanted, name) && !isPrivate && !signature.includes("["),
  );
  return (exact ?? alike)?.name ?? wanted;
}

function membersOf(type: SyntaxNode, kind: string): SyntaxNode[] {
  return type.all(kind).filter((member) => enclosingType(member) === type);
}
