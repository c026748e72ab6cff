// Which sayings are the options of one choice, and which of them mean the same.
import { DENIAL } from "../../marking/reading/words.ts";
import type { Lexicon } from "./lexicon.ts";
import { areRivals, merged, occasionsOf, type Saying } from "./sayings.ts";

/** Each saying joins the last group whose sayings never come with it, and the branches of one decision stay together. */
export function groupsOf(sayings: Saying[]): Saying[][] {
  const decisionOf = ({ pieces }: Saying) => pieces[0].branch?.of;
  const groups: Saying[][] = [];
  for (const saying of sayings) {
    const asksAlike = (group: Saying[]) => occasionsOf(group, [...saying.said.keys()]).length > 0;
    const isKin = (other: Saying) =>
      other !== saying && decisionOf(other) !== undefined && decisionOf(other) === decisionOf(saying);
    const fitting = groups.filter((each) => asksAlike(each) && each.every((other) => areRivals(saying, other)));
    const mayJoin = (group: Saying[]) =>
      sayings.filter(isKin).every((kin) => group.every((other) => areRivals(kin, other)));
    const group = fitting.findLast((each) => each.some(isKin)) ?? fitting.findLast(mayJoin);
    if (group) group.push(saying);
    else groups.push([saying]);
  }
  return groups;
}

/** Two sentences mean the same if the author lists them in one entry of `words`, or they differ only in endings. */
export function sameMeaningsMerged(group: Saying[], lexicon: Lexicon): Saying[] {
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
