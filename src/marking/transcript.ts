// What running hands to reading and judging: plain data about one run of a program.
import type { Finding } from "./finding.ts";
import type { Evidence } from "./report.ts";

/** A line that was typed, and what was printed before the program asked for the next. */
export interface Turn {
  /** Absent in the first turn, and at the end of input. */
  typed?: string;
  printed: string;
}

export interface Transcript<Each extends Turn = Turn> {
  /** The case as a student would repeat it. */
  input: string;
  /** The lines and arguments of the case, whether or not the program read them. */
  given: string[];
  /** More words that it was given, as in its data files, in lower case. They are none of its own wording. */
  givenWords?: ReadonlySet<string>;
  turns: Each[];
  /** The turn in which the case's first line was typed, or 0 if it has none. What comes before is the opening. */
  start: number;
  /** Whether it read every line of the case. */
  hasReadAll: boolean;
  /** Whether it was stopped because it asked for more input than the case holds. */
  isWaiting: boolean;
  /** The text of each file that the case asked for and the program wrote. It also ends the last turn. */
  files?: Record<string, string>;
  /** The crash or hang that ended it, or the reason why it could not be run. */
  trouble?: Finding;
}

const LONGEST_TURN_SHOWN = 1200;
const MOST_TURNS_SHOWN = 40;

export function printedIn(turns: Turn[]): string {
  return turns.map(({ printed }) => printed).join("\n");
}

/** The banner and the first prompt. */
export function openingOf({ turns, start }: Transcript): string {
  return printedIn(turns.slice(0, Math.max(1, start)));
}

/** The input, and the run as a terminal showed it. */
export function evidenceOf({ input, turns }: Transcript): Evidence {
  const terminal = turns
    .slice(-MOST_TURNS_SHOWN)
    .flatMap(({ typed, printed }) => [
      ...(typed === undefined ? [] : [{ text: `${shortened(typed, LONGEST_TURN_SHOWN)}\n`, isTyped: true as const }]),
      ...(printed === "" ? [] : [{ text: shortened(printed, LONGEST_TURN_SHOWN) }]),
    ]);
  return { ...(input !== "" && { input: shortened(input, LONGEST_TURN_SHOWN) }), terminal };
}

/** Leaves out the middle of a long text. An answer tends to stand at the end, so more of that is kept. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length / 4)}\n…\n${text.slice(-length * 0.75)}`.toWellFormed();
}
