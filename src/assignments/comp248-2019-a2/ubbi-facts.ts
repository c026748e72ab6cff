import { type Fact, occurrences, type Reply, review, wordsOf } from "../../marking/index.ts";
import { encodeUbbi, type UbbiReading } from "../../programs/ubbi/rules.ts";

/** The sentence's first word is there with a `ub` somewhere in it. */
export function looksTranslated(reply: Reply, sentence: string): boolean {
  const consonants = (word: string) => word.replace(/ub|[aeiou]/g, "");
  const [first] = sentence.split(" ");
  return wordsOf(reply.text).some((word) => word.includes("ub") && consonants(word).startsWith(consonants(first)));
}

export function translates(sentence: string, reading?: UbbiReading): Fact {
  const expected = encodeUbbi(sentence, reading);
  return {
    expected,
    holdsIn(reply) {
      const wanted = wordsOf(expected);
      const strays = wordsOf(reply.ownText).filter((word) => word.includes("ub") && !wanted.includes(word));
      if (reply.says(expected)) {
        // A stray "ub" on the same line is part of the translation. On another line it is a debug print.
        const lines = reply.text.split("\n").filter((line) => occurrences(expected, line).length > 0);
        return lines.length === 0 || lines.some((line) => !wordsOf(line).some((word) => strays.includes(word)));
      }
      const runOn = new RegExp(`([a-z]*)${expected.replace(/\W/g, "\\$&")}([a-z]*)`)
        .exec(reply.text)
        ?.slice(1)
        .join("");
      if (runOn && runOn.length > 1 && !/ub(?!bi)/.test(runOn) && (expected.includes("ub") || strays.length === 0)) {
        return review(`The translation is right, but has "${runOn}" stuck to it.`);
      }
      if (strays.length > 0 || !expected.split(" ").every((word) => reply.says(word))) return false;
      // Word by word, as in a table.
      const translated = wordsOf(reply.ownText).filter((word) => word.includes("ub"));
      const isInOrder = String(translated) === String(wanted.filter((word) => word.includes("ub")));
      return isInOrder && (reply.text.includes("\n") || review("Every word is right, but they do not stand together."));
    },
  };
}
