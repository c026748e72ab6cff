import type { Value } from "../../java/jvm.ts";
import { enclosingType, lineOf, nameOf } from "../../java/source.ts";
import { CASES, IS, requireShape } from "../definition.ts";
import { fail, PASS, review, withEvidence } from "../finding.ts";
import { type Answer, type Cases, type Check, type Criterion, eachCase, type Question } from "../rubric.ts";
import { commentsOnly } from "../running/commented-methods.ts";
import { transcriptOf } from "../running/program.ts";
import { isNameFor, type StudentClass, studentClass } from "../running/student-class.ts";
import { whyUnfinished } from "../running/trouble.ts";
import type { Workspace } from "../running/workspace.ts";
import { Respondent, type Responding } from "./respondent.ts";
import { isSameValue, showCall, showValue } from "./values.ts";

export interface StudentMethod extends StudentClass {
  /** As the student spelt it. */
  methodName: string;
  /** Set where even right results leave something for a person to decide. */
  caveat?: string;
}

type MethodAnswer = StudentMethod & Responding<Value[]>;

export interface MethodQuestion {
  id: string;
  name: string;
  /** Set if the handout asks for the method inside a comment. */
  inComment?: boolean;
  criteria: Criterion<MethodAnswer>[];
  explore?(answer: StudentMethod): Promise<void>;
}

/** A question that one method answers, in whichever class it stands. */
export function methodQuestion(definition: MethodQuestion): Question<MethodAnswer> {
  requireShape("methodQuestion", definition, {
    id: IS.name,
    name: IS.name,
    "inComment?": IS.flag,
    criteria: IS.criteria,
    "explore?": IS.function,
  });
  const { id, name, inComment, criteria, explore } = definition;
  const isIt = (found: string) => found.toLowerCase() === name.toLowerCase();
  // Nothing calls a method in a comment, so a slip in its name goes unseen.
  const isLikeIt = (found: string) => isNameFor(name, found);
  return {
    id,
    title: name,
    clues: [new RegExp(`\\b${name}\\b`, "i")],
    criteria,
    explore,
    seemsAnswered: (sources) => sources.some(({ text }) => new RegExp(`\\b${name}\\s*\\(`, "i").test(text)),
    async find(workspace) {
      const commented = inComment ? await methodsInComments(workspace, isLikeIt) : [];
      const caveat = inComment
        ? "It is right, but stands in the code and not in a comment as the handout asks."
        : undefined;
      const found = commented.length > 0 ? commented : await methodsInCode(workspace, isIt, caveat);
      return found.map((method) => {
        const run = async (args: Value[]) => {
          const transcript = transcriptOf(await method.run([["call", method.methodName, args]]), [], {});
          return { ...transcript, input: showCall(method.methodName, args), given: args.flat().map(String) };
        };
        // A helper may have a longer name, such as sum13From.
        return {
          answer: { ...method, respondent: new Respondent(run, [], criteria) },
          score: isIt(method.methodName) ? 1 : 0.5,
        };
      });
    },
    whenMissing({ sources }) {
      const missing = fail(`There is no method ${name}${inComment ? " in any comment" : ""}.`);
      for (const source of sources) {
        // Its name, and then statements before any other signature: an answer in a form that was not understood.
        const text = inComment ? commentsOnly(source) : source.code;
        const at = text.search(new RegExp(`\\b${name}\\b(?:(?!\\bpublic\\b)[^]){0,2000}?\\breturn\\b[^\\n]*;`, "i"));
        const line = text.slice(0, at).split("\n").length;
        if (at >= 0)
          return review({ problem: `There is code for ${name}, but no whole method.`, source: lineOf(source, line) });
      }
      return missing;
    },
  };
}

async function methodsInCode(workspace: Workspace, isIt: (name: string) => boolean, caveat?: string) {
  const found: StudentMethod[] = [];
  for (const source of workspace.sources) {
    const method = source.tree.all("method_declaration").find((each) => isIt(nameOf(each)));
    const type = method && enclosingType(method);
    if (!type) continue;
    found.push({
      ...studentClass(await workspace.answerIn(source), type, workspace),
      methodName: nameOf(method),
      caveat,
    });
  }
  return found;
}

/** A formatter has run the lines together, so that a // remark swallows the code after it. */
const REFLOWED = /\{ +\w[^\n]*\/\/[^\n]*[(;{]|;[^\n/]+;[^\n/]*\/\/[^\n]*[(;{]/;

async function methodsInComments(workspace: Workspace, isIt: (name: string) => boolean) {
  const { methods, builds } = await workspace.commentedMethods();
  const found: StudentMethod[] = [];
  // The last attempt first: among equals, that is the one to report on.
  for (const { name, source } of methods.filter((method) => isIt(method.name)).toReversed()) {
    const build = await builds.of(source);
    if (build.kind === "compile-error" && REFLOWED.test(source.text)) build.isDoubtful = true;
    const answer: Answer = { source, sources: [], build, notes: new Set() };
    found.push({ ...studentClass(answer, source.types[0] ?? source.tree, workspace), methodName: name });
  }
  return found;
}

export interface Returns<Args extends Value[]> extends Cases<Args> {
  reference(...args: Args): Value;
  /** Where more than one result is right: whether this is one of them. */
  accept?(result: Value | undefined, ...args: Args): boolean;
}

/** A check that calls the method with each list of arguments and compares what it returns. */
export function returns<Args extends Value[]>(check: Returns<Args>): Check<StudentMethod> {
  requireShape("returns", check, {
    ...CASES,
    inputs: IS.argumentLists,
    reference: IS.function,
    "accept?": IS.function,
  });
  return eachCase({
    ...check,
    observe: async (method: StudentMethod, args) => {
      const { methodName, caveat } = method;
      return { methodName, caveat, outcome: await method.run([["call", methodName, args]]) };
    },
    judge({ methodName, caveat, outcome }, args) {
      const expected = check.reference(...copyOf(args));
      const { value } = outcome.turns[0];
      const isRight = outcome.turns.length > 1 && (check.accept?.(value, ...args) ?? isSameValue(value, expected));
      if (isRight) return caveat ? review(caveat) : PASS;
      const evidence = { input: showCall(methodName, args), expected: showValue(expected) };
      return outcome.turns.length > 1
        ? fail({ ...evidence, printed: showValue(value) })
        : withEvidence(whyUnfinished(outcome), evidence);
    },
  });
}

/** A reference may change its arguments, as the Java method does. */
function copyOf<Given extends Value>(value: Given): Given {
  return Array.isArray(value) ? (value.map(copyOf) as Value as Given) : value;
}
