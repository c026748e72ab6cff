// The sayings by which the model turns its input down.
import { grouped } from "../../marking/reading/number-slots.ts";
import type { Conveyed } from "../key.ts";
import { groupsOf, sameMeaningsMerged } from "./groups.ts";
import type { Lesson } from "./lesson.ts";
import { wordingAt } from "./moments.ts";
import { amongSeveral, sentenceOf } from "./options.ts";
import { areRivals, merged, occasionsOf, type Saying, type Surroundings } from "./sayings.ts";

/** One choice of whether the input is refused, and one among the refusals if there are several. */
export function refusalLessons(refusals: Saying[], others: Saying[], around: Surroundings): Lesson[] {
  const { moments, lexicon, isDialogue } = around;
  const all = merged(refusals);
  const occasions = occasionsOf(refusals, moments);
  const accepted = occasions.filter((moment) => !all.said.has(moment));
  const usual = [...new Set(accepted.flatMap(wordingAt))];
  // "The password is valid" is an answer. In a dialogue, "Done" is only a courtesy, unless the author has words for it.
  const accepting = others.find((each) => {
    const isMeant =
      !isDialogue || around.answers.length === 0 || lexicon.authorsWords(each.texts, all.texts).length > 0;
    const hasValues = accepted.some((moment) => around.answers.some(({ values }) => values.has(moment)));
    const isAlone = others.every((other) => other === each || accepted.every((moment) => !other.said.has(moment)));
    return (
      isMeant && !hasValues && isAlone && areRivals(each, all) && accepted.every((moment) => each.said.has(moment))
    );
  });
  const words = accepting
    ? [
        ...new Set([
          ...lexicon.wordsFor(accepting.texts, all.texts),
          ...(/\bvalid/i.test(accepting.texts.join()) ? ["valid"] : []),
        ]),
      ]
    : [];
  const refusing = lexicon.refusalWords(all.texts, usual);
  const lessons = occasions.map((moment): Lesson => {
    const lines = all.said.get(moment) ?? accepting?.said.get(moment);
    const isSo = !all.said.has(moment);
    const fact = {
      kind: "whether",
      called: "refusal",
      isSo,
      words,
      ...refusing,
      mayGoUnsaid: !lines,
      expected: lines ? sentenceOf(lines) : "",
    } as const;
    return { moment, fact, lines: lines ?? [...all.said.values()].flat() };
  });
  const reasons = refusals.filter((one) => refusals.some((other) => other !== one && !areRivals(one, other)));
  // Where the model answers once, the line at which it stops says which prompt it refuses.
  const promptOf = ({ said }: Saying) => (isDialogue ? 0 : Math.min(...[...said.keys()].map(({ turn }) => turn)));
  const alone = refusals.filter((each) => !reasons.includes(each));
  const groups = [...grouped(alone, promptOf).values()].flatMap(groupsOf);
  const kinds = groups.map((group) => sameMeaningsMerged(group, lexicon));
  return [
    ...lessons,
    ...reasons.flatMap((reason) => reasonLessons(reason, all, around)),
    ...kinds.flatMap((group) =>
      group.length > 1 ? amongSeveral(group, [...merged(group).said.keys()], lexicon, true) : [],
    ),
  ];
}

/** Where several reasons may be given at once, each needs a line that the student's program keeps for it. */
function reasonLessons({ texts, said }: Saying, all: Saying, { lexicon }: Surroundings): Lesson[] {
  const objections = [
    ...lexicon.authorsWords(texts, []),
    ...texts.flatMap((text) => lexicon.contentOf(text)),
    ...lexicon.refusalWords([], []).objections,
  ];
  return [...all.said.keys()].map((moment) => {
    const lines = said.get(moment);
    const fact: Conveyed = {
      kind: "whether",
      called: texts[0],
      isSo: !lines,
      words: [],
      opposites: [],
      objections,
      mayGoUnsaid: !lines,
      expected: lines ? sentenceOf(lines) : "",
    };
    return { moment, fact, lines: lines ?? [...said.values()].flat() };
  });
}
