import type { Outcome, Step } from "../../java/job.ts";
import type { Value } from "../../java/jvm.ts";
import { lineOf } from "../../java/source.ts";
import { CASES, IS, requireShape } from "../definition.ts";
import { fail, PASS, review, withEvidence } from "../finding.ts";
import { type Cases, type Check, type Criterion, eachCase, type Question } from "../rubric.ts";
import { transcriptOf } from "../running/program.ts";
import { type Call, type ClassShape, classesLike, type StudentClass, studentClass } from "../running/student-class.ts";
import { whyUnfinished } from "../running/trouble.ts";
import { Respondent, type Responding } from "./respondent.ts";
import { isSameValue, showCall, showValue } from "./values.ts";

/** The arguments of the constructor, and then each call: `[[100], ["deposit", 50], ["getBalance"]]`. */
export type Scenario = readonly [constructorArgs: Value[], ...calls: Call[]];

type ClassAnswer = StudentClass & Responding<Scenario>;

export interface ClassQuestion extends ClassShape {
  id: string;
  criteria: Criterion<ClassAnswer>[];
  explore?(answer: StudentClass): Promise<void>;
}

/** A question that a class with methods answers. */
export function classQuestion(definition: ClassQuestion): Question<ClassAnswer> {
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
        classesLike(definition, workspace.sources).map(async ({ source, type }) => {
          const student = studentClass(await workspace.answerIn(source), type, workspace);
          const run = async (scenario: Scenario) => {
            const input = stepsShown(student.name, scenario).join("; ");
            return { ...transcriptOf(await student.run(scriptOf(scenario)), [], {}), input };
          };
          return { answer: { ...student, respondent: new Respondent(run, [], criteria) }, score: 1 };
        }),
      ),
    whenMissing({ sources }, leftOver) {
      // A syntax error can hide a class from the parser.
      const garbled = sources.find((source) => source.hasErrors && source.code.includes(`class ${name}`));
      if (garbled) return review({ problem: `${name} has a syntax error.`, source: lineOf(garbled, 1) });
      const unnamed = leftOver.filter(({ code }) => methods.some((method) => code.includes(method)));
      if (unnamed.length === 0) return fail(`There is no class ${name}.`);
      return review(`There is no class ${name}. Look at ${unnamed.map(({ path }) => path).join(", ")}.`);
    },
  };
}

function scriptOf([args, ...calls]: Scenario): Step[] {
  return [["new", null, args], ...calls.map(([name, ...rest]): Step => ["call", name, rest])];
}

function stepsShown(className: string, [args, ...calls]: Scenario): string[] {
  return [showCall(`new ${className}`, args), ...calls.map(([name, ...rest]) => showCall(name, rest))];
}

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
  return eachCase({
    ...check,
    observe: async (student: StudentClass, scenario) => ({
      name: student.name,
      outcome: await student.run(scriptOf(scenario)),
    }),
    judge: ({ name, outcome }, scenario) => compare(check, scenario, stepsShown(name, scenario), outcome),
  });
}

function compare({ reference, accept }: BehavesLike, scenario: Scenario, shown: string[], outcome: Outcome) {
  for (const [at, expected] of expectations(reference, scenario).entries()) {
    const evidence = { input: shown.slice(0, at + 1).join("; "), expected: describe(expected) };
    const hasFinished = at < outcome.turns.length - 1;
    if (expected instanceof Error && !hasFinished && outcome.ending === "crashed") return PASS;
    if (!hasFinished) return withEvidence(whyUnfinished(outcome), evidence);
    const { value } = outcome.turns[at];
    const isRight = (wanted: Value) => isSameValue(value, wanted) || accept?.(value, wanted, String(scenario[at][0]));
    if (expected instanceof Error || (expected !== undefined && !isRight(expected))) {
      return fail({ ...evidence, printed: value === undefined ? "(it returns nothing)" : showValue(value) });
    }
  }
  return PASS;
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
