import { type Finding, fail, PASS } from "../marking/finding.ts";
import { evidenceOf, shortened, type Transcript, type Turn } from "../marking/transcript.ts";

const LONGEST_LINE_SHOWN = 300;

/** The lines on the screen, less what was typed, their trailing spaces and the empty ones at the end. */
export function screenOf(turns: Turn[]): string[] {
  // A typed line ends the prompt's, so it is the same whether the prompt has a space or a line break after it.
  const printed = turns.map(({ printed }) => printed.replace(/\r?\n$/, "")).filter((text) => text !== "");
  return printed
    .join("\n")
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
}

/** `lines` has a null for each line that `ignore` leaves to another criterion. */
export function judgeExactly(lines: (string | null)[], transcript: Transcript): Finding {
  const printed = screenOf(transcript.turns);
  const at = [...lines, undefined].findIndex(
    (line, index) => line !== printed[index] && (line !== null || index >= printed.length),
  );
  if (at < 0) return PASS;
  const shown = (line?: string | null) =>
    line === undefined ? "(no more lines)" : shortened(line ?? "(a line)", LONGEST_LINE_SHOWN) || "(an empty line)";
  const evidence = { ...evidenceOf(transcript), expected: shown(lines[at]), printed: shown(printed[at]) };
  const { trouble } = transcript;
  if (trouble && at >= printed.length - 1) return { ...trouble, evidence: { ...evidence, ...trouble.evidence } };
  return fail({ ...evidence, problem: `Line ${at + 1} of its output is not as the handout has it.` });
}
