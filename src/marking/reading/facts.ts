import { IS, requireShape } from "../definition.ts";
import { type Finding, fail, review } from "../finding.ts";
import { claimsIn, DENIAL } from "./claims.ts";
import { labelOf, numbersIn, type PrintedNumber } from "./numbers.ts";
import type { Reply } from "./reply.ts";
import { occurrences } from "./words.ts";

/** Something that a right reply conveys, in whatever words. */
export interface Fact {
  /** What the student is told was expected. */
  expected: string;
  holdsIn(reply: Reply): boolean | Finding;
}

export interface NumberOptions {
  /** Allows for rounding. */
  within?: number;
  /** Its name in the report. */
  called?: string;
  /** Words, or their starts, that label the reply's other numbers: ["small", "min"] for the largest. */
  unlike?: string[];
}

/** The reply gives this number. */
export function number(value: number, options: NumberOptions = {}): Fact {
  requireShape("number", { value }, { value: IS.number });
  requireShape("The second argument of number", options, {
    "within?": IS.number,
    "called?": IS.text,
    "unlike?": IS.names,
  });
  const { within = 1e-9, called = "", unlike = [] } = options;
  const isIt = (printed: PrintedNumber) =>
    Math.abs(printed.value - value) <= within && !unlike.some((word) => startOfWord(word).test(labelOf(printed)));
  return {
    expected: `${called} ${Number(value.toFixed(6))}`.trim(),
    holdsIn: (reply) => sought(reply, (text) => numbersIn(text).some(isIt)),
  };
}

/** The reply says this, or one of the other ways to say it. */
export function phrase(text: string, ...otherWays: string[]): Fact {
  requireShape("phrase", { text, otherWays }, { text: IS.text, otherWays: IS.names });
  return {
    expected: text,
    holdsIn: (reply) => sought(reply, (each) => [text, ...otherWays].some((way) => each.says(way))),
  };
}

/** Of these choices, the reply gives this one and no other. */
export function oneOf(chosen: string, choices: readonly string[]): Fact {
  requireShape(
    "oneOf",
    { chosen, choices },
    { choices: IS.names, chosen: ["one of the choices", () => choices.includes(chosen)] },
  );
  return {
    expected: chosen,
    holdsIn(reply) {
      if (!reply.says(chosen)) return sought(reply, (each) => each.says(chosen));
      const rival = choices.find((other) => occurrences(other, chosen).length === 0 && reply.says(other));
      return rival === undefined || review(`It says both "${chosen}" and "${rival}".`);
    },
  };
}

/** The reply says whether something is so: "is a leap year", "is not a leap year", "leap year: no", "No". */
export function whether(isSo: boolean, word: string, { opposite = "" } = {}): Fact {
  requireShape("whether", { isSo, word }, { isSo: IS.flag, word: IS.text });
  return {
    expected: isSo ? word : `not ${word}`,
    holdsIn(reply) {
      const lines = reply.text.split("\n");
      const about = (term: string) => (term ? claimsIn(lines, startOfWord(term)) : []);
      const said = [...about(word).map((claim) => !claim.isDenied), ...about(opposite).map((claim) => claim.isDenied)];
      if (said.length > 0) return said.every((yes) => yes === isSo);
      if (DENIAL.test(reply.text)) return !isSo;
      if (!/\p{L}/u.test(reply.text)) return false;
      // A program that denies it for some sample affirms it by leaving the denial out.
      if (/\b(yes|true)\b/i.test(reply.text) || reply.background.texts.some((text) => DENIAL.test(text))) return isSo;
      return review(`It does not say "${word}", nor yes or no.`);
    },
  };
}

/** Tells an answer that is missing from one that was taken for a banner or an echo. */
function sought(reply: Reply, isIn: (reply: Reply) => boolean): boolean | Finding {
  return isIn(reply) || (isIn(reply.whole) && { ...fail({}), looksRight: true });
}

function startOfWord(word: string): RegExp {
  return new RegExp(`\\b${word.replace(/\W/g, "\\$&")}`, "i");
}
