// What `audit` prints.
import { lineOf } from "../java/source.ts";
import { count, excerpt } from "../text.ts";
import type { Trial } from "./audit.ts";
import { describe } from "./cases.ts";
import { type Conveyed, type Expected, isRequired, type Key, type KeyCriterion, type KeyQuestion } from "./key.ts";

const LONGEST_SHOWN = 200;
const oneLine = (text: string) => excerpt(text.replaceAll("\n", " ⏎ "), LONGEST_SHOWN);

/** What each criterion looks for in each of its cases. */
export function expectationsAsText({ title, questions }: Key): string[] {
  return questions.flatMap((question) => [
    questions.length > 1 ? `${title}: ${question.title}` : title,
    ...question.criteria.flatMap((criterion) => ["", ...criterionAsText(criterion, question)]),
    ...wordsAsText(question),
    "",
  ]);
}

function criterionAsText(
  { id, points, hidden, manual, uses, expects }: KeyCriterion,
  { cases }: KeyQuestion,
): string[] {
  const traits = [count(points, "point"), ...(hidden ? ["hidden"] : []), ...(manual ? ["a person decides"] : [])];
  return [
    `${id} (${traits.join(", ")})`,
    ...(uses.length > 0 ? [`  uses ${uses.join(", ")}`] : []),
    ...expects.flatMap((each) => [
      `  ${oneLine(describe(cases[each.case])) || "(no input)"}`,
      ...soughtIn(each, !!cases[each.case].run).map((line) => `      ${line}`),
    ]),
  ];
}

function soughtIn({ facts, lines }: Expected, isStatements: boolean): string[] {
  if (lines) return [`exactly: ${oneLine(lines.map((line) => line ?? "(any line)").join("\n"))}`];
  const when = ({ turn }: Conveyed) =>
    turn === undefined ? "" : turn === 0 ? "at the start: " : `after ${isStatements ? "statement" : "line"} ${turn}: `;
  const sought = facts.filter(isRequired).map((fact) => when(fact) + oneLine(fact.expected));
  return sought.length > 0
    ? [...new Set(sought)]
    : ["nothing, but that it runs and gives none of the other cases' answers"];
}

/** The words by which each choice is known. Any others go to a person. */
function wordsAsText({ criteria }: KeyQuestion): string[] {
  const facts = criteria.flatMap(({ expects }) =>
    expects.flatMap((each) => (each.lines ? [] : each.facts.filter(isRequired))),
  );
  const known = new Map<string, string>();
  for (const fact of facts) {
    const sentence = fact.expected.replace(/-?\b\d+(\.\d+)?\b/g, "#");
    if (fact.kind === "choice")
      known.set(`${fact.called} ${fact.chosen}`, `"${oneLine(fact.chosen)}": ${fact.options[fact.chosen].join(", ")}`);
    if (fact.kind === "verdicts")
      for (const [name, words] of Object.entries(fact.options))
        known.set(name, `"${oneLine(name)}": ${words.join(", ")}`);
    if (fact.kind !== "whether") continue;
    const [own, denied] = fact.isSo ? [fact.words, fact.opposites] : [fact.opposites, fact.words];
    known.set(
      `${fact.called} ${fact.isSo} ${fact.called === "refusal" ? sentence : ""}`,
      `${oneLine(sentence)}: ${[...own, ...(fact.isSo ? [] : fact.objections ? ["the usual words of an error"] : denied.map((word) => `not ${word}`))].join(", ")}`,
    );
  }
  if (known.size === 0) return [];
  return [
    "",
    'Sentences are known by these words. Add the ways that students will say them under "words":',
    ...[...new Set(known.values())].map((line) => `  ${line}`),
  ];
}

export function trialsAsText(all: Trial[]): string[] {
  const trials = all.filter(({ result }) => result !== "invalid");
  const listed = (result: Trial["result"], heading: string) => {
    const faults = trials.filter((trial) => trial.result === result).map(({ fault }) => fault);
    const lines = faults
      .toSorted((one, other) => one.source.path.localeCompare(other.source.path) || one.line - other.line)
      .flatMap(({ source, line, change }) => [
        `  ${source.path}:${line}: ${oneLine(change)}`,
        `      ${oneLine(lineOf(source, line).text)}`,
      ]);
    return faults.length > 0 ? ["", `${heading}:`, ...lines] : [];
  };
  const caught = trials.filter(({ result }) => result === "caught").length;
  return [
    `Planted ${count(trials.length, "fault")} in the model, one at a time. The cases catch ${caught === trials.length ? "every one" : caught}.`,
    ...listed("missed", "No case catches these. Add one for each, unless the change is harmless"),
    ...listed("doubted", 'These go to a person, where "words" or another case might settle them'),
  ];
}
