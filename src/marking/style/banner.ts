// The welcome and the closing message. Either is a line of its own that is no prompt and no answer.
import { type Finding, fail, PASS, review, worstOf } from "../finding.ts";
import type { Reply } from "../reading/reply.ts";
import { linesOf } from "../reading/tokens.ts";
import { evidenceOf, openingOf, type Transcript } from "../transcript.ts";

/** What was seen of one program from its start to its end. */
export interface Visit {
  file: string;
  sample: Transcript;
  reply: Reply;
  /** The run in which it was made to stop: the sample itself, if that ends. Absent if no way to stop it was found. */
  ended?: Transcript;
}

const GREETING = /\b(welcome|hello|hi|hey|greetings|bienvenue|bonjour|good (day|morning))\b/i;
export const PROMPT =
  /\b(enter|type|input|give|write|please|what|which|how many|tell|choose|pick|provide|insert)\b|[:?>]$/i;
const FAREWELL =
  /thank|bye\b|merci|\b(see you|end|ended|done|finished|terminat\w+|exiting|farewell|have a|next time)\b/i;

export function isOnlyGreeting(line: string): boolean {
  return GREETING.test(line) && !PROMPT.test(line);
}

export const opensWithWelcome = (visits: Visit[]) => inEach(visits, welcome);
export const endsWithClosing = (visits: Visit[]) => inEach(visits, closing);

function inEach(visits: Visit[], judge: (visit: Visit) => Finding): Finding {
  if (visits.length === 0) return review("No program runs to its end, so this has to be read from the code.");
  const findings = visits.map(judge);
  const worst = worstOf(findings);
  const problems = findings.filter(({ verdict }) => verdict === worst.verdict).map(({ evidence }) => evidence?.problem);
  return worst.verdict === "pass" ? PASS : { ...worst, evidence: { ...worst.evidence, problem: problems.join(" ") } };
}

/** The lines that hold words, without the frames drawn round them. */
function textLines(text: string): string[] {
  return linesOf(text).filter((line) => /\p{L}{2}/u.test(line));
}

function welcome({ file, sample }: Visit): Finding {
  const opening = openingOf(sample).slice(0, 8000);
  const lines = textLines(opening);
  const isFramed = /^[^\p{L}\d\n]{8,}$|[*=~#-]{3}.*[*=~#-]{3}/mu.test(opening);
  const startsWithTitle = lines.length > 1 && (isFramed || !(PROMPT.test(lines[0]) || /\d/.test(lines[0])));
  if (GREETING.test(opening) || startsWithTitle) return PASS;
  const evidence = { problem: `No welcome was seen in ${file}.`, printed: opening.trim().slice(0, 500) || "(nothing)" };
  const isOnlyPrompts = lines.length <= 1 || lines.every((line) => PROMPT.test(line));
  return isOnlyPrompts ? fail(evidence) : review(evidence);
}

function closing({ file, sample, reply, ended }: Visit): Finding {
  const { turns } = ended ?? sample;
  const last = turns[turns.length - 1].printed;
  // A program may say goodbye and then wait for Enter, so the turn before a silent one counts too.
  const lines = textLines(last.trim() === "" && ended !== sample ? turns[turns.length - 2].printed : last);
  const problem = `No closing message was seen in ${file}.`;
  const evidence = { ...evidenceOf(ended ?? sample), problem, printed: last.trim().slice(-500) || "(nothing)" };
  if (FAREWELL.test(lines.slice(-3).join("\n")) && (ended || !PROMPT.test(lines.at(-1) ?? ""))) return PASS;
  if (!ended) return review({ ...evidence, problem: `${problem} No way to quit it was found.` });
  if (ended !== sample) return textLines(last).length > 0 ? PASS : fail(evidence);
  // In any other words, it is a last line that is the same for every input.
  const lastLine = reply.lines.findLast(({ text }) => /\p{L}{2}/u.test(text));
  return lastLine?.isConstant && reply.ownLines.length > 0 ? PASS : fail(evidence);
}
