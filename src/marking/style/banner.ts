import { type Finding, fail, PASS, review, troubleIn, worstOf } from "../finding.ts";
import { Program } from "../questions/program.ts";
import type { Exchange } from "../reading/reply.ts";
import { tidied } from "../reading/words.ts";
import type { Answer, Check } from "../rubric.ts";

export const GREETING = /\b(welcome|hello|hi|hey|greetings|bienvenue|bonjour|good (day|morning))\b/i;
export const PROMPT =
  /\b(enter|type|input|give|write|please|what|which|how many|tell|choose|pick|provide|insert)\b|[:?>]$/i;
const FAREWELL =
  /thank|bye\b|\b(see you|end|ended|ending|done|finished|terminat\w+|closing|closed|exiting|merci|farewell|have a|come (again|back)|take care|next time)\b/i;
const WAYS_TO_QUIT = ["q", "n", "N", "no", "Q", "quit", "exit", ""];

/** The lines that hold words, without the frames drawn round them. */
export function textLines(text: string): string[] {
  const lines = tidied(text.slice(0, 8000)).split("\n");
  return lines.filter((line) => /\p{L}{2}/u.test(line)).map((line) => line.trim());
}

export const BANNER_CHECKS: Check<Answer[]>[] = [
  inEachProgram("Each program opens with a welcome", "Print a welcome message before the first prompt.", welcome),
  inEachProgram("Each program ends with a closing message", "Print a closing message as the last thing.", closing),
];

type Judge = (program: Program<unknown>, sample: Exchange) => Finding | Promise<Finding>;

/** A program that does not run has lost its own points, and is left out here. */
function inEachProgram(label: string, hint: string, judgeOne: Judge): Check<Answer[]> {
  async function judge(answers: Answer[]): Promise<Finding> {
    const findings: Finding[] = [];
    for (const program of answers) {
      if (!(program instanceof Program) || program.build.kind !== "built" || program.doubt) continue;
      const replies = await Promise.all(program.samples.map((sample) => program.reply(sample)));
      const sound = replies.find(({ exchange }) => !troubleIn(exchange.outcome));
      if (sound) findings.push(await judgeOne(program, sound.exchange));
    }
    return findings.length > 0
      ? worstOf(findings)
      : review("No program runs to its end, so this has to be read from the code.");
  }
  return { label, hint, judge };
}

function welcome({ source }: Program<unknown>, { opening }: Exchange): Finding {
  const lines = textLines(opening);
  const isFramed = /^[^\p{L}\d\n]{8,}$|[*=~#-]{3}.*[*=~#-]{3}/mu.test(opening);
  const startsWithTitle = lines.length > 1 && (isFramed || !(PROMPT.test(lines[0]) || /\d/.test(lines[0])));
  if (GREETING.test(opening) || startsWithTitle) return PASS;
  const evidence = {
    problem: `No welcome was seen in ${source.path}.`,
    printed: opening.trim().slice(0, 500) || "(nothing)",
  };
  const isOnlyPrompts = lines.length <= 1 || lines.every((line) => PROMPT.test(line));
  return isOnlyPrompts ? fail(evidence) : review(evidence);
}

async function closing(program: Program<unknown>, sample: Exchange): Promise<Finding> {
  const ended = await runToItsEnd(program, sample);
  const lastTurn = (ended ?? sample).outcome.turns.at(-1)?.printed ?? "";
  const problem = `No closing message was seen in ${program.source.path}.`;
  const evidence = {
    problem,
    input: program.inputOf(ended ?? sample),
    printed: lastTurn.trim().slice(-500) || "(nothing)",
  };
  if (
    FAREWELL.test(textLines(lastTurn).slice(-3).join("\n")) &&
    (ended || !PROMPT.test(textLines(lastTurn).at(-1) ?? ""))
  ) {
    return PASS;
  }
  if (!ended) return review({ ...evidence, problem: `${problem} No way to quit it was found.` });
  if (ended !== sample) return textLines(lastTurn).length > 0 ? PASS : fail(evidence);

  // In any other words, it is a last line that is the same for every input.
  const reply = await program.reply(program.samples[0]);
  const last = reply.lines.findLast((line) => /\p{L}{2}/u.test(line.text));
  return last?.isConstant && reply.text !== "" ? PASS : fail(evidence);
}

/** A program that asks "again?" is told to stop: in the usual ways, then with the short words in its own code. */
async function runToItsEnd(program: Program<unknown>, sample: Exchange): Promise<Exchange | undefined> {
  if (sample.outcome.ending !== "waiting") return sample;
  const literals = program.sources.flatMap(({ tree }) => tree.all("string_literal", "character_literal"));
  const own = literals.map((literal) => literal.text.slice(1, -1)).filter((text) => /^[\w!#-]{1,5}$/.test(text));
  for (const word of [...new Set([...WAYS_TO_QUIT, "0", "2", "-1", ...own])].slice(0, 60)) {
    const exchange = await program.type([...sample.typed, ...program.layout.followUp, word]);
    if (exchange.outcome.ending === "finished" || exchange.outcome.ending === "exited") return exchange;
  }
  return undefined;
}
