// The key's criteria as the engine's. A case is known by its index in its question.
import { type Finding, review, withEvidence, worstOf } from "../marking/finding.ts";
import type { Fact, OwnFact } from "../marking/judging/facts.ts";
import { answers } from "../marking/questions/console-checks.ts";
import type { FactCheck, Hearing, Responding } from "../marking/questions/respondent.ts";
import type { Answer, Check, Criterion } from "../marking/rubric.ts";
import { uses } from "../marking/syntax-checks.ts";
import { evidenceOf } from "../marking/transcript.ts";
import { dataOf, textOf } from "./cases.ts";
import { judgeExactly } from "./exact.ts";
import { judgeFile, judgeLabels, judgeOrder } from "./items.ts";
import {
  type Conveyed,
  type Expected,
  isRequired,
  type Key,
  type KeyCase,
  type KeyCriterion,
  type KeyQuestion,
} from "./key.ts";
import { judgeVerdicts, judgeWords } from "./series.ts";

export type Subject = Answer & Responding<number>;

export function criteriaOf(question: KeyQuestion, data: Key["data"]): Criterion<Subject>[] {
  return question.criteria.map((criterion) => {
    const { id, title, points, hint, hidden, manual, expects, isWithheld } = criterion;
    const checks: Check<Subject>[] = criterion.uses.map((construct) =>
      uses(construct, expects.length > 0 ? undefined : hint),
    );
    if (expects.length > 0) checks.unshift(casesCheck(criterion, question, data));
    if (isWithheld)
      checks.push(leftToOthers("It is right on the hidden cases", "These are run when the work is marked."));
    else if (checks.length === 0) checks.push(leftToOthers(title, hint ?? "A person marks this."));
    return { id, title, points, checks, hidden, manual: manual || isWithheld, readsSource: expects.length === 0 };
  });
}

function leftToOthers(label: string, why: string): Check<Subject> {
  return { label, judge: () => review(why) };
}

function casesCheck({ expects, hint, needs }: KeyCriterion, { cases }: KeyQuestion, data: Key["data"]): Check<Subject> {
  const byCase = new Map(expects.map((each) => [each.case, each]));
  const expectedOf = (index: number) => byCase.get(index) as Expected;
  const isExact = expects.some(({ lines }) => lines);
  const check = answers<number>({
    label: isExact ? "Its output is exactly the handout's" : "It gives the right answers",
    hint,
    needs,
    inputs: [...byCase.keys()],
    expect: (index) => (isExact ? [] : engineFacts(expectedOf(index).facts, cases[index], data)),
  }) as FactCheck<number>;

  const judge = (hearing: Hearing, index: number): Finding => {
    const { lines, facts } = expectedOf(index);
    const { transcript } = hearing;
    const ofFiles = facts.flatMap((fact) =>
      fact.kind === "order" && fact.file ? judgeFile(fact, transcript.files) : [],
    );
    const ofScreen = lines
      ? judgeExactly(lines, transcript)
      : hearing.judge(check as never, check.factsFor(index).filter(isJudged));
    const finding = worstOf([
      ...ofFiles.map((each) =>
        withEvidence(each.verdict === "fail" ? (transcript.trouble ?? each) : each, evidenceOf(transcript)),
      ),
      ofScreen,
    ]);
    // A crash after a right answer costs nothing, but silence is no answer if the program never got that far.
    const isSpoilt = cases[index].run || !transcript.hasReadAll || !(lines || facts.some(isRequired));
    if (finding.verdict === "fail" || !transcript.trouble || !isSpoilt) return finding;
    return withEvidence(transcript.trouble, evidenceOf(transcript));
  };
  return { ...check, judge } as Check<Subject>;
}

export const isJudged = (fact: Fact) => !(fact as Conveyed).isUnjudged;

/** The facts about the reply, in the engine's terms. */
export function engineFacts(facts: Conveyed[], given: KeyCase, data: Key["data"]): Fact[] {
  return facts.flatMap((fact): Fact[] => {
    const { called, expected, turn } = fact;
    const own = (holdsIn: OwnFact["holdsIn"]) => [{ called, expected, turn, holdsIn }];
    if (fact.kind === "words")
      return own((reply) => judgeWords(fact, reply, `${textOf(given)}\n${dataOf(given, data)}`, textsIn(facts)));
    if (fact.kind === "verdicts") return own((reply) => judgeVerdicts(fact, reply));
    if (fact.kind === "labels") return own((reply) => judgeLabels(fact, reply));
    if (fact.kind === "order") return fact.file ? [] : own((reply) => judgeOrder(fact, reply));
    return [fact];
  });
}

function textsIn(facts: Conveyed[]): string[] {
  return facts.flatMap((fact) => (fact.kind === "text" ? fact.ways : fact.kind === "aside" ? (fact.texts ?? []) : []));
}

/** What finds a program: the engine's own kinds of fact, also where the wording is fixed. */
export function likenessCriteria({ criteria }: KeyQuestion): Criterion<Subject>[] {
  const plain = (fact: Conveyed): Fact[] => {
    if (fact.kind === "labels") return [];
    if (fact.kind === "order")
      return fact.items.map((item) =>
        typeof item === "string"
          ? { kind: "text", ways: [item], expected: item }
          : { kind: "number", ...item, expected: `${item.value}` },
      );
    if (fact.kind === "verdicts")
      return [{ kind: "choice", chosen: fact.items[0], options: fact.options, expected: fact.expected }];
    return fact.kind === "words"
      ? fact.items.map((item) => ({ kind: "text", ways: [item], expected: item }))
      : isRequired(fact)
        ? [fact]
        : [];
  };
  return criteria.flatMap(({ id, title, points, expects }) => {
    const expect = (index: number) => expects.find((each) => each.case === index)?.facts.flatMap(plain) ?? [];
    return expects.length > 0
      ? { id, title, points, checks: [answers({ label: title, inputs: expects.map((each) => each.case), expect })] }
      : [];
  });
}
