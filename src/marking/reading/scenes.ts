// The parts of a transcript that are read: all that follows the input, or in a dialogue the turns of one answer.
import { openingOf, printedIn, type Transcript } from "../transcript.ts";
import type { Printout } from "./reply.ts";
import { linesOf } from "./tokens.ts";

const MOST_LINES_ECHOED = 3;

const lastLineOf = (text: string) => text.trimEnd().slice(text.trimEnd().lastIndexOf("\n") + 1);

/** What was printed from one turn up to another. By default, all that follows the first line of the input. */
export function printoutOf(transcript: Transcript, from = transcript.start, to = Number.POSITIVE_INFINITY): Printout {
  const { given, turns, start, trouble, isWaiting } = transcript;
  const reachesEnd = to >= turns.length;
  const isScene = given.length > 0 && (from > start || !reachesEnd);
  // A turn of a dialogue echoes the lines that were typed last.
  const latest = isScene ? turns.slice(0, from + 1).flatMap(({ typed }) => typed ?? []) : [];
  return {
    given: isScene ? [...new Set(latest.reverse())].slice(0, MOST_LINES_ECHOED) : given,
    givenWords: transcript.givenWords,
    printed: printedIn(turns.slice(from, to)),
    prompts: turns.slice(from, Math.min(to, turns.length - 1)).flatMap(({ printed }) => linesOf(lastLineOf(printed))),
    isWhole: !(trouble && reachesEnd),
    opening: isWaiting && reachesEnd ? openingOf(transcript) : undefined,
  };
}

/** What was printed after so many lines of the case were typed, up to the next turn at which an answer is due. */
export function sceneOf(transcript: Transcript, turn: number, dueTurns: number[]): Printout {
  const offset = Math.max(0, transcript.start - 1);
  return printoutOf(
    transcript,
    turn === 0 ? 0 : offset + turn,
    offset + Math.min(...dueTurns.filter((due) => due > turn)),
  );
}
