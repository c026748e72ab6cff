import { answers, aside, consoleQuestion, criterion, number, takesInput, uses, whether } from "../../marking/index.ts";
import { LETTER_DIVISORS, type LetterFacts, letterFacts } from "../../programs/letter/rules.ts";

const inputs = [..."abcdefghijklmnopqrstuvwxyz"];
const DIVIDES = ["multiple", "divis", "divide", "factor", "goes into"];
const LEAVES = ["remainder", "left over", "indivisible"];

function codeAndParity(letter: string) {
  const { code, parity, divisors } = letterFacts(letter) as LetterFacts;
  const isEven = whether(parity === "even", "even", { opposite: "odd", mayGoUnsaid: true, expected: parity });
  const others = aside([...LETTER_DIVISORS, divisors.length, code - 96], [...DIVIDES, "alphabet", "capital", "upper"]);
  return [number(code, { called: "the ASCII number", words: ["ascii", "code", "number"] }), isEven, others];
}

function divisorsOf(letter: string) {
  const { divisors } = letterFacts(letter) as LetterFacts;
  const hasSome = divisors.length > 0;
  const each = LETTER_DIVISORS.map((divisor) => {
    const isSo = divisors.includes(divisor);
    return whether(isSo, DIVIDES, { about: [`${divisor}`], opposite: LEAVES, mayGoUnsaid: !isSo, expected: "" });
  });
  const expected = `a multiple of ${hasSome ? `${divisors.join(" and ")}, and of no other` : "none of 2, 3, 5 and 7"}`;
  return [...each, whether(hasSome, [], { opposite: "none", mayGoUnsaid: hasSome, expected })];
}

const BOTH = "Use both if/else and switch in this program.";
const hint = "A number can be a multiple of several at once, so test each of 2, 3, 5 and 7 on its own.";

export const letter = consoleQuestion<string>({
  id: "letter",
  title: "Letter",
  clues: [/ascii/i, /%\s*7\b|\b2,\s*3,\s*5,\s*7/, /multiple|divisi|factor of/i],
  samples: ["e", "x", "b", "i"],
  criteria: [
    takesInput("letter.input", 1, inputs),
    criterion("letter.if-switch", "Uses if/else and switch", 2, [uses("if", BOTH), uses("switch", BOTH)]),
    criterion("letter.result", "Displays the results", 1, [
      answers({ label: "It gives the ASCII number, and no wrong odd or even", inputs, expect: codeAndParity }),
      answers({
        label: "It says which of 2, 3, 5 and 7 divide it, or that none does",
        hint,
        inputs,
        expect: divisorsOf,
      }),
    ]),
  ],
});
