// The file that students check their work with: the key, less all that is hidden.

import { digest } from "../digest.ts";
import { Failure } from "../failure.ts";
import type { Conveyed, Key, KeyQuestion } from "./key.ts";

const FORMAT = "answerkey-assignment";
const VERSION = 2;
/** Version 2 only adds optional fields to facts, so a file of version 1 is read as it is. */
const VERSIONS_READ: unknown[] = [1, VERSION];

export function withoutHidden(key: Key): Key {
  const questions = key.questions.map(visiblePartOf);
  const used = new Set(questions.flatMap(({ cases }) => cases.flatMap(({ files }) => Object.values(files))));
  const data = Object.fromEntries(Object.entries(key.data).filter(([path]) => used.has(path)));
  return { ...key, data, questions };
}

export function keyText(assignment: Key): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(assignment), assignment })}\n`;
}

/** The checksum only tells a damaged file from a whole one. Whatever the file holds is data, and is never run here. */
export function readShared(path: string, text: string): Key {
  let file: { format?: unknown; version?: unknown; checksum?: unknown; assignment: Key } | null;
  if (!text.trimStart().startsWith("{"))
    throw new Failure(`${path} is no assignment.yaml, assignment.ts or file from answerkey share.`);
  try {
    file = JSON.parse(text);
  } catch {
    throw new Failure(`${path} is not a whole file from answerkey share. Download it again.`);
  }
  if (file?.format !== FORMAT) throw new Failure(`${path} is not a file from answerkey share.`);
  if (!VERSIONS_READ.includes(file.version)) {
    throw new Failure(
      `${path} has format version ${JSON.stringify(file.version)}, and this answerkey reads versions up to ${VERSION}. Update answerkey.`,
    );
  }
  if (!file.assignment || file.checksum !== checksumOf(file.assignment))
    throw new Failure(`${path} has been changed since it was written. Download it again.`);
  return file.assignment;
}

const checksumOf = (key: Key) => digest([JSON.stringify(key)]).slice(0, 16);

function visiblePartOf(question: KeyQuestion): KeyQuestion {
  const visible = question.criteria.flatMap(({ hidden, expects }) => (hidden ? [] : expects));
  const kept = [...new Set(visible.map((each) => each.case))];
  const facts = visible.flatMap((each) => each.facts);
  // A fact's name is the model's wording, which may come from a hidden case.
  const names = [...new Set(facts.map(({ called }) => called))];
  const chosen = new Set(
    facts.flatMap((fact) => (fact.kind === "choice" ? fact.chosen : fact.kind === "verdicts" ? fact.items : [])),
  );
  const seenOnly = (fact: Conveyed): Conveyed => {
    const named = { ...fact, called: String(names.indexOf(fact.called)) };
    if (named.kind === "whether")
      return withoutUnseenSide(
        named,
        facts.filter(({ called }) => called === fact.called),
      );
    if (named.kind !== "choice" && named.kind !== "verdicts") return named;
    return {
      ...named,
      options: Object.fromEntries(Object.entries(named.options).filter(([option]) => chosen.has(option))),
    };
  };
  return {
    ...question,
    cases: kept.map((index) => question.cases[index]),
    criteria: question.criteria.map(({ hint, ...criterion }) => {
      if (criterion.hidden)
        return { ...criterion, hidden: undefined, expects: [], isWithheld: criterion.expects.length > 0 };
      const expects = criterion.expects.map((each) => ({
        ...each,
        case: kept.indexOf(each.case),
        facts: each.facts.filter(isSeen).map(seenOnly),
      }));
      return { ...criterion, hint, expects };
    }),
  };

  /** That something must go unsaid is worth keeping only beside a visible case that says it. */
  function isSeen(fact: Conveyed): boolean {
    return (
      fact.kind === "aside" ||
      fact.kind === "labels" ||
      facts.some(({ called, expected }) => called === fact.called && expected !== "")
    );
  }
}

/** The words for a sentence that only hidden cases reach are left out, where the other side has its own. */
function withoutUnseenSide(fact: Extract<Conveyed, { kind: "whether" }>, alike: Conveyed[]): Conveyed {
  const isSeen = (isSo: boolean) => alike.some((each) => each.kind === "whether" && each.isSo === isSo);
  return {
    ...fact,
    words: isSeen(true) || fact.opposites.length === 0 ? fact.words : [],
    opposites: isSeen(false) ? fact.opposites : [],
  };
}
