// Gathers the model's sayings into choices: at each moment, which of some rival sentences it chose.
import { DENIAL } from "../../marking/reading/words.ts";
import type { Lesson } from "./lesson.ts";
import type { Moment } from "./moments.ts";
import { lessonsOf } from "./options.ts";
import { refusalLessons } from "./refusals.ts";
import {
  areRivals,
  groupsOf,
  merged,
  occasionsOf,
  type Saying,
  type Surroundings,
  sameMeaningsMerged,
} from "./sayings.ts";
import { comingUp, isSharedWording, isShown } from "./shown.ts";

export function choiceLessons(sayings: Saying[], around: Surroundings): Lesson[] {
  const { lexicon } = around;
  const refusals = refusalsAmong(sayings, around);
  const { refused, others, spoken } = sorted(sayings, refusals, around);
  const lessons = groupsOf(spoken).flatMap((group) => {
    const { said } = merged(group);
    const occasions = comingUp(group, around).filter((moment) => said.has(moment) || !refused.has(moment));
    const shown = others.filter((each) => !spoken.includes(each) && group.every((one) => areRivals(one, each)));
    return lessonsOf(
      sameMeaningsMerged(group, lexicon),
      occasions,
      shown.flatMap(({ texts }) => texts),
      lexicon,
    );
  });
  return refusals.length > 0 ? [...refusalLessons(refusals, others, around), ...lessons] : lessons;
}

/** The sayings that come where nothing is refused, and those of them that a student has to put into words. */
function sorted(sayings: Saying[], refusals: Saying[], around: Surroundings) {
  const refused = merged(refusals).said;
  const answered = around.moments.filter((moment) => !refused.has(moment));
  const others = sayings.filter(({ said }) => [...said.keys()].some((moment) => !refused.has(moment)));
  const spoken = others.filter((each) => !isSharedWording(each, others, answered) && !isShown(each, others, around));
  return { refused, others, spoken };
}

/** Besides those with the words of an error: a "Too short" among such errors, and a "Not a triangle" in place of all answers. */
function refusalsAmong(sayings: Saying[], around: Surroundings): Saying[] {
  const plain = sayings.filter(({ texts }) => texts.some((text) => around.lexicon.isRefusal(text)));
  const { spoken } = sorted(sayings, plain, around);
  const hasValues = (moment: Moment) => around.answers.some(({ values }) => values.has(moment));
  const complaints = spoken.filter((saying) => {
    if (!saying.texts.some((text) => DENIAL.test(text) || /^too\b/i.test(text))) return false;
    if (plain.some((refusal) => !areRivals(refusal, saying))) return true;
    const answered = occasionsOf([saying], around.moments).filter(
      (moment) => !saying.said.has(moment) && !plain.some(({ said }) => said.has(moment)),
    );
    const isAlone = !spoken.some(
      (other) => other !== saying && areRivals(other, saying) && occasionsOf([other], answered).length > 0,
    );
    const topic = saying.texts.flatMap((text) => around.lexicon.contentOf(text));
    const isOfItsOwn =
      answered.every(hasValues) &&
      !spoken.some(
        (other) =>
          other !== saying &&
          other.texts.some((text) => /^too\b/i.test(text) || around.lexicon.contentOf(text).join() === topic.join()),
      );
    return ![...saying.said.keys()].some(hasValues) && (isAlone || isOfItsOwn);
  });
  return sayings.filter((each) => plain.includes(each) || complaints.includes(each));
}
