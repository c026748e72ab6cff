// The key's criteria as the engine's. A case is known by its index in its question.
import { type Finding, review, withEvidence } from "../marking/finding.ts";
import type { Fact } from "../marking/judging/facts.ts";
import { answers } from "../marking/questions/console-checks.ts";
import type { FactCheck, Hearing, Responding } from "../marking/questions/respondent.ts";
import type { Answer, Check, Criterion } from "../marking/rubric.ts";
import { uses } from "../marking/syntax-checks.ts";
import { evidenceOf } from "../marking/transcript.ts";
import { dataOf, textOf } from "./cases.ts";
import { judgeExactly } from "./exact.ts";
import { type Conveyed, type Expected, isRequired, type Key, type KeyCriterion, type KeyQuestion } from "./key.ts";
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
    hint, needs, inputs: [...byCase.keys()],
    expect: (index) =>
      isExact
        ? []
        : expectedOf(index).facts.map((fact) =>
            asFact(fact, () => `${textOf(cases[index])}\n${dataOf(cases[index], data)}`),
          ),
  }) as FactCheck<number>;

  const judge = (hearing: Hearing, index: number): Finding => {
    const { lines, facts } = expectedOf(index);
    const { transcript } = hearing;
    const finding = lines ? judgeExactly(lines, transcript) : check.judge(hearing, index);
    // A crash after a right answer costs nothing, but silence is no answer if the program never got that far.
    const isSpoilt = cases[index].run || !transcript.hasReadAll || !(lines || facts.some(isRequired));
    if (finding.verdict === "fail" || !transcript.trouble || !isSpoilt) return finding;
    return withEvidence(transcript.trouble, evidenceOf(transcript));
  };
  return { ...check, judge } as Check<Subject>;
}

function asFact(fact: Conveyed, given: () => string): Fact {
  const { called, expected, turn } = fact;
  if (fact.kind === "words") return { called, expected, turn, holdsIn: (reply) => judgeWords(fact, reply, given()) };
  return fact.kind === "verdicts" ? { called, expected, turn, holdsIn: (reply) => judgeVerdicts(fact, reply) } : fact;
}

/** What finds a program: the engine's own kinds of fact, also where the wording is fixed. */
export function likenessCriteria({ criteria }: KeyQuestion): Criterion<Subject>[] {
  const plain = (fact: Conveyed): Fact[] => {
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
