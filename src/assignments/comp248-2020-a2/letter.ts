import { answers, consoleQuestion, criterion, number, takesInput, uses, whether } from "../../marking/index.ts";
import { LETTER_DIVISORS, type LetterFacts, letterFacts } from "../../programs/letter/rules.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const DIVIDES = ["multiple", "divis", "divide", "factor", "goes into"];

function codeAndParity(letter: string) {
  const { code, parity } = letterFacts(letter) as LetterFacts;
  const isEven = whether(parity === "even", "even", { opposite: "odd", mayGoUnsaid: true, expected: parity });
  return [number(code, { called: "the ASCII number", words: ["ascii", "code"] }), isEven];
}

function divisorsOf(letter: string) {
  const { divisors } = letterFacts(letter) as LetterFacts;
  const hasSome = divisors.length > 0;
  const each = LETTER_DIVISORS.map((divisor) => {
    const divides = divisors.includes(divisor);
    const expected = divides ? `a multiple of ${divisor}` : "";
    const opposite = ["remainder", "left over", "indivisible"];
    return whether(divides, DIVIDES, { about: [String(divisor)], opposite, mayGoUnsaid: !divides, expected });
  });
  const expected = hasSome ? "and of no other" : "a multiple of none of 2, 3, 5 and 7";
  return [...each, whether(hasSome, [], { opposite: "none", mayGoUnsaid: hasSome, expected })];
}

export const letter = consoleQuestion<string>({
  id: "letter",
  title: "Letter",
  clues: [/ascii/i, /%\s*7\b|\b2,\s*3,\s*5,\s*7/, /multiple|divisi|factor of/i],
  samples: ["e", "x", "b", "i"],
  criteria: [
    takesInput("letter.input", 1, LETTERS),
    criterion(
      "letter.if-switch",
      "Uses if/else and switch",
      2,
      (["if", "switch"] as const).map((each) => uses(each, "Use both if/else and switch in this program.")),
    ),
    criterion("letter.result", "Displays the results", 1, [
      answers({
        label: "It gives the ASCII number",
        hint: "Print the letter's ASCII number. If you say odd or even, it must be right.",
        inputs: LETTERS,
        expect: codeAndParity,
      }),
      answers({
        label: "It says which of 2, 3, 5 and 7 divide it, or that none does",
        hint: "A number can be a multiple of several at once, so test each of 2, 3, 5 and 7 on its own.",
        inputs: LETTERS,
        expect: divisorsOf,
      }),
    ]),
  ],
});
