import { Builds } from "../../java/builds.ts";
import type { Value } from "../../java/jvm.ts";
import { enclosingType, lineOf, nameOf, type Source } from "../../java/source.ts";
import { type Cases, eachCase } from "../cases.ts";
import { CASES, IS, requireShape } from "../definition.ts";
import { fail, PASS, review, whyUnfinished, withEvidence } from "../finding.ts";
import { respelt } from "../reading/spelling.ts";
import type { Answer, Check, Criterion, Question } from "../rubric.ts";
import type { Workspace } from "../workspace.ts";
import { type StudentClass, studentClass } from "./class.ts";
import { commentedMethods, commentsOnly } from "./commented-methods.ts";
import { isSameValue, showCall, showValue } from "./values.ts";

export interface StudentMethod extends StudentClass {
  /** As the student spelt it. */
  methodName: string;
  /** Set where even right results leave something for a person to decide. */
  caveat?: string;
}

export interface MethodQuestion {
  id: string;
  name: string;
  /** Set if the handout asks for the method inside a comment. */
  inComment?: boolean;
  criteria: Criterion<StudentMethod>[];
}

/** A question that one method answers, in whichever class it stands. */
export function methodQuestion(definition: MethodQuestion): Question<StudentMethod> {
  requireShape("methodQuestion", definition, {
    id: IS.name,
    name: IS.name,
    "inComment?": IS.flag,
    criteria: IS.criteria,
  });
  const { id, name, inComment, criteria } = definition;
  const isIt = (found: string) => found.toLowerCase() === name.toLowerCase();
  // Nothing calls a method in a comment, so a slip in its name goes unseen.
  const isLikeIt = (found: string) => isIt(respelt(found, name)) || isIt(found);
  return {
    id,
    title: name,
    clues: [new RegExp(`\\b${name}\\b`, "i")],
    criteria,
    seemsAnswered: (sources) => sources.some(({ text }) => new RegExp(`\\b${name}\\s*\\(`, "i").test(text)),
    async find(workspace) {
      const commented = inComment ? await methodsInComments(workspace, isLikeIt) : [];
      const caveat = inComment
        ? "It is right, but stands in the code and not in a comment as the handout asks."
        : undefined;
      const found = commented.length > 0 ? commented : await methodsInCode(workspace, isIt, caveat);
      return found.map((answer) => ({ answer, score: 1 }));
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

/** Taken out once for all the questions, so that they compile together. */
const takenOut = new WeakMap<Workspace, ReturnType<typeof takeOut>>();

async function takeOut({ sources, compiler }: Workspace) {
  const found = await Promise.all(sources.map((source, at) => commentedMethods(source, `Commented${at}_`)));
  const methods: { name: string; source: Source }[] = found.flat();
  return {
    methods,
    builds: new Builds(
      compiler,
      methods.map((method) => method.source),
    ),
  };
}

async function methodsInComments(workspace: Workspace, isIt: (name: string) => boolean) {
  const taking = takenOut.get(workspace) ?? takeOut(workspace);
  takenOut.set(workspace, taking);
  const { methods, builds } = await taking;
  const found: StudentMethod[] = [];
  // The last attempt first: among equals, that is the one to report on.
  for (const { name, source } of methods.filter((method) => isIt(method.name)).reverse()) {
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
  return eachCase(check, async (method: StudentMethod, args) => {
    const expected = check.reference(...structuredClone(args));
    const outcome = await method.run([["call", method.methodName, args]]);
    const evidence = { input: showCall(method.methodName, args), expected: showValue(expected) };
    if (outcome.turns.length < 2) return withEvidence(whyUnfinished(outcome), evidence);
    const { value } = outcome.turns[0];
    if (!(check.accept?.(value, ...args) ?? isSameValue(value, expected)))
      return fail({ ...evidence, printed: showValue(value) });
    return method.caveat ? review(method.caveat) : PASS;
  });
}
