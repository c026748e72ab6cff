import { isRejected, playCards } from "../../programs/index.ts";
import { parseWholeNumber } from "../../programs/numbers.ts";
import { SEED } from "../../programs/random.ts";
import { type ShownText, shownText } from "../shown-text.ts";
import type { Inputs } from "../tab.ts";

const MOST_LINES_DRAWN = 12;
const MOST_CARDS_DRAWN = 26;

export interface HistoryLine {
  number: number;
  operation: string;
  cards: { face: string; differs: boolean }[];
}

export interface Game {
  answer: ShownText;
  size: number;
  /** The latest lines, each with its first cards. */
  lines: HistoryLine[];
}

export function playAndLayOut(inputs: Inputs): { game?: Game; seedProblem?: string; commandsProblem?: string } {
  const seed = parseWholeNumber(inputs.seed, SEED);
  if (isRejected(seed)) return { seedProblem: seed.reason };
  let commandsProblem: string | undefined;
  const onUnchanged = (reason: string) => {
    commandsProblem = reason;
  };
  const list = playCards(inputs.commands, { seed, onUnchanged });
  if (isRejected(list)) return { commandsProblem: list.reason };
  const history = list.getHistory();
  return {
    commandsProblem,
    game: { answer: shownText(history), size: list.size, lines: latestLines(history.split("\n")) },
  };
}

function latestLines(lines: string[]): HistoryLine[] {
  const first = Math.max(0, lines.length - MOST_LINES_DRAWN);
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
