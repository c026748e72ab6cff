// Questions that a program asks beyond its handout, and what a person would answer.

const ANSWERS: [asks: RegExp, answers: string[]][] = [
  [/\byes\W+(or\W+)?no\b/i, ["yes", "Yes", "YES"]],
  [/\by\W+(or\W+)?n\b|\bready\b/i, ["y", "Y"]],
  [/\b(press|hit) (\W?enter|return|any key)/i, [""]],
  [/\b(current|this|present) year|what year/i, [String(new Date().getFullYear())]],
  [/\byour (\w+ )?name\b/i, ["Sam"]],
];

/** The lines that might answer the question that a text ends with. None, if it is no such question. */
export function answersTo(printed: string): string[] {
  const end = printed.trimEnd().split("\n").slice(-3).join("\n").slice(-500);
  return ANSWERS.flatMap(([asks, answers]) => (asks.test(end) ? answers : []));
}

/** For a question between the input and the answer. No comes first: "Join the club?" must change nothing. */
export function followUpsTo(printed: string): string[] {
  return ["N", ...answersTo(printed), "Y", "1"];
}

/** For an opening question that is not understood: a menu, or "How many?". */
export const GUESSES = ["1", "y"];
