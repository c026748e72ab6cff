import {
  answers,
  aside,
  consoleQuestion,
  criterion,
  type Fact,
  number,
  review,
  takesInput,
  text,
  underReadings,
} from "../../marking/index.ts";
import { parseSentence, restate, type Stay } from "../../programs/translate/rules.ts";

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
/** From the innermost out: a person is in a city, which is in a country. */
const PARTS = ["name", "city", "country"] as const;
/** Any one year from the handout's to this one may be "now". */
const YEARS = Array.from({ length: Math.max(1, new Date().getFullYear() - 2019) }, (_, at) => 2020 + at);

const stayIn = (sentence: string, year = 2020) => parseSentence(sentence, { year }) as Stay;

function yearsOf(sentence: string, now: number): Fact[] {
  const { years, year } = stayIn(sentence, now);
  return [number(years, { called: "years:", words: ["years"] }), aside([year, now], ["since", "arriv", "current"])];
}

/** The key words that appear stand in the right roles. Whether they appear is another criterion's business. */
function rolesOf(sentence: string): Fact {
  const stay = stayIn(sentence);
  const keyWord = new RegExp(`(${PARTS.map((part) => stay[part]).join("|")})`, "i");
  const roleOf = (word = "") => PARTS.findIndex((part) => stay[part].toLowerCase() === word.toLowerCase());
  return {
    expected: restate(stay),
    holdsIn(reply) {
      // Each mention has its role, the role of the one before it in its sentence, and the words between the two.
      const mentions = reply.text
        .split(/\n|[.!?;](?:\s|$)/)
        .flatMap((said) =>
          said
            .split(keyWord)
            .flatMap((word, at, all) =>
              at % 2 ? { role: roleOf(word), from: roleOf(all[at - 2]), gap: all[at - 1] } : [],
            ),
        );
      const labelOf = (gap: string) =>
        PARTS.findIndex((part) => new RegExp(`\\b${part}\\s*(is|of|[:=|])[\\s\\W]*$`, "i").test(gap));
      const links = mentions.filter(
        ({ from, gap }) => from >= 0 && /^,?(\s*(?!and\b|for\b)[\p{L}']+\b){1,4}\s+(in|at)\s*$/iu.test(gap),
      );
      const isPlaced = (inner: number, outer: number) =>
        links.some(({ from, role }) => from === inner && role === outer);
      if (
        mentions.length === 0 ||
        mentions.some(({ role, gap }) => ![-1, role].includes(labelOf(gap)) && !/of\s*$/.test(gap))
      )
        return false;
      if (isPlaced(2, 1) || isPlaced(1, 0) || isPlaced(2, 0)) return false;
      const order = [...new Set(mentions.map(({ role }) => role))];
      if (order.length < 3) return true;
      if (isPlaced(1, 1) || isPlaced(2, 2)) return false;
      const areLabelled = [1, 2].every((role) =>
        mentions.some((each) => each.role === role && labelOf(each.gap) === role),
      );
      const areLinked = [1, 2].every((outer) =>
        mentions.some(({ from, role }) => from >= 0 && from + role === 2 * outer - 1),
      );
      return (
        areLabelled ||
        (!isPlaced(0, 2) && (areLinked || String(order) === "0,1,2")) ||
        review("Do the words stand in the right roles?")
      );
    },
  };
}

const roles = answers({
  label: "Name, city and country stand in the right roles",
  hint: "The format is: Name stays in City for X years. City is in Country.",
  inputs: SENTENCES,
  expect: rolesOf,
});

export const translate = consoleQuestion<string>({
  id: "translate",
  title: "Translator",
  clues: [/city/i, /country/i, /\b202\d\b|Year\.now|Calendar|LocalDate/, /came|\bstays\b|\bis in\b/i, /year/i],
  samples: SENTENCES.slice(0, 4),
  criteria: [
    takesInput("translate.input", 2, SENTENCES),
    criterion(
      "translate.keywords",
      "Obtains the key words",
      2,
      PARTS.map((part) =>
        answers({
          label: `The ${part} appears`,
          hint: `Take the whole ${part} from "Name came to City, Country in Year."`,
          inputs: SENTENCES,
          expect: (sentence) => text(stayIn(sentence)[part], { called: part }),
        }),
      ),
    ),
    criterion(
      "translate.result",
      "Displays the results",
      2,
      underReadings(YEARS, (now) => [
        answers({
          label: "The number of years is right",
          hint: `The years are the current year, such as ${now}, minus the year in the sentence.`,
          inputs: SENTENCES,
          expect: (sentence) => yearsOf(sentence, now),
        }),
        roles,
      ]),
    ),
  ],
  async explore(program) {
    const { isWaiting, trouble } = await program.run(SENTENCES[0]);
    if (!isWaiting && !trouble)
      program.notes.add("The translator stops after one sentence. The handout's sample repeats until q.");
  },
});
