import { binaryName, mainMethodOf, type Source, withDependencies } from "../../java/source.ts";
import { IS, requireShape } from "../definition.ts";
import { fail, review } from "../finding.ts";
import type { Reply } from "../reading/reply.ts";
import { type Criterion, clueShare, type Match, type Question } from "../rubric.ts";
import type { Workspace } from "../workspace.ts";
import { type ClassShape, classesLike } from "./class.ts";
import { type Layout, Program } from "./program.ts";

export interface ConsoleQuestion<Input> {
  id: string;
  title: string;
  /** Two or more inputs whose answers have as little in common as possible. */
  samples: readonly Input[];
  /** The lines to type for an input. By default, the input as one line. */
  type?(input: Input): string[];
  /** Other ways to type it, for programs that cannot take the first. */
  otherLayouts?: ((input: Input) => string[])[];
  /** Whether a reply looks like an answer to this question, right or wrong. By default, how much of it is right. */
  recognise?(reply: Reply, input: Input): boolean;
  /** Patterns likely in the code. They place a program that does not compile, or never gets to answer. */
  clues?: RegExp[];
  /** A class whose calls and fields the transcript is to record. */
  watch?: ClassShape;
  criteria: Criterion<Program<Input>>[];
  explore?(program: Program<Input>): Promise<void>;
}

const SHAPE = {
  id: IS.name,
  title: IS.text,
  samples: IS.samples,
  "type?": IS.function,
  "otherLayouts?": IS.list,
  "recognise?": IS.function,
  "clues?": IS.patterns,
  "watch?": IS.object,
  criteria: IS.criteria,
  "explore?": IS.function,
};

const LEAD_INS = [[], ["1"], ["y"]];
const NOT_STANDARD_INPUT = /\bJOptionPane\b|\bSystem\s*\.\s*console\b|\bFileDescriptor\b/;

/** A question that a whole program answers, by reading the keyboard and printing. It is found by how it behaves. */
export function consoleQuestion<Input>(definition: ConsoleQuestion<Input>): Question<Program<Input>> {
  requireShape("consoleQuestion", definition, SHAPE);
  const { id, title, clues = [], criteria, explore } = definition;
  return {
    id,
    title,
    clues,
    criteria,
    explore,
    isProgram: true,
    seemsAnswered: (sources) =>
      sources.some((source) => mainMethodOf(source) && (clues.length === 0 || cluesIn(source, { sources }) >= 0.5)),
    async find(workspace) {
      const candidates = workspace.programs.map((source) => ({ source, clued: cluesIn(source, workspace) }));
      const isOnlyOne =
        candidates.length === 1 && workspace.assignment.questions.filter((each) => each.isProgram).length === 1;
      const matches: Match<Program<Input>>[] = [];
      for (const { source, clued } of candidates.sort((one, other) => other.clued - one.clued)) {
        // With a good answer in hand, only a likely rival is worth running.
        if (clued < 0.5 && clues.length > 0 && matches.some((match) => match.score >= 2)) break;
        const { program, recognised } = await tryOut(definition, source, workspace, clued >= 0.5 || clues.length === 0);
        if (recognised >= 0.5) matches.push({ answer: program, score: definition.recognise ? 2 : 1 + recognised });
        else if (clued >= 0.5 || isOnlyOne) matches.push({ answer: program, score: clued });
      }
      return matches;
    },
    whenMissing(workspace, leftOver) {
      const suspects = workspace.programs.filter(
        (source) => leftOver.includes(source) || cluesIn(source, workspace) >= 0.5,
      );
      if (suspects.length === 0) return fail(`No program answers the question "${title}".`);
      return review(
        `No program was seen to answer "${title}". Look at ${suspects.map(({ path }) => path).join(", ")}.`,
      );
    },
  };

  function cluesIn(source: Source, { sources }: { sources: Source[] }): number {
    return clueShare(
      clues,
      withDependencies(source, sources)
        .map((each) => each.code)
        .join("\n"),
    );
  }
}

/** Finds the layout in which a program answers the most samples. */
async function tryOut<Input>(
  question: ConsoleQuestion<Input>,
  source: Source,
  workspace: Workspace,
  isLikely: boolean,
) {
  const { samples, type = (input: Input) => [String(input)], otherLayouts = [] } = question;
  const answer = await workspace.answerIn(source);
  const [watched] = question.watch ? classesLike(question.watch, answer.sources) : [];
  const watch = watched && binaryName(watched.source, watched.type);
  const layouts: Layout<Input>[] = (isLikely ? LEAD_INS : [[]]).flatMap((leadIn) =>
    [type, ...otherLayouts].map((lines) => ({ leadIn, linesFor: (input: Input) => [lines(input)].flat().map(String) })),
  );
  const programs = layouts.map((layout) => new Program(answer, workspace.runner, samples, layout, watch));
  const recognise = async (program: Program<Input>, sample: Input) =>
    question.recognise
      ? Number(question.recognise(await program.reply(sample), sample))
      : shareRight(question, program, sample);
  let best = { program: programs[0], recognised: 0 };
  if (answer.build.kind !== "built") return best;

  for (const program of programs) {
    const replies = await Promise.all(samples.map((sample) => program.reply(sample)));
    // A program with no question of its own takes the lead-in for input, and leaves the last line unread.
    if (program.layout.leadIn.length > 0 && !replies.some(({ exchange }) => program.hasReadAll(exchange))) continue;
    const seen = await Promise.all(samples.map((sample) => recognise(program, sample)));
    const recognised = seen.reduce((sum, share) => sum + share) / samples.length;
    if (recognised > best.recognised) best = { program, recognised };
    const wantsOtherInput = replies.some(({ exchange }) => ["waiting", "crashed"].includes(exchange.outcome.ending));
    if (recognised === 1 || (recognised > 0 && !wantsOtherInput) || isStuck(replies)) break;
  }

  const { program, recognised } = best;
  const { outcome } = (await program.reply(samples[0])).exchange;
  if (program.layout.leadIn.length > 0) {
    program.notes.add(`${source.path} asks something of its own first, and was answered "${program.layout.leadIn}".`);
  }
  if (recognised === 0 && answer.sources.some(({ code }) => NOT_STANDARD_INPUT.test(code))) {
    program.doubt = "It uses windows or the system console, which the marker cannot work. Run it by hand.";
  } else if (recognised === 0 && outcome.ending === "waiting") {
    program.doubt = "It asks for more input than the handout gives, and no answer was seen. Run it by hand.";
  }
  return best;
}

/** The share of the question's checks that a program satisfies on one input. */
async function shareRight<Input>({ criteria }: ConsoleQuestion<Input>, program: Program<Input>, input: Input) {
  const answers = await Promise.all(
    criteria.flatMap(({ checks }) => checks.flatMap((check) => check.accepts?.(program, input) ?? [])),
  );
  return answers.filter(Boolean).length / Math.max(1, answers.length);
}

/** No other layout will help, and each would cost more time-outs. */
function isStuck(replies: Reply[]): boolean {
  return replies.every(({ exchange }) => ["looped", "timed-out", "not-run"].includes(exchange.outcome.ending));
}
