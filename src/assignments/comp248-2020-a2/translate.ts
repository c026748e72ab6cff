import {
  answers,
  aside,
  consoleQuestion,
  criterion,
  nested,
  number,
  takesInput,
  text,
  underReadings,
} from "../../marking/index.ts";
import { parseSentence, restate, type Stay } from "../../programs/translate/rules.ts";

// Some hold "in" or "to" inside a word, which is where indexOf goes wrong.
const inputs = [
  "Omar came to Oslo, Norway in 1998.",
  "Hugo came to Lyon, France in 2013.",
  "Robin came to Montreal, Canada in 2009.",
  "Lucy came to Berlin, Germany in 2000.",
  "Jo came to Lima, Peru in 2017.",
  "Antonio came to Toronto, Canada in 1975.",
  "Mei came to Beijing, China in 2011.",
  "Alexandria came to Copenhagen, Denmark in 1960.",
];
/** Any one year from the handout's to this one may be "now". */
const YEARS = Array.from({ length: Math.max(1, new Date().getFullYear() - 2019) }, (_, at) => 2020 + at);

const stayIn = (sentence: string, year = 2020) => parseSentence(sentence, { year }) as Stay;

const keyWords = (["name", "city", "country"] as const).map((part) => {
  const expect = (sentence: string) => text(stayIn(sentence)[part], { called: part });
  return answers({ label: `The ${part} appears`, hint: `Take the whole ${part}, and no more.`, inputs, expect });
});

function rolesOf(sentence: string) {
  const { name, city, country } = stayIn(sentence);
  return nested({ name, city, country }, ["in", "at"], restate(stayIn(sentence)));
}

const results = underReadings(YEARS, (now) => {
  function yearsOf(sentence: string) {
    const { years, year } = stayIn(sentence, now);
    return [number(years, { called: "years:", words: ["years"] }), aside([year, now], ["since", "arriv", "current"])];
  }
  return [
    answers({
      label: "The number of years is right",
      hint: `Subtract the year of arrival from the current year, such as ${now}.`,
      inputs,
      expect: yearsOf,
    }),
    answers({ label: "Name, city and country stand in the right roles", inputs, expect: rolesOf }),
  ];
});

export const translate = consoleQuestion<string>({
  id: "translate",
  title: "Translator",
  clues: [/city/i, /country/i, /\b202\d\b|Year\.now|Calendar|LocalDate/, /came|\bstays\b|\bis in\b/i, /year/i],
  samples: inputs.slice(0, 4),
  criteria: [
    takesInput("translate.input", 2, inputs),
    criterion("translate.keywords", "Obtains the key words", 2, keyWords),
    criterion("translate.result", "Displays the results", 2, results),
  ],
  async explore(program) {
    const { isWaiting, trouble } = await program.run(inputs[0]);
    if (!isWaiting && !trouble) program.notes.add("The translator stops after one sentence, and not at q.");
  },
});
