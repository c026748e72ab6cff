import {
  answers,
  consoleQuestion,
  number,
  numbersIn,
  type Program,
  takesInput,
  underReadings,
} from "../../marking/index.ts";
import { parseSentence, type Stay } from "../../programs/translate/rules.ts";
import { keyWord, rolesOf } from "./translate-facts.ts";

// Some hold "in" or "to" inside a word, which is where indexOf goes wrong.
const SENTENCES = [
  "Omar came to Oslo, Norway in 1998.",
  "Hugo came to Lyon, France in 2013.",
  "Robin came to Montreal, Canada in 2009.",
  "Lucy came to Berlin, Germany in 2000.",
  "Jo came to Lima, Peru in 2017.",
  "Antonio came to Toronto, Canada in 1975.",
  "Mei came to Beijing, China in 2011.",
  "Alexandria came to Copenhagen, Denmark in 1960.",
];

const HANDOUT_YEAR = 2020;
/** Any one year from the handout's to this one may be "now". */
const YEARS = Array.from(
  { length: Math.max(1, new Date().getFullYear() - HANDOUT_YEAR + 1) },
  (_, at) => HANDOUT_YEAR + at,
);

const stayIn = (sentence: string, year = HANDOUT_YEAR) => parseSentence(sentence, { year }) as Stay;
const cases = { inputs: SENTENCES, blame: ["translate.input"] };
const PARTS = ["name", "city", "country"] as const;

export const translate = consoleQuestion<string>({
  id: "translate",
  title: "Translator",
  clues: [/city/i, /country/i, /\b202\d\b|Year\.now|Calendar|LocalDate/, /came|stay|\bis in\b/i, /year/i],
  samples: SENTENCES.slice(0, 4),
  recognise(reply, sentence) {
    const said = PARTS.filter((part) => reply.says(stayIn(sentence)[part])).length;
    return said + Math.min(1, numbersIn(reply).length) >= 2;
  },
  criteria: [
    takesInput("translate.input", 2, SENTENCES),
    {
      id: "translate.keywords",
      title: "Obtains the key words",
      points: 2,
      checks: PARTS.map((part) =>
        answers({
          ...cases,
          label: `The ${part} appears`,
          hint: `Take the whole ${part} from "Name came to City, Country in Year."`,
          expect: (sentence) => keyWord(part, stayIn(sentence)),
        }),
      ),
    },
    {
      id: "translate.result",
      title: "Displays the results",
      points: 2,
      ...underReadings<number, Program<string>>(YEARS, (now) => [
        answers({
          ...cases,
          label: "The number of years is right",
          hint: "The years are the current year minus the year in the sentence.",
          expect: (sentence) => number(stayIn(sentence, now).years, { called: `years up to ${now}:` }),
        }),
        answers({
          ...cases,
          label: "Name, city and country stand in the right roles",
          hint: "The format is: Name stays in City for X years. City is in Country.",
          expect: (sentence) => rolesOf(stayIn(sentence, now)),
        }),
      ]),
    },
  ],
  async explore(program) {
    const { outcome } = (await program.reply(SENTENCES[0])).exchange;
    if (outcome.ending === "finished" || outcome.ending === "exited") {
      program.notes.add("The translator stops after one sentence. The handout's sample repeats until q.");
    }
  },
});
