import { answers, consoleQuestion, number, takesInput, uses } from "../../marking/index.ts";
import { divisorsOf, factsOf, noWrongParity } from "./letter-facts.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const codeOf = (typed: string) => number(factsOf(typed).code, { called: "the ASCII number" });
const blame = ["letter.input"];

export const letter = consoleQuestion<string>({
  id: "letter",
  title: "Letter",
  clues: [/ascii/i, /%\s*7\b|\b2,\s*3,\s*5,\s*7/, /multiple|divisi|factor of/i],
  samples: ["e", "x", "b", "i"],
  recognise: (reply, typed) => codeOf(typed).holdsIn(reply) === true,
  criteria: [
    takesInput("letter.input", 1, LETTERS),
    {
      id: "letter.if-switch",
      title: "Uses if/else and switch",
      points: 2,
      readsSource: true,
      checks: (["if", "switch"] as const).map((construct) =>
        uses(construct, "Use both if/else and switch in this program."),
      ),
    },
    {
      id: "letter.result",
      title: "Displays the results",
      points: 1,
      checks: [
        answers({
          label: "It gives the ASCII number",
          hint: "Print the letter's ASCII number. If you say odd or even, it must be right.",
          inputs: LETTERS,
          blame,
          expect: (typed) => [codeOf(typed), noWrongParity(typed)],
        }),
        answers({
          label: "It says which of 2, 3, 5 and 7 divide it, or that none does",
          hint: "A number can be a multiple of several at once, so test each of 2, 3, 5 and 7 on its own.",
          inputs: LETTERS,
          blame,
          expect: divisorsOf,
        }),
      ],
    },
  ],
});
