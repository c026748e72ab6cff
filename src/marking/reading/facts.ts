import { type Finding, review } from "../finding.ts";
import { claimsIn, DENIAL } from "./claims.ts";
import { numbersIn } from "./numbers.ts";
import type { Reply } from "./reply.ts";
import { wordsOf } from "./words.ts";

/** Something that a right reply conveys, in whatever words. */
export interface Fact {
  /** What the student is told was expected. */
  expected: string;
  holdsIn(reply: Reply): boolean | Finding;
}

/** The reply gives this number. `within` allows for rounding. */
export function number(value: number, { within = 1e-9, called = "" } = {}): Fact {
  return {
    expected: `${called} ${Number(value.toFixed(6))}`.trim(),
    holdsIn: (reply) => numbersIn(reply).some((printed) => Math.abs(printed.value - value) <= within),
  };
}

/** The reply says this, or one of the other ways to say it, in any case. */
export function phrase(text: string, ...otherWays: string[]): Fact {
  return { expected: text, holdsIn: (reply) => [text, ...otherWays].some((way) => reply.says(way)) };
}

/** Of these choices, the reply gives this one and no other. */
export function oneOf(chosen: string, choices: readonly string[]): Fact {
  return {
    expected: chosen,
    holdsIn(reply) {
      if (!reply.says(chosen)) return false;
      const rival = choices.find(
        (other) => !wordsOf(chosen).join(" ").includes(wordsOf(other).join(" ")) && reply.says(other),
      );
      return rival === undefined || review(`It says both "${chosen}" and "${rival}".`);
    },
  };
}

/** The reply says whether something is so: "is a leap year", "is not a leap year", "leap year: no", "No". */
export function whether(isSo: boolean, word: string, { opposite = "" } = {}): Fact {
  return {
    expected: isSo ? word : `not ${word}`,
    holdsIn(reply) {
      const lines = reply.lines.flatMap((line) => (line.isConstant ? [] : line.text));
      const about = (term: string) => (term ? claimsIn(lines, new RegExp(`\\b${term.replace(/\W/g, "\\$&")}`)) : []);
      const said = [...about(word).map((claim) => !claim.isDenied), ...about(opposite).map((claim) => claim.isDenied)];
      if (said.length > 0) return said.every((yes) => yes === isSo);
      if (DENIAL.test(reply.text)) return !isSo;
      if (/\b(yes|true)\b/i.test(reply.text)) return isSo;
      return /\p{L}/u.test(reply.ownText) && review(`It does not say "${word}", nor yes or no.`);
    },
  };
}
