import { isRejected, playCards } from "../../programs/index.ts";
import { parseWholeNumber } from "../../programs/numbers.ts";
import { SEED } from "../../programs/random.ts";
import { type Printout, printout } from "../printout.ts";
import type { Inputs } from "../program.ts";

const MOST_STEPS_DRAWN = 12;
const MOST_CARDS_DRAWN = 26;

export interface Step {
  number: number;
  operation: string;
  cards: { face: string; differs: boolean }[];
}

export interface Game {
  answer: Printout;
  size: number;
  /** The latest steps, each with its first cards. */
  steps: Step[];
}

export function playAndLayOut(inputs: Inputs): { game?: Game; seedProblem?: string; commandsProblem?: string } {
  const seed = parseWholeNumber(inputs.seed, SEED);
  if (isRejected(seed)) return { seedProblem: seed.reason };
  const list = playCards(inputs.commands, { seed });
  if (isRejected(list)) return { commandsProblem: list.reason };
  const history = list.getHistory();
  return { game: { answer: printout(history), size: list.size, steps: latestSteps(history.split("\n")) } };
}

function latestSteps(lines: string[]): Step[] {
  const first = Math.max(0, lines.length - MOST_STEPS_DRAWN);
  return lines.slice(first).map((line, at) => {
    const before = facesIn(lines[first + at - 1] ?? line);
    return {
      number: first + at + 1,
      operation: line.split("]: ")[1] ?? "Deal",
      cards: facesIn(line).map((face, place) => ({ face, differs: face !== before[place] })),
    };
  });
}

/** Reads a line of the history, such as `[5, 6, Q]: Flip`. */
function facesIn(line: string): string[] {
  return line.slice(1, line.indexOf("]")).split(", ", MOST_CARDS_DRAWN);
}
