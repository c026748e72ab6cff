import { isHang } from "../../java/job.ts";
import { binaryName, type Source } from "../../java/source.ts";
import type { Workspace } from "../workspace.ts";
import { classesLike } from "./class.ts";
import type { ConsoleQuestion } from "./console.ts";
import { answersTo, followUpsTo, GUESSES } from "./own-questions.ts";
import { type Layout, Program } from "./program.ts";

const NOT_STANDARD_INPUT = /\bJOptionPane\b|\bSystem\s*\.\s*console\b|\bFileDescriptor\b/;

/** Finds the way of typing in which a program best answers a question's samples. `recognised` runs from 0 to 1. */
export async function tryOut<Input>(
  question: ConsoleQuestion<Input>,
  source: Source,
  workspace: Workspace,
  isLikely: boolean,
) {
  const { samples, type = (input: Input) => [String(input)], otherLayouts = [] } = question;
  const answer = await workspace.answerIn(source);
  const code = answer.sources.map((each) => each.code).join("\n");
  const [watched] = question.watch ? classesLike(question.watch, answer.sources) : [];
  const watch = watched && binaryName(watched.source, watched.type);
  const programsWith = (extras: Omit<Layout<Input>, "linesFor">) =>
    [type, ...otherLayouts].map((lines: (input: Input, code: string) => string[]) => {
      const linesFor = (input: Input) => [lines(input, code)].flat().map(String);
      return new Program(answer, workspace.runner, samples, { ...extras, linesFor }, watch);
    });

  const plain = programsWith({ leadIn: [], followUp: [] });
  let best = { program: plain[0], recognised: 0 };
  if (answer.build.kind !== "built") return best;
  const consider = async (programs: Program<Input>[]) => {
    for (const program of programs) {
      if (best.recognised === 1) return;
      const recognised = await recognition(question, program);
      if (recognised > best.recognised) best = { program, recognised };
    }
  };

  const asHandout = await Promise.all(samples.map(async (sample) => (await plain[0].reply(sample)).exchange));
  // No other way of typing will help a program that always hangs, and each would cost more time-outs.
  const isStuck = asHandout.every(({ outcome }) => isHang(outcome) || outcome.ending === "not-run");
  const waiting = asHandout.findLast(({ outcome }) => outcome.ending === "waiting");
  await consider(isStuck ? [plain[0]] : plain);
  if (isLikely && !isStuck) {
    const leadingWith = (lines: string[]) => lines.flatMap((line) => programsWith({ leadIn: [line], followUp: [] }));
    await consider(leadingWith(answersTo(asHandout[0].opening)));
    const followUps = waiting ? followUpsTo(waiting.after) : [];
    await consider(followUps.flatMap((line) => programsWith({ leadIn: [], followUp: [line] })));
    if (best.recognised === 0) await consider(leadingWith(GUESSES));
  }

  const { program, recognised } = best;
  for (const line of [...program.layout.leadIn, ...program.layout.followUp]) {
    program.notes.add(`${source.path} asks a question of its own, and was answered "${line}".`);
  }
  if (recognised === 0 && NOT_STANDARD_INPUT.test(code)) {
    program.doubt = "It uses windows or the system console, which the marker cannot work. Run it by hand.";
  } else if (recognised === 0 && asHandout[0].outcome.ending === "waiting") {
    program.doubt = "No answer was seen before it asked for more input than the handout gives. Run it by hand.";
  }
  return best;
}

async function recognition<Input>(question: ConsoleQuestion<Input>, program: Program<Input>): Promise<number> {
  let sum = 0;
  for (const sample of program.samples) {
    const reply = await program.reply(sample);
    // A program that took the lead-in for data prompts for nothing after it, or leaves the last line unread.
    const wasPrompted = /\S/.test(reply.exchange.outcome.turns[1]?.printed ?? "");
    if (program.layout.leadIn.length > 0 && !(wasPrompted && program.hasReadAll(reply.exchange))) continue;
    sum += Number(question.recognise?.(reply, sample) ?? (await shareRight(question, program, sample)));
  }
  return sum / program.samples.length;
}

/** The share of the question's checks that a program satisfies on one input. */
async function shareRight<Input>({ criteria }: ConsoleQuestion<Input>, program: Program<Input>, input: Input) {
  const answers = await Promise.all(
    criteria.flatMap(({ checks }) => checks.flatMap((check) => check.accepts?.(program, input) ?? [])),
  );
  return answers.filter(Boolean).length / Math.max(1, answers.length);
}
