import { answers, consoleQuestion, criterion, text, underReadings, withoutOne } from "../../marking/index.ts";
import { encodeUbbi, type UbbiReading } from "../../programs/ubbi/rules.ts";

const LABELS = { called: "translation", words: ["translat", "ubbi", "result"] };
const READINGS: UbbiReading[] = [{}, { finalEOutranksShortWord: true }];

/** Real bugs depend on position, so each word is tried alone, and then first, in the middle and last. */
function everywhere(list: string, ...more: string[]): string[] {
  const words = list.split(" ");
  const wordAt = (at: number) => words[at % words.length];
  return [...words, ...words.map((word, at) => `${word} duck ${wordAt(at + 1)} nest ${wordAt(at + 2)}`), ...more];
}

/** The checks of one rule. Each twin rewrites a word so that the rule has nothing to do in it. */
function rule(hint: string, standsOn: string[], ...twins: ((word: string) => string)[]) {
  const blame = standsOn.map((id) => `ubbi.${id}`);
  const controls = (sentence: string) => twins.map((twin) => sentence.replace(/\S+/g, twin));
  const simpler = (sentence: string) => withoutOne(sentence.split(" ")).flatMap((words) => words.join(" ") || []);
  // A word that needs other rules too counts only when each of them passes alone.
  return (label: string, inputs: string[], otherRules?: string[], reading?: UbbiReading) => {
    const footing = otherRules ? { needs: [...blame, ...otherRules] } : twins.length > 0 && { blame, controls };
    const expect = (sentence: string) => text(encodeUbbi(sentence, reading), LABELS);
    return answers({ label, hint, inputs, simpler, expect, ...footing });
  };
}

const vowel = rule("Put ub before each of a, e, i, o and u, in every word of the sentence.", []);
const run = rule(
  "Vowels that follow one another get one ub, before the first: zoom is zuboom.",
  ["vowel"],
  (word) => word.replace(/([aeiou])(?=[aeiou])/g, "$1t").replace(/[aeiou]$/, "$&t"),
  (word) => word.replace(/(^|[aeiou])(?=[aeiou])/g, "$1t").replace(/e$/, "a"),
);
const short = rule("A word of one or two characters gets ub before each: am is ubaubm.", ["vowel"], (word) =>
  word.length <= 2 ? "plan" : word.length === 3 ? `${word}t` : word,
);
const finalE = rule(
  "An e that is the last character of its word gets no ub: one is ubone.",
  ["vowel", "short-word"],
  (word) => word.replace(/e$/, "t"),
  (word) => word.replace(/e(?=.)/g, "$&t").replace(/e$/, "t"),
);
const other = rule("Punctuation, digits and y get no ub, but count as characters.", ["vowel", "short-word"], (word) =>
  word.replace(/[^a-xz]/g, "t"),
);

const finalEChecks = underReadings(READINGS, (reading) => [
  finalE("The e that ends the sentence gets no ub", ["one", "cake", "smile", "frog home", "duck the"]),
  finalE("The e that ends an earlier word gets no ub", ["one milk", "the frog", "duck home nest", "take some time"]),
  finalE("An e earlier in such a word still gets ub", everywhere("here delete theme"), []),
  finalE("A final e in a run of vowels leaves the run its ub", everywhere("blue tree movie"), ["ubbi.vowel-run"]),
  finalE("A short word that ends in e keeps to one rule", ["me", "we jump", "frog be"], [], reading),
]);

export const ubbi = consoleQuestion<string>({
  id: "ubbi",
  title: "Ubbi dubbi",
  clues: [/"ub|ub"|ubbi/i, /aeiou|['"]u['"]/i],
  samples: ["hand", "desk", "fish", "drink water"],
  criteria: [
    criterion("ubbi.vowel", "ub before a single vowel", 1, [
      vowel("Each of the five vowels gets ub", ["hand", "desk", "fish", "pond", "drum", "banana", "lemon", "tulip"]),
      vowel("A vowel gets ub wherever it stands", everywhere("atom elbow under pasta menu taxi hello echo into open")),
      vowel("Every word is translated", ["drink water", "black cats jump", "seven robots visit london with music"]),
    ]),
    criterion("ubbi.vowel-run", "One ub for a run of vowels", 2, [
      run("Two vowels get one ub", everywhere("zoom speak east radio", "rain", "fruit", "seen", "raincoat")),
      run("Three vowels or more get one ub", everywhere("beautiful quiet serious queuing")),
      run("A run ends with its word", ["pasta opens", "hello under", "taxi exit echo atom"]),
    ]),
    criterion("ubbi.short-word", "Words of one or two characters", 2, [
      short("A one-character word gets ub", everywhere("a i x")),
      short("A two-character word gets ub twice", everywhere("am to mr", "i am", "it is a frog")),
      short("A three-character word is not short", everywhere("cat dog fun")),
      short("Two vowels in a short word each get ub", ["oi", "au milk"], ["ubbi.vowel-run"]),
    ]),
    criterion("ubbi.final-e", "An e at the end of a word", 2, finalEChecks),
    criterion("ubbi.non-vowel", "Non-vowel characters", 1.5, [
      other("Punctuation is a non-vowel", everywhere("cat! don't hello,", "hi!", "(frog)", "well-known", "milk.")),
      other("Digits and y are non-vowels", everywhere("2019 r2d2 comp248", "4ward", "rhythm milk", "happy", "yarn")),
      other("Punctuation parts two vowels", ["co-op", "anti-oak"], ["ubbi.vowel-run"]),
      other("An e before punctuation is not last", ["one.", "cake! milk", "frog home,"], ["ubbi.final-e"]),
    ]),
  ],
});
