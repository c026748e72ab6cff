// Runs each program of a submission to its end, so that its welcome and its closing message can be judged.
import type { Answer } from "../rubric.ts";
import { repliesToOwnQuestions } from "../running/layouts.ts";
import { Program } from "../running/program.ts";
import type { Visit } from "../style/banner.ts";
import type { ConsoleAnswer } from "./console.ts";

const WAYS_TO_QUIT = ["q", "n", "N", "no", "Q", "quit", "exit", "", "0", "2", "-1"];

/** A program that does not run has lost its own points, and is left out here. */
export async function visitAll(answers: Answer[]): Promise<Visit[]> {
  const programs = answers.filter((answer): answer is ConsoleAnswer<unknown> => answer instanceof Program);
  const running = programs.filter(({ build, doubt }) => build.kind === "built" && !doubt);
  return (await Promise.all(running.map(visit))).flat();
}

async function visit(program: ConsoleAnswer<unknown>): Promise<Visit[]> {
  const { samples, layout, source, sources } = program;
  const heard = await Promise.all(samples.map((sample) => program.respondent.hear(sample)));
  const at = heard.findIndex(({ transcript }) => !transcript.trouble);
  if (at < 0) return [];
  const { transcript: sample, reply } = heard[at];
  const seen = { file: source.path, sample, reply };
  if (!sample.isWaiting) return [{ ...seen, ended: sample }];
  // It asks "again?", and is told to stop: in the usual ways, and then with the short words in its own code.
  for (const word of new Set([...WAYS_TO_QUIT, ...repliesToOwnQuestions(sources)])) {
    const ended = await program.type(layout.linesFor(samples[at]), layout.settingFor(samples[at]), [word]);
    if (!ended.isWaiting && !ended.trouble) return [{ ...seen, ended }];
  }
  return [seen];
}
