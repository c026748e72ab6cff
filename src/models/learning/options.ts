// Rival sayings as facts: a yes or a no, or a choice among several, with the words that each is known by.
import { DENIAL } from "../../marking/reading/words.ts";
import type { Lesson } from "./lesson.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Moment } from "./moments.ts";
import { merged, type Saying } from "./sayings.ts";

/** The option of the moments at which none of the sentences is said, or values show which is. */
const UNSAID = "(none)";

/** `shown` is the wording of rivals that values show. */
export function lessonsOf(group: Saying[], occasions: Moment[], shown: string[], lexicon: Lexicon): Lesson[] {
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

export function amongSeveral(group: Saying[], occasions: Moment[], lexicon: Lexicon, areRefusals: boolean): Lesson[] {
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

export function sentenceOf(lines: Lesson["lines"]): string {
  return `"${[...new Set(lines.map(({ text, promptAt }) => text.slice(0, promptAt).trim() || text))].join(" ")}"`;
}
