import { answers, type Check, consoleQuestion, type Program, underReadings, withoutOne } from "../../marking/index.ts";
import type { UbbiReading } from "../../programs/ubbi/rules.ts";
import { looksTranslated, translates } from "./ubbi-facts.ts";

/** Real bugs depend on position, so each of three words or more is tried alone, first, in the middle and last. */
function everywhere(list: string): string[] {
  const words = list.split(" ");
  const wordAt = (at: number) => words[at % words.length];
  return [...words, ...words.map((word, at) => `${word} duck ${wordAt(at + 1)} nest ${wordAt(at + 2)}`)];
}

interface Rule {
  hint: string;
  /** Rewrites a word so that this rule has nothing to do in it. */
  controls?: ((word: string) => string)[];
  blame?: string[];
}

function keeps(
  rule: Rule,
  label: string,
  inputs: string[],
  more: { needs?: string[]; reading?: UbbiReading } = {},
): Check<Program<string>> {
  return answers({
    needs: more.needs,
    label,
    inputs,
    hint: rule.hint,
    blame: rule.blame,
    expect: (sentence) => translates(sentence, more.reading),
    simpler: (sentence) =>
      withoutOne(sentence.split(" ")).flatMap((words) => (words.length > 0 ? words.join(" ") : [])),
    controls: (sentence) => (rule.controls ?? []).map((control) => sentence.split(" ").map(control).join(" ")),
  });
}

const VOWEL: Rule = {
  hint: "Put ub before each of a, e, i, o and u, in every word. nextLine() reads them all, and next() only the first.",
};
const VOWEL_RUN: Rule = {
  hint: "Vowels that follow one another get one ub, before the first: zoom is zuboom.",
  controls: [
    (word) => word.replace(/([aeiou])(?=[aeiou])/g, "$1t").replace(/[aeiou]$/, "$&t"),
    (word) => word.replace(/(^|[aeiou])(?=[aeiou])/g, "$1t").replace(/e$/, "a"),
  ],
  blame: ["ubbi.vowel"],
};
const SHORT_WORD: Rule = {
  hint: "A word of one or two characters gets ub before each character: am is ubaubm.",
  controls: [(word) => (word.length <= 2 ? "plan" : word.length === 3 ? `${word}t` : word)],
  blame: ["ubbi.vowel"],
};
const FINAL_E: Rule = {
  hint: "An e that is the last character of its word gets no ub: one is ubone.",
  controls: [(word) => word.replace(/e$/, "t"), (word) => word.replace(/e(?=.)/g, "$&t").replace(/e$/, "t")],
  blame: ["ubbi.vowel", "ubbi.short-word"],
};
const NON_VOWEL: Rule = {
  hint: "Punctuation, digits and y are non-vowels: they get no ub, and they count as characters.",
  controls: [(word) => word.replace(/[^a-xz]/g, "t")],
  blame: ["ubbi.vowel", "ubbi.short-word"],
};

export const ubbi = consoleQuestion<string>({
  id: "ubbi",
  title: "Ubbi dubbi",
  clues: [/"ub|ub"|ubbi/i, /aeiou|['"]u['"]/i],
  samples: ["hello", "plant", "drink water"],
  recognise: looksTranslated,
  criteria: [
    {
      id: "ubbi.vowel",
      title: "ub before a single vowel",
      points: 1,
      checks: [
        keeps(VOWEL, "Each of the five vowels gets ub", "hand desk fish pond drum banana lemon tulip".split(" ")),
        keeps(
          VOWEL,
          "A vowel gets ub wherever it stands in its word and its sentence",
          everywhere("atom elbow under pasta menu taxi hello echo into open"),
        ),
        keeps(VOWEL, "Every word of a sentence is translated", [
          "drink water",
          "black cats jump",
          "seven robots visit london with music",
        ]),
      ],
    },
    {
      id: "ubbi.vowel-run",
      title: "One ub for a run of vowels",
      points: 2,
      checks: [
        keeps(VOWEL_RUN, "Two vowels get one ub", [
          ...everywhere("zoom speak east radio"),
          "steak",
          "rain",
          "fruit",
          "seen",
          "raincoat",
        ]),
        keeps(VOWEL_RUN, "Three vowels or more get one ub", everywhere("beautiful quiet serious queuing")),
        keeps(VOWEL_RUN, "A run ends with its word", ["pasta opens", "hello under", "taxi exit echo atom"]),
      ],
    },
    {
      id: "ubbi.short-word",
      title: "Words of one or two characters",
      points: 2,
      checks: [
        keeps(SHORT_WORD, "A one-character word gets ub", everywhere("a i x")),
        keeps(SHORT_WORD, "A two-character word gets ub twice", [...everywhere("am to mr"), "i am", "it is a frog"]),
        keeps(SHORT_WORD, "A three-character word is not short", everywhere("cat dog fun")),
        keeps(SHORT_WORD, "Two vowels in a short word each get ub", ["oi", "au milk"], { needs: ["ubbi.vowel-run"] }),
      ],
    },
    {
      id: "ubbi.final-e",
      title: "An e at the end of a word",
      points: 2,
      ...underReadings<UbbiReading, Program<string>>([{}, { finalEOutranksShortWord: true }], (reading) => [
        keeps(FINAL_E, "The e that ends the sentence gets no ub", ["one", "cake", "smile", "frog home", "duck the"]),
        keeps(FINAL_E, "The e that ends an earlier word gets no ub", [
          "one milk",
          "cake milk",
          "the frog",
          "duck home nest",
          "take some time",
        ]),
        keeps(FINAL_E, "An e earlier in such a word still gets ub", everywhere("here delete theme"), { needs: [] }),
        keeps(FINAL_E, "A final e in a run of vowels leaves the run its ub", everywhere("blue tree movie"), {
          needs: ["ubbi.vowel-run"],
        }),
        keeps(FINAL_E, "A short word that ends in e keeps to one rule", ["me", "we jump", "frog be"], {
          needs: ["ubbi.short-word"],
          reading,
        }),
      ]),
    },
    {
      id: "ubbi.non-vowel",
      title: "Non-vowel characters",
      points: 1.5,
      checks: [
        keeps(NON_VOWEL, "Punctuation is a non-vowel", [
          ...everywhere("cat! don't hello,"),
          "hi!",
          "what?",
          "(frog)",
          "well-known",
          "milk.",
        ]),
        keeps(NON_VOWEL, "Digits and y are non-vowels", [
          ...everywhere("2019 r2d2 comp248"),
          "4ward",
          "rhythm milk",
          "happy",
          "yarn",
        ]),
        keeps(NON_VOWEL, "Punctuation parts two vowels", ["co-op", "anti-oak"], { needs: ["ubbi.vowel-run"] }),
        keeps(NON_VOWEL, "An e before punctuation is not last", ["one.", "cake! milk", "frog home,"], {
          needs: ["ubbi.final-e"],
        }),
      ],
    },
  ],
});
