// A fact about texts that stand inside one another, such as a street in a town in a county.
import { literalPattern } from "../../text.ts";
import { IS, requireShape } from "../definition.ts";
import { type Finding, review } from "../finding.ts";
import type { Fact } from "../judging/facts.ts";
import { wordsOf } from "../reading/words.ts";

/** Where one of the texts stands. A role is an index, from the innermost out. */
interface Mention {
  role: number;
  /** The role of the mention before it in its sentence, or -1. */
  previous: number;
  /** The text between the two. */
  gap: string;
}

const MOST_WORDS_IN_A_LINK = 5;

/**
 * Those of the texts that appear stand in the right roles. `parts` has each text under its label, the innermost first,
 * and `links` are the words that put one inside another, such as "in".
 */
export function nested(parts: Record<string, string>, links: string[], expected: string): Fact {
  requireShape("nested", { parts, links, expected }, { parts: IS.object, links: IS.names, expected: IS.text });
  const texts = Object.values(parts).map((text) => text.toLowerCase());
  const anyText = new RegExp(`(${texts.map(literalPattern).join("|")})`);
  const mentionsIn = (sentence: string) =>
    sentence.split(anyText).flatMap((piece, at, all) => {
      return at % 2 === 0 ? [] : { role: texts.indexOf(piece), previous: texts.indexOf(all[at - 2]), gap: all[at - 1] };
    });
  return {
    expected,
    holdsIn: ({ text }) =>
      judgeRoles(
        text
          .toLowerCase()
          .split(/(?<!: *)\n|[.!?;](?:\s|$)/)
          .flatMap(mentionsIn),
        Object.keys(parts),
        links,
      ),
  };
}

function judgeRoles(mentions: Mention[], labels: string[], links: string[]): boolean | Finding {
  const labelOf = ({ gap }: Mention) => labels.indexOf(wordsOf(gap).at(/[:=|]\W*$/.test(gap) ? -1 : -2) ?? "");
  const isMislabelled = (mention: Mention) =>
    /[:=|]\W*$/.test(mention.gap) && ![-1, mention.role].includes(labelOf(mention));
  // " stays in " and " is a city in " put the text before them inside the text after them.
  const placed = mentions.filter(({ previous, gap }) => {
    const words = wordsOf(gap);
    const isOneClause = /^,?[\p{L}\s']*(:\s*)?$/u.test(gap) && !words.includes("and");
    return (
      previous >= 0 &&
      isOneClause &&
      words.length > 1 &&
      words.length <= MOST_WORDS_IN_A_LINK &&
      links.includes(words.at(-1) ?? "")
    );
  });
  if (mentions.length === 0 || mentions.some(isMislabelled) || placed.some(({ previous, role }) => previous > role))
    return false;
  const order = [...new Set(mentions.map(({ role }) => role))];
  // That a text is missing is another fact's business.
  if (order.length < labels.length) return true;
  if (placed.some(({ previous, role }) => previous === role)) return false;

  const outer = order.filter((role) => role > 0);
  const areLabelled = outer.every((role) => mentions.some((each) => each.role === role && labelOf(each) === role));
  const isBeside = (inner: number, { previous, role }: Mention) =>
    Math.min(previous, role) === inner && Math.abs(previous - role) === 1;
  const areLinked = outer.every((role) => mentions.some((each) => isBeside(role - 1, each)));
  const skipsOne = !areLinked && placed.some(({ previous, role }) => role > previous + 1);
  const isInOrder = order.every((role, at) => role === at);
  return areLabelled || areLinked || (isInOrder && !skipsOne) || review("Do the words stand in the right roles?");
}
