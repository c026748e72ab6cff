import {
  answers,
  type Cases,
  consoleQuestion,
  createRandom,
  criterion,
  text,
  underReadings,
  withoutOne,
} from "../../marking/index.ts";
import { encodeUbbi } from "../../programs/index.ts";
import type { UbbiReading } from "../../programs/ubbi/rules.ts";

const random = createRandom(2019);

/** Real bugs depend on position, so each word is tried alone, and then first, in the middle and last. */
function everywhere(list: string): string[] {
  const words = list.split(" ");
  const wordAt = (at: number) => words[at % words.length];
  const filler = () => random.pick(["duck", "nest", "frog", "milk", "lamp"]);
  return [...words, ...words.map((word, at) => `${word} ${filler()} ${wordAt(at + 1)} ${filler()} ${wordAt(at + 2)}`)];
}

/** The checks of one rule. Each control rewrites a word so that the rule has nothing to do in it. */
function rule(hint: string, blame: string[], ...controls: ((word: string) => string)[]) {
  return (
    label: string,
    inputs: string[],
    { needs, reading }: Pick<Cases<string>, "needs"> & { reading?: UbbiReading } = {},
  ) =>
    answers<string>({
      label,
      hint,
      inputs,
      // A word that needs two rules counts only when each passes alone.
      ...(needs
        ? { needs: [...blame, ...needs] }
        : controls.length > 0 && {
            blame,
            controls: (sentence) => controls.map((control) => sentence.replace(/\S+/g, control)),
          }),
      expect: (sentence) =>
        text(encodeUbbi(sentence, reading), { called: "translation", words: ["translat", "ubbi", "result"] }),
      simpler: (sentence) => withoutOne(sentence.split(" ")).flatMap((words) => words.join(" ") || []),
    });
}

const vowel = rule("Put ub before each of a, e, i, o and u, in every word of the sentence.", []);
const run = rule(
  "Vowels that follow one another get one ub, before the first: zoom is zuboom.",
  ["ubbi.vowel"],
  (word) => word.replace(/([aeiou])(?=[aeiou])/g, "$1t").replace(/[aeiou]$/, "$&t"),
  (word) => word.replace(/(^|[aeiou])(?=[aeiou])/g, "$1t").replace(/e$/, "a"),
);
const short = rule(
  "A word of one or two characters gets ub before each character: am is ubaubm.",
  ["ubbi.vowel"],
  (word) => (word.length <= 2 ? "plan" : word.length === 3 ? `${word}t` : word),
);
const finalE = rule(
  "An e that is the last character of its word gets no ub: one is ubone.",
  ["ubbi.vowel", "ubbi.short-word"],
  (word) => word.replace(/e$/, "t"),
  (word) => word.replace(/e(?=.)/g, "$&t").replace(/e$/, "t"),
);
const nonVowel = rule(
  "Punctuation, digits and y are non-vowels: they get no ub, and they count as characters.",
  ["ubbi.vowel", "ubbi.short-word"],
  (word) => word.replace(/[^a-xz]/g, "t"),
);
const each = (sentences: string) => sentences.split(" / ");
const [RUNS, SHORT, FINAL_E] = ["vowel-run", "short-word", "final-e"].map((id) => ({ needs: [`ubbi.${id}`] }));
const FINAL_E_CHECKS = [
  finalE("The e that ends the sentence gets no ub", each("one / cake / smile / frog home / duck the")),
  finalE("The e that ends an earlier word gets no ub", each("one milk / the frog / duck home nest / take some time")),
  finalE("An e earlier in such a word still gets ub", everywhere("here delete theme"), { needs: [] }),
  finalE("A final e in a run of vowels leaves the run its ub", everywhere("blue tree movie"), RUNS),
];

export const ubbi = consoleQuestion<string>({
  id: "ubbi",
  title: "Ubbi dubbi",
  clues: [/"ub|ub"|ubbi/i, /aeiou|['"]u['"]/i],
  samples: ["hand", "desk", "fish", "drink water"],
  criteria: [
    criterion("ubbi.vowel", "ub before a single vowel", 1, [
      vowel("Each of the five vowels gets ub", each("hand / desk / fish / pond / drum / banana / lemon / tulip")),
      vowel("A vowel gets ub wherever it stands", everywhere("atom elbow under pasta menu taxi hello echo into open")),
      vowel(
        "Every word of a sentence is translated",
        each("drink water / black cats jump / seven robots visit london with music"),
      ),
    ]),
    criterion("ubbi.vowel-run", "One ub for a run of vowels", 2, [
      run("Two vowels get one ub", [...everywhere("zoom speak east radio"), ...each("rain / fruit / seen / raincoat")]),
      run("Three vowels or more get one ub", everywhere("beautiful quiet serious queuing")),
      run("A run ends with its word", each("pasta opens / hello under / taxi exit echo atom")),
    ]),
    criterion("ubbi.short-word", "Words of one or two characters", 2, [
      short("A one-character word gets ub", everywhere("a i x")),
      short("A two-character word gets ub twice", [...everywhere("am to mr"), "i am", "it is a frog"]),
      short("A three-character word is not short", everywhere("cat dog fun")),
      short("Two vowels in a short word each get ub", ["oi", "au milk"], RUNS),
    ]),
    criterion(
      "ubbi.final-e",
      "An e at the end of a word",
      2,
      underReadings([{}, { finalEOutranksShortWord: true }], (reading) => [
        ...FINAL_E_CHECKS,
        finalE("A short word that ends in e keeps to one rule", each("me / we jump / frog be"), { ...SHORT, reading }),
      ]),
    ),
    criterion("ubbi.non-vowel", "Non-vowel characters", 1.5, [
      nonVowel("Punctuation is a non-vowel", [
        ...everywhere("cat! don't hello,"),
        ...each("hi! / what? / (frog) / well-known / milk."),
      ]),
      nonVowel("Digits and y are non-vowels", [
        ...everywhere("2019 r2d2 comp248"),
        ...each("4ward / rhythm milk / happy / yarn"),
      ]),
      nonVowel("Punctuation parts two vowels", ["co-op", "anti-oak"], RUNS),
      nonVowel("An e before punctuation is not last", each("one. / cake! milk / frog home,"), FINAL_E),
    ]),
  ],
});
