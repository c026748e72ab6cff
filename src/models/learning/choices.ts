// Gathers the model's sayings into choices: at each moment, which of some rival sentences it chose.
import { DENIAL } from "../../marking/reading/words.ts";
import type { Lesson } from "./lesson.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Moment, wordingAt } from "./moments.ts";
import { areRivals, merged, occasionsOf, type Saying } from "./sayings.ts";
import type { Slot } from "./slots.ts";

/** The option of the moments at which none of the sentences is said, or values show which is. */
const UNSAID = "(none)";

export interface Surroundings {
  moments: Moment[];
  /** The slots that are required. */
  answers: Slot[];
  lexicon: Lexicon;
  commands: Set<string>;
  isDialogue: boolean;
}

export function choiceLessons(sayings: Saying[], around: Surroundings): Lesson[] {
  const { lexicon, moments } = around;
  const refusals = sayings.filter(({ texts }) => texts.some((text) => lexicon.isRefusal(text)));
  const refused = merged(refusals);
  const answered = moments.filter((moment) => !refused.said.has(moment));
  const others = sayings.filter(
    (each) => !refusals.includes(each) && [...each.said.keys()].some((moment) => !refused.said.has(moment)),
  );
  const spoken = others.filter((each) => !isSharedWording(each, others, answered) && !isShown(each, others, around));
  const lessons = groupsOf(spoken).flatMap((group) => {
    const { said } = merged(group);
    const typed = new Set([...said.keys()].flatMap(typedAt));
    // After another command, such as "quit", the choice does not come up.
    const isElsewhere = (moment: Moment) =>
      around.isDialogue && typedAt(moment).some((word) => around.commands.has(word) && !typed.has(word));
    const occasions = occasionsOf(group, moments).filter(
      (moment) => said.has(moment) || !(refused.said.has(moment) || isElsewhere(moment)),
    );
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

/** The "is" of "7 is odd" and "8 is even" is said whenever one of those is, and so adds nothing. */
function isSharedWording(saying: Saying, all: Saying[], moments: Moment[]): boolean {
  if (occasionsOf([saying], moments).every((moment) => saying.said.has(moment))) return true;
  const isWithin = (other: Saying) =>
    other !== saying && [...other.said.keys()].every((moment) => saying.said.has(moment));
  const within = all.filter(isWithin);
  const sharesLine = ([moment, lines]: [Moment, unknown[]]) =>
    within.some(({ said }) => said.get(moment)?.some((line) => lines.includes(line)));
  return saying.pieces.every(({ isTerm }) => !isTerm) && within.length > 1 && [...saying.said].every(sharesLine);
}

/**
 * Whether the values that come with a saying show that it was chosen, as two roots and one root do. They do not if a
 * rival has as many values, as with "You owe 5" and "You get back 5", unless the user chose between them from a menu.
 */
function isShown(saying: Saying, all: Saying[], { answers, commands, lexicon, isDialogue }: Surroundings): boolean {
  const valuesAt = (moment: Moment) => answers.filter(({ values }) => values.has(moment)).length;
  const hasOwnValues = ({ said }: Saying) =>
    answers.some(({ values }) => values.size === said.size && [...values.keys()].every((moment) => said.has(moment)));
  const [first] = saying.said.keys();
  const rivals = all.filter(
    (other) => other !== saying && areRivals(saying, other) && occasionsOf([other], [first]).length > 0,
  );
  const isMeant =
    lexicon.authorsWords(
      saying.texts,
      rivals.flatMap(({ texts }) => texts),
    ).length > 0;
  const hasValues = [...saying.said.keys()].every((moment) => valuesAt(moment) > 0);
  if (isCommanded(saying, rivals, commands) && !saying.pieces.some(({ isTerm }) => isTerm)) {
    if (hasValues || (isDialogue && answers.length > 0 && !isMeant)) return true;
  }
  const isAlike = (other: Saying) =>
    hasOwnValues(other) &&
    valuesAt([...other.said.keys()][0]) === valuesAt(first) &&
    !isCommanded(other, [saying], commands);
  return hasOwnValues(saying) && !rivals.some(isAlike);
}

const typedAt = ({ latest }: Moment) => latest.flatMap((line) => line.toLowerCase().split(/\s+/));

/** Whether one command was typed for it every time, and never for a rival. */
function isCommanded(saying: Saying, rivals: Saying[], commands: Set<string>): boolean {
  const isTyped = (command: string) => (moment: Moment) => typedAt(moment).includes(command);
  const others = rivals.flatMap(({ said }) => [...said.keys()]);
  return [...commands].some(
    (command) => command !== "0" && [...saying.said.keys()].every(isTyped(command)) && !others.some(isTyped(command)),
  );
}

/** Each saying joins the last group whose sayings never come with it. */
function groupsOf(sayings: Saying[]): Saying[][] {
  const groups: Saying[][] = [];
  for (const saying of sayings) {
    const asksAlike = (group: Saying[]) => occasionsOf(group, [...saying.said.keys()]).length > 0;
    const group = groups.findLast((each) => asksAlike(each) && each.every((other) => areRivals(saying, other)));
    if (group) group.push(saying);
    else groups.push([saying]);
  }
  return groups;
}

/** Two sentences mean the same if the author lists them in one entry of `words`, or they differ only in endings. */
function sameMeaningsMerged(group: Saying[], lexicon: Lexicon): Saying[] {
  const isSame = ({ texts: one }: Saying, { texts: other }: Saying) => {
    const [ours, theirs] = [lexicon.entriesIn(one), lexicon.entriesIn(other)];
    if (
      DENIAL.test(one.join(" ")) !== DENIAL.test(other.join(" ")) &&
      ours.some(({ phrase }) => theirs.some((each) => each.phrase === phrase))
    )
      return false;
    const isListed =
      ours.some(({ key }) => theirs.some((each) => each.key === key)) &&
      !ours.some(({ phrase }) => theirs.some((each) => each.phrase === phrase));
    const stems = (texts: string[]) =>
      texts.join(" ").replace(/\b(is|are|was|were)\b|(?<=\p{L}{2})(e?s|ies|y)\b|[^\p{L}+-]/gu, "");
    return isListed || stems(one) === stems(other);
  };
  const meanings: Saying[][] = [];
  for (const saying of group) {
    const same = meanings.find((each) => isSame(each[0], saying));
    if (same) same.push(saying);
    else meanings.push([saying]);
  }
  return meanings.map(merged);
}

/** One choice of whether the input is refused, and one among the refusals if there are several. */
function refusalLessons(refusals: Saying[], others: Saying[], around: Surroundings): Lesson[] {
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
  const kinds = groupsOf(refusals)
    .map((group) => sameMeaningsMerged(group, lexicon))
    .filter(({ length }) => length > 1);
  return [...lessons, ...kinds.flatMap((group) => amongSeveral(group, [...merged(group).said.keys()], lexicon, true))];
}

/** `shown` is the wording of rivals that values show. */
function lessonsOf(group: Saying[], occasions: Moment[], shown: string[], lexicon: Lexicon): Lesson[] {
  const isEverUnsaid = occasions.some((moment) => !group.some(({ said }) => said.has(moment)));
  if (group.length + Number(isEverUnsaid) < 2) return [];
  if (group.length + Number(isEverUnsaid) > 2) return amongSeveral(group, occasions, lexicon, false);
  const isNo = ({ texts }: Saying) => texts.some((text) => DENIAL.test(text));
  const silence: Saying = { pieces: [], texts: shown, said: new Map() };
  const [one, other = silence] = group;
  const [yes, no] = isNo(one) && (other === silence || !isNo(other)) ? [other, one] : [one, other];
  const topic = isNo(no) && !isNo(yes) ? deniedIn(no, yes, lexicon) : undefined;
  const ofSilence = (side: Saying, rival: Saying) =>
    side === silence ? lexicon.authorsWords(shown, rival.texts) : namesOf(side, [rival], lexicon);
  const words = topic ?? ofSilence(yes, no);
  const opposites = topic
    ? lexicon.authorsWords(no.texts, yes.texts).filter((word) => !topic.includes(word))
    : ofSilence(no, yes);
  return occasions.map((moment) => {
    const side = group.find(({ said }) => said.has(moment));
    const lines = side?.said.get(moment);
    const isSo = (side ?? silence) === yes;
    const fact = {
      kind: "whether",
      called: one.texts[0],
      isSo,
      words,
      opposites,
      mayGoUnsaid: !lines,
      expected: lines ? sentenceOf(lines) : "",
    } as const;
    return { moment, fact, lines: lines ?? [...one.said.values()].flat() };
  });
}

/** What "is not a leap year" denies: the author's words for it, or else "leap". */
function deniedIn(no: Saying, yes: Saying, lexicon: Lexicon): string[] | undefined {
  const denying = no.texts.find((text) => DENIAL.test(text)) ?? "";
  const denied = lexicon.contentOf(denying.slice(denying.search(DENIAL)).split(/[,.;:]/)[0]).slice(0, 1);
  const own = lexicon.wordsFor(yes.texts, no.texts);
  const listed = lexicon
    .entriesIn(denied.length > 0 ? [...yes.texts, denying.replace(DENIAL, "")] : yes.texts)
    .filter(({ key }) => !DENIAL.test(key));
  const ofYes = lexicon.entriesIn(yes.texts).map(({ key }) => key);
  const onlyOfNo = lexicon
    .entriesIn(no.texts)
    .filter(({ key, phrase }) => !ofYes.includes(key) && DENIAL.test(phrase))
    .map(({ key }) => key);
  const authors = lexicon.waysOf(listed.flatMap(({ key }) => (onlyOfNo.includes(key) ? [] : key)));
  const words = authors.length > 0 ? authors : denied.length > 0 ? denied : yes.said.size > 0 ? own : [];
  return words.length > 0 ? words : undefined;
}

function amongSeveral(group: Saying[], occasions: Moment[], lexicon: Lexicon, areRefusals: boolean): Lesson[] {
  const nameOf = ({ texts }: Saying) => texts.join(" ");
  const wordsOf = (saying: Saying) =>
    namesOf(
      saying,
      group.filter((other) => other !== saying),
      lexicon,
    ).filter((word) => !areRefusals || !/^(invalid|error|must|cannot|please)$/.test(word));
  const options = Object.fromEntries(group.map((saying) => [nameOf(saying), wordsOf(saying)]));
  if (occasions.some((moment) => !group.some(({ said }) => said.has(moment)))) options[UNSAID] = [];
  const everyLine = [...merged(group).said.values()].flat();
  return occasions.map((moment) => {
    const chosen = group.find(({ said }) => said.has(moment));
    const lines = chosen?.said.get(moment);
    const fact = {
      kind: "choice",
      called: nameOf(group[0]),
      chosen: chosen ? nameOf(chosen) : UNSAID,
      options,
      ...(areRefusals && { anyWords: true }),
      expected: lines ? sentenceOf(lines) : "",
    } as const;
    return { moment, fact, lines: lines ?? everyLine };
  });
}

/** A sentence with no word of its own, as "obese" is beside "severely obese", is known by its whole wording. */
function namesOf({ texts }: Saying, rivals: Saying[], lexicon: Lexicon): string[] {
  const theirs = rivals.flatMap((rival) => rival.texts);
  const words = lexicon.wordsFor(texts, theirs);
  const phrases = texts.map((text) => text.replace(/^[^\p{L}\d]+|[^\p{L}\d+-]+$/gu, ""));
  const isPartlyTheirs = (phrase: string) =>
    theirs.some((text) => phrase.toLowerCase().includes(text.toLowerCase().replace(/\W+$/, "")));
  return [...new Set([...words, ...phrases.filter((phrase) => words.length === 0 || isPartlyTheirs(phrase))])];
}

function sentenceOf(lines: Lesson["lines"]): string {
  return `"${[...new Set(lines.map(({ text, promptAt }) => text.slice(0, promptAt).trim() || text))].join(" ")}"`;
}
