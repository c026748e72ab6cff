// Gathers the model's sayings into choices: at each moment, which of some rival sentences it chose.
import { DENIAL } from "../../marking/reading/words.ts";
import { groupsOf, sameMeaningsMerged } from "./groups.ts";
import type { Lesson } from "./lesson.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Moment } from "./moments.ts";
import { lessonsOf } from "./options.ts";
import { refusalLessons } from "./refusals.ts";
import { areRivals, merged, occasionsOf, type Saying, type Surroundings } from "./sayings.ts";
import { comingUp, isSharedWording, isShown } from "./shown.ts";

export function choiceLessons(sayings: Saying[], around: Surroundings): Lesson[] {
  const { lexicon } = around;
  const refusals = refusalsAmong(sayings, around);
  const { refused, others, spoken } = sorted(sayings, refusals, around);
  const lessons = groupsOf(spoken).flatMap((group) => {
    const { said } = merged(group);
    const meanings = sameMeaningsMerged(group, lexicon);
    // Input that is refused must not be put into one of several classes as well.
    const occasions = comingUp(group, around).filter(
      (moment) => said.has(moment) || !refused.has(moment) || meanings.length > 2,
    );
    const shown = others.filter((each) => !spoken.includes(each) && group.every((one) => areRivals(one, each)));
    // Among several options, a sentence and its denial are still a yes and a no.
    const pair = meanings.filter((one) =>
      meanings.some((other) => denies(one, other, lexicon) || denies(other, one, lexicon)),
    );
    const isWhole = meanings.length === 2 && occasions.every((moment) => said.has(moment));
    if (pair.length !== 2 || isWhole)
      return lessonsOf(
        meanings,
        occasions,
        shown.flatMap(({ texts }) => texts),
        lexicon,
      );
    const rest = meanings.filter((each) => !pair.includes(each));
    return [...lessonsOf(pair, [...merged(pair).said.keys()], [], lexicon), ...lessonsOf(rest, occasions, [], lexicon)];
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
  const { lexicon, answers, moments } = around;
  const plain = sayings.filter(({ texts }) => texts.some((text) => lexicon.isRefusal(text)));
  const { spoken, refused } = sorted(sayings, plain, around);
  const hasValues = (moment: Moment) => answers.some(({ values }) => values.has(moment));
  const isExcess = ({ texts }: Saying) => texts.some((text) => /\btoo\b/i.test(text));
  const complaints = spoken.filter((saying) => {
    if (!isDenial(saying) && !isExcess(saying)) return false;
    if (plain.some((refusal) => !areRivals(refusal, saying))) return true;
    const answered = occasionsOf([saying], moments).filter(
      (moment) => !saying.said.has(moment) && !refused.has(moment),
    );
    const others = spoken.filter((other) => other !== saying && occasionsOf([other], answered).length > 0);
    const hasCounterpart = others.some(
      (other) => denies(saying, other, lexicon) || (isExcess(saying) && isExcess(other)),
    );
    if (hasCounterpart || [...saying.said.keys()].some(hasValues) || !others.every((other) => areRivals(other, saying)))
      return false;
    return others.length !== 1 || answered.every(hasValues);
  });
  return sayings.filter((each) => plain.includes(each) || complaints.includes(each));
}

const isDenial = ({ texts }: Saying) => texts.some((text) => DENIAL.test(text));

/** Whether one saying is the other with a "not" in it. */
function denies(no: Saying, yes: Saying, lexicon: Lexicon): boolean {
  const [denied, affirmed] = [no, yes].map(({ texts }) => texts.flatMap((text) => lexicon.contentOf(text)).join());
  return isDenial(no) && !isDenial(yes) && denied === affirmed;
}
