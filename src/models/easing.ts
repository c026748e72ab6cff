// Some output defeats the reader, as when a choice's one word is in another sentence too. The model shows where.
import { Reader } from "../marking/judging/reader.ts";
import type { Transcript } from "../marking/transcript.ts";
import { engineFacts, isJudged } from "./criteria.ts";
import { itemsOf } from "./items.ts";
import { type Conveyed, isRequired, type Key, type KeyQuestion } from "./key.ts";

/** A fact that the model's own output is not read as conveying gives way to a plainer one: first without labels. */
export function withMisreadFactsEased(
  question: KeyQuestion,
  transcripts: Transcript[],
  data: Key["data"],
): KeyQuestion {
  let eased = question;
  for (const ease of [withoutLabels, plainest]) {
    const misread = misreadIn(eased, transcripts, data);
    if (misread.size === 0) break;
    const criteria = eased.criteria.map((criterion) => ({
      ...criterion,
      expects: criterion.expects.map((each) => ({
        ...each,
        facts: each.facts.flatMap((fact) => (misread.has(fact.called) ? ease(fact) : fact)),
      })),
    }));
    eased = { ...eased, criteria };
  }
  return eased;
}

function misreadIn(
  { cases, criteria }: KeyQuestion,
  transcripts: Transcript[],
  data: Key["data"],
): Set<string | undefined> {
  const expectations = criteria
    .flatMap(({ expects }) => expects.filter(({ lines }) => !lines))
    .map((each) => ({
      transcript: transcripts[each.case],
      facts: engineFacts(each.facts, cases[each.case], data),
      origin: "",
    }));
  const reader = new Reader(transcripts, expectations);
  const replyTo = () => reader.replyOf(transcripts[0]);
  const misread = expectations.flatMap((each) =>
    each.facts.filter((fact) => isJudged(fact) && reader.judge({ ...each, facts: [fact] }, replyTo).verdict !== "pass"),
  );
  return new Set(misread.map(({ called }) => called));
}

function withoutLabels(fact: Conveyed): Conveyed[] {
  return [fact.kind === "number" || fact.kind === "text" ? { ...fact, words: undefined } : fact];
}

function plainest(fact: Conveyed): Conveyed[] {
  const { called = "", expected, turn } = fact;
  if (fact.kind === "aside" || fact.kind === "order") return [fact];
  if (fact.kind === "verdicts") return [{ kind: "order", called, turn, items: fact.items, expected }];
  // One sentence that is said or not needs a line that is kept for it, with one of its words.
  const isSaidOrNot = fact.kind === "whether" && (fact.words.length === 0 || fact.opposites.length === 0);
  if (isSaidOrNot && (fact.mayGoUnsaid || fact.isSo === fact.words.length > 0)) {
    const objections = [...fact.words, ...fact.opposites, ...(fact.objections ?? [])];
    return [{ ...fact, isSo: !isRequired(fact), words: [], opposites: [], objections }];
  }
  if (fact.kind === "whether" || fact.kind === "choice") return [fact];
  return isRequired(fact) ? [{ kind: "order", called, turn, items: itemsOf(fact), expected }] : [];
}
