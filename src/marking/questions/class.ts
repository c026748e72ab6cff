import type { Job, Outcome, Step } from "../../java/job.ts";
import type { Value } from "../../java/jvm.ts";
import { binaryName, enclosingType, lineOf, nameOf, type Source } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";
import { type Cases, eachCase } from "../cases.ts";
import { CASES, IS, requireShape } from "../definition.ts";
import { fail, PASS, review, whyUnfinished, withEvidence } from "../finding.ts";
import type { Answer, Check, Criterion, Question } from "../rubric.ts";
import type { Workspace } from "../workspace.ts";
import { isSameValue, showCall, showValue } from "./values.ts";

/** A class is found by its name or, failing that, by its methods. */
export interface ClassShape {
  name: string;
  methods: string[];
}

/** A student's class, which can be put through its paces. */
export interface StudentClass extends Answer {
  name: string;
  methods: SyntaxNode[];
  fields: { name: string; type: string; hasValue: boolean }[];
  /** Takes the steps in one run. Each finished step leaves a turn, with the value that it gave. */
  run(script: Step[], options?: Pick<Job, "isBrief" | "seed">): Promise<Outcome>;
}

export interface ClassQuestion extends ClassShape {
  id: string;
  criteria: Criterion<StudentClass>[];
  explore?(answer: StudentClass): Promise<void>;
}

/** A question that a class with methods answers. */
export function classQuestion(definition: ClassQuestion): Question<StudentClass> {
  requireShape("classQuestion", definition, {
    id: IS.name,
    name: IS.name,
    methods: IS.names,
    criteria: IS.criteria,
    "explore?": IS.function,
  });
  const { id, name, methods, criteria, explore } = definition;
  return {
    id,
    title: name,
    clues: [name, ...methods].map((word) => new RegExp(`\\b${word}\\s*[({]`, "i")),
    criteria,
    explore,
    seemsAnswered: (sources) => classesLike(definition, sources).length > 0,
    find: (workspace) =>
      Promise.all(
        classesLike(definition, workspace.sources).map(async ({ source, type }) => ({
          answer: studentClass(await workspace.answerIn(source), type, workspace),
          score: 1,
        })),
      ),
    whenMissing({ sources }) {
      // A syntax error can hide a class from the parser.
      const garbled = sources.find((source) => source.hasErrors && source.code.includes(`class ${name}`));
      if (garbled) return review({ problem: `${name} has a syntax error.`, source: lineOf(garbled, 1) });
      return fail(`There is no class ${name}.`);
    },
  };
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
        hasValue: declarator.child("value") !== undefined,
      })),
  );
  const run: StudentClass["run"] = (script, options) => {
    if (build.kind !== "built") throw new Error("A class that does not compile cannot be run.");
    return runner.run({ build, className: binaryName(source, type), script, ...options });
  };
  return { ...answer, name: nameOf(type), methods: membersOf(type, "method_declaration"), fields, run };
}

function membersOf(type: SyntaxNode, kind: string): SyntaxNode[] {
  return type.all(kind).filter((member) => enclosingType(member) === type);
}

/** The arguments of the constructor, and then each call: `[[100], ["deposit", 50], ["getBalance"]]`. */
export type Scenario = readonly [constructorArgs: Value[], ...calls: (readonly [method: string, ...args: Value[]])[]];

export interface BehavesLike extends Cases<Scenario> {
  /** A class with the same methods. Where it returns a value, so must the student's; where it throws, so must theirs. */
  reference: new (
    ...args: never[]
  ) => object;
  /** Whether a result that differs from the reference's is right too, as a `toString` in other words may be. */
  accept?(result: Value | undefined, expected: Value, method: string): boolean;
}

/** A check that takes the student's class and a reference class through the same calls. */
export function behavesLike(check: BehavesLike): Check<StudentClass> {
  requireShape("behavesLike", check, {
    ...CASES,
    inputs: IS.scenarios,
    reference: IS.function,
    "accept?": IS.function,
  });
  return eachCase(check, async (student: StudentClass, [args, ...calls]) => {
    const script: Step[] = [["new", null, args], ...calls.map(([name, ...rest]): Step => ["call", name, rest])];
    const shown = [showCall(`new ${student.name}`, args), ...calls.map(([name, ...rest]) => showCall(name, rest))];
    const outcome = await student.run(script);

    for (const [at, expected] of expectations(check.reference, [args, ...calls]).entries()) {
      const evidence = { input: shown.slice(0, at + 1).join("; "), expected: describe(expected) };
      const hasFinished = at < outcome.turns.length - 1;
      if (expected instanceof Error && !hasFinished && outcome.ending === "crashed") return PASS;
      if (!hasFinished) return withEvidence(whyUnfinished(outcome), evidence);
      const { value } = outcome.turns[at];
      const isRight = (wanted: Value) => isSameValue(value, wanted) || check.accept?.(value, wanted, calls[at - 1][0]);
      if (expected instanceof Error || (expected !== undefined && !isRight(expected))) {
        return fail({ ...evidence, printed: value === undefined ? "(it returns nothing)" : showValue(value) });
      }
    }
    return PASS;
  });
}

type Expectation = Value | undefined | Error;

function expectations(reference: BehavesLike["reference"], [args, ...calls]: Scenario): Expectation[] {
  const unknown = calls.find(([name]) => typeof reference.prototype[name] !== "function");
  if (unknown) throw new Error(`reference: the class ${reference.name} has no method "${unknown[0]}"`);
  const expected: Expectation[] = [];
  try {
    const object = Reflect.construct(reference, structuredClone(args));
    expected.push(undefined);
    for (const [name, ...rest] of calls) expected.push(structuredClone(object[name](...structuredClone(rest))));
  } catch (error) {
    // These are slips in the reference, not exceptions that it means to throw.
    if (error instanceof ReferenceError || error instanceof TypeError) throw error;
    expected.push(error instanceof Error ? error : new Error(String(error)));
  }
  return expected;
}

function describe(expected: Expectation): string {
  if (expected instanceof Error) return "an exception";
  return expected === undefined ? "the call returns" : showValue(expected);
}
