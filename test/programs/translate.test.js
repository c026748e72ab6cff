import { afterEach, expect, test, vi } from "vitest";
import { parseSentence, restate, translateDialogue } from "../../src/programs/index.ts";
import { converse, RULE, rejected } from "./support.js";

const IN_2020 = { year: 2020 };
const ASK = "Please enter the input sentence (press q to exit):";
const lacks = (part) => `The sentence lacks ${part}. The format is: Name came to City, Country in Year.`;
const whole = (middle) =>
  `${RULE}\nLanguage Translator Program\n${RULE}\n${ASK}\n${middle}\n\nThanks for using translator program.\n`;

afterEach(() => vi.useRealTimers());

test("the handout's session", async () => {
  const lines = ["Robin came to Montreal, Canada in 2009.", "Lucy came to Berlin, Germany in 2000.", "q"];
  expect((await converse(translateDialogue(IN_2020), ...lines)).transcript).toBe(
    whole(`Robin came to Montreal, Canada in 2009.
Robin stays in Montreal for 11 years. Montreal is in Canada.

${ASK}
Lucy came to Berlin, Germany in 2000.
Lucy stays in Berlin for 20 years. Berlin is in Germany.

${ASK}
q`),
  );
});

test("a bad sentence gets the prompt again, and Q quits too", async () => {
  expect(await converse(translateDialogue(), "hello", "Q")).toEqual({
    transcript: whole(`hello\n${lacks('"came to"')}\n${ASK}\nQ`),
    hints: [],
    answered: true,
  });
});

test.each([
  ["one year is singular", "Al came to Rome, Italy in 2019", "Al stays in Rome for 1 year. Rome is in Italy."],
  ["none is plural", "Al came to Rome, Italy in 2020.", "Al stays in Rome for 0 years. Rome is in Italy."],
  ["spaces do not count", " Al  came to\tRome,Italy in 2018 ", "Al stays in Rome for 2 years. Rome is in Italy."],
  ["one full stop serves", "Al came to Reno, U.S.A. in 2018", "Al stays in Reno for 2 years. Reno is in U.S.A."],
  [
    "the last comma parts city from country",
    "Mary Ann came to Washington, D.C., United States in 2015",
    "Mary Ann stays in Washington, D.C. for 5 years. Washington, D.C. is in United States.",
  ],
  [
    "a place may hold the word in",
    "Zoë O'Neil-Li came to Weiden in der Oberpfalz, Germany in 2015",
    "Zoë O'Neil-Li stays in Weiden in der Oberpfalz for 5 years. Weiden in der Oberpfalz is in Germany.",
  ],
  ["any script, with its comma", "Анна came to 北京，中国 in 2015", "Анна stays in 北京 for 5 years. 北京 is in 中国."],
])("%s", (_, sentence, restated) => {
  expect(restate(parseSentence(sentence, IN_2020))).toBe(restated);
});

test.each(['"%."', '"%".', "“%!”", "« %. »", "'%'", "%!"])("a sentence may be written %s", (form) => {
  const stay = parseSentence(form.replace("%", "Al came to Rome, Italy in 2019"), { year: 2020 });
  expect(restate(stay)).toBe("Al stays in Rome for 1 year. Rome is in Italy.");
});

test("the years count to the current year", () => {
  vi.useFakeTimers({ now: new Date(2031, 5, 1) });
  expect(parseSentence("Al came to Rome, Italy in 2009").years).toBe(22);
});

test.each([
  ["came to Rome, Italy in 2009", lacks("a name")],
  ["Al came to , Italy in 2009", lacks("a city")],
  ["Al came to Rome, ? in 2009", lacks("a country")],
  ["Al came to Rome in 2009", lacks("a comma between the city and the country")],
  ["Al came to Rome, Italy", lacks('"in" and a year at its end')],
  ["Al came to Cotonou, Beñin 2009", lacks('"in" and a year at its end')],
  ['"Al came to Rome"," Italy in 2009"', lacks('"in" and a year at its end')],
  ["Al came to Rome, Italy in 09", 'The year must have four digits, not "09".'],
  ["Al came to Rome, Italy in 2021", "The year 2021 is in the future: the years are counted to 2020."],
  [
    "Al came to Rome, Italy in 2009. Bo came to Oslo, Norway in 2010.",
    "This is more than one sentence. Put each on a line of its own.",
  ],
  ["Al\x07 came to Rome, Italy in 2009", '"Al\\u0007 came to Rome, Italy in 2009" holds a control character.'],
  ["x".repeat(1001), "A sentence has 1,000 characters at most."],
])("a rejection names its cause: %j", (sentence, reason) => {
  expect(parseSentence(sentence, IN_2020)).toEqual(rejected(reason));
});
