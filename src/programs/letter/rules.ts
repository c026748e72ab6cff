import { quote } from "../../text.ts";
import { type Rejected, reject } from "../rejection.ts";

export const LETTER_DIVISORS: readonly number[] = [2, 3, 5, 7];

export interface LetterFacts {
  kind: "letter";
  letter: string;
  code: number;
  parity: "even" | "odd";
  /** Those of 2, 3, 5 and 7 that divide the code. */
  divisors: number[];
}

export function letterFacts(text: string): LetterFacts | Rejected {
  const letter = text.trim();
  if (!/^[a-zA-Z]$/.test(letter)) return reject(`${quote(letter)} is not one letter from a to z.`);
  const code = letter.charCodeAt(0);
  return {
    kind: "letter",
    letter,
    code,
    parity: code % 2 === 0 ? "even" : "odd",
    divisors: LETTER_DIVISORS.filter((divisor) => code % divisor === 0),
  };
}

export function letterSentences({ letter, code, parity, divisors }: LetterFacts): string[] {
  const multiples = divisors.map((divisor) => `It is multiple of ${divisor}.`);
  return [
    `The ASCII number of ${letter} is ${parity} number ${code}.`,
    ...(multiples.length > 0 ? multiples : ["It is none of 2, 3, 5, and 7."]),
  ];
}
