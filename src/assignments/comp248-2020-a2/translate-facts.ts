import { type Fact, fail, occurrences, review } from "../../marking/index.ts";
import { restate, type Stay } from "../../programs/translate/rules.ts";

/** From the innermost out: a person is in a city, which is in a country. */
const ROLES = ["name", "city", "country"] as const;
const LABEL = /\b(name|person|who|city|town|country)\W*$/i;
const LABELLED: Record<string, number> = { name: 0, person: 0, who: 0, city: 1, town: 1, country: 2 };

interface Mention {
  role: number;
  /** The text since the mention before it in its sentence. */
  gap: string;
  previousRole: number | undefined;
}

/** What a substring with the wrong bounds leaves beside a key word: "stays in to Montreal", "is in Canada in." */
const LEFTOVERS = {
  name: (name: string) => `\\b${name} +came( +to)? +(stay|live|has|is)`,
  city: (city: string) => `\\bin +to +${city}\\b`,
  country: (country: string) => `\\bis +in +${country} +in\\b(?! +[a-z])`,
};

export function keyWord(part: (typeof ROLES)[number], stay: Stay): Fact {
  return {
    expected: stay[part],
    holdsIn: (reply) =>
      reply.says(stay[part]) &&
      (!new RegExp(LEFTOVERS[part](stay[part]), "i").test(reply.text) ||
        fail(`The ${part} has other words of the sentence stuck to it.`)),
  };
}

/** The key words that appear stand in the right roles. Whether they appear is another criterion's business. */
export function rolesOf(stay: Stay): Fact {
  return {
    expected: restate(stay),
    holdsIn(reply) {
      const mentions = reply.text.split(/\n|[.!?;](?:\s|$)/).flatMap((sentence) => mentionsIn(sentence, stay));
      if (mentions.length === 0) return false;
      const isComplete = ROLES.every((_, role) => mentions.some((mention) => mention.role === role));
      const links = mentions.filter(({ gap, previousRole }) => previousRole !== undefined && isPlacing(gap));
      const placesInside = (inner: number, outer: number) =>
        links.some(({ previousRole, role }) => previousRole === inner && role === outer);

      const isMislabelled = mentions.some(
        ({ gap, role }) => /[:=]/.test(gap) && (LABELLED[LABEL.exec(gap)?.[1].toLowerCase() ?? ""] ?? role) !== role,
      );
      const isInsideOut = placesInside(2, 1) || placesInside(1, 0) || placesInside(2, 0);
      if (isMislabelled || isInsideOut) return false;
      if (!isComplete) return true;
      if (placesInside(1, 1) || placesInside(2, 2)) return false;
      const isCalledCity = mentions.some(({ role, gap }) => role === 1 && /\b(city|town) of\s*$/i.test(gap));
      if (placesInside(0, 2) && !(placesInside(0, 1) && placesInside(1, 2))) return isCalledCity;

      const isLinked = (one: number, other: number) =>
        mentions.some(
          ({ role, previousRole }) =>
            (previousRole === one && role === other) || (previousRole === other && role === one),
        );
      const firstSeen = [...new Set(mentions.map(({ role }) => role))];
      const areLabelled = [1, 2].every((role) =>
        mentions.some((mention) => mention.role === role && LABEL.test(mention.gap)),
      );
      return (
        (isLinked(0, 1) && isLinked(1, 2)) ||
        areLabelled ||
        String(firstSeen) === "0,1,2" ||
        review("Do the words stand in the right roles?")
      );
    },
  };
}

function mentionsIn(sentence: string, stay: Stay): Mention[] {
  const found = ROLES.flatMap((part, role) => occurrences(stay[part], sentence).map((place) => ({ ...place, role })));
  return found
    .sort((one, other) => one.start - other.start)
    .map(({ role, start }, at) => ({
      role,
      gap: sentence.slice(found[at - 1]?.end ?? 0, start),
      previousRole: found[at - 1]?.role,
    }));
}

/** " stays in ", " is a city of ": the words between two mentions put the first inside the second. */
function isPlacing(gap: string): boolean {
  return (
    /^,?(\s+(?!and\b|for\b)[\p{L}'()]+){1,5}\s+(in|of|at)\s+(the (city|country) of\s+)?$/iu.test(gap) &&
    !/home|country of|land of/i.test(gap.replace(/the country of/i, ""))
  );
}
