import { binaryName, mainMethodOf, type Source, withDependencies } from "../../java/source.ts";
import { IS, requireShape } from "../definition.ts";
import { fail, review } from "../finding.ts";
import type { Fact } from "../judging/facts.ts";
import { likeness } from "../judging/likeness.ts";
import { Reader } from "../judging/reader.ts";
import { remembering } from "../reading/remembering.ts";
import type { Reply } from "../reading/reply.ts";
import { type Criterion, clueShare, type Match, type Question } from "../rubric.ts";
import { findLayout, type Search } from "../running/layouts.ts";
import { hasCode, PLAINLY_ANSWERS } from "../running/placing.ts";
import { Program, type Setting, type WatchedTranscript } from "../running/program.ts";
import { type ClassShape, classesLike } from "../running/student-class.ts";
import type { Workspace } from "../running/workspace.ts";
import { checksOf, keyOf, Respondent } from "./respondent.ts";

/** A student's program, as a console question's checks get it. */
export type ConsoleAnswer<Input> = Program<Input> & { respondent: Respondent<Input, WatchedTranscript> };

export interface ConsoleQuestion<Input> {
  id: string;
  title: string;
  /** A few inputs that are tried on every program, to find the one that answers. */
  samples: readonly Input[];
  /** The lines to type for an input. By default, the input as one line. */
  type?(input: Input): string[];
  /** Other ways to type it, for programs that cannot take the first. `code` is the program's, less its comments. */
  otherLayouts?: ((input: Input, code: string) => string[])[];
  /** An input's arguments, files, random draws and end of input. */
  setting?(input: Input): Setting;
  /** How much a reply looks like an answer, right or wrong, from 0 to 1. By default, how much of it is right. */
  recognise?(reply: Reply, input: Input, transcript: WatchedTranscript): boolean | number;
  /** Patterns likely in the code. They place a program that does not compile, or never gets to answer. */
  clues?: RegExp[];
  /** A class whose calls and fields the transcript is to record. */
  watch?: ClassShape;
  criteria: Criterion<ConsoleAnswer<Input>>[];
  explore?(program: ConsoleAnswer<Input>): Promise<void>;
}

const SHAPE = {
  id: IS.name,
  title: IS.text,
  samples: IS.inputs,
  "type?": IS.function,
  "otherLayouts?": IS.list,
  "setting?": IS.function,
  "recognise?": IS.function,
  "clues?": IS.patterns,
  "watch?": IS.object,
  criteria: IS.criteria,
  "explore?": IS.function,
};

/** A program that gives half of the samples' answers, or whose code has half of the clues, answers the question. */
const ENOUGH = 0.5;

/** A question that a whole program answers, by reading the keyboard and printing. It is found by how it behaves. */
export function consoleQuestion<Input>(definition: ConsoleQuestion<Input>): Question<ConsoleAnswer<Input>> {
  requireShape("consoleQuestion", definition, SHAPE);
  const { id, title, clues = [], criteria, explore } = definition;
  const cluesIn = (source: Source, sources: Source[]) => clueShare(clues, codeOf(withDependencies(source, sources)));
  const recognition = recogniser(definition);
  return {
    id,
    title,
    clues,
    criteria,
    explore,
    isProgram: true,
    seemsAnswered: (sources) =>
      sources.some((source) => mainMethodOf(source) && (clues.length === 0 || cluesIn(source, sources) >= ENOUGH)),
    async find(workspace) {
      const candidates = workspace.programs
        .filter(hasCode)
        .map((source) => ({ source, clued: cluesIn(source, workspace.sources) }));
      const isOnlyOne =
        candidates.length === 1 && workspace.assignment.questions.filter((each) => each.isProgram).length === 1;
      const matches: Match<ConsoleAnswer<Input>>[] = [];
      for (const { source, clued } of candidates.sort((one, other) => other.clued - one.clued)) {
        const isLikely = clued >= ENOUGH || clues.length === 0;
        // With a good answer in hand, only a likely rival is worth running.
        if (!isLikely && matches.some((match) => match.score >= PLAINLY_ANSWERS)) break;
        const { answer, likeness } = await tryOut(definition, source, workspace, {
          likeness: recognition,
          isLikely: isLikely || isOnlyOne,
        });
        if (likeness >= ENOUGH) matches.push({ answer, score: definition.recognise ? 2 : 1 + likeness });
        else if (clued >= ENOUGH || isOnlyOne) matches.push({ answer, score: (clued + likeness) / 2 });
      }
      return matches;
    },
    whenMissing({ programs, sources }, leftOver) {
      // A program that was taken for another question may answer this one too.
      const suspects = new Set([...leftOver, ...programs.filter((source) => cluesIn(source, sources) >= ENOUGH)]);
      if (suspects.size === 0) return fail(`No program answers the question "${title}".`);
      const named = [...suspects].map((source) =>
        programs.includes(source) ? source.path : `${source.path}, which has no main method`,
      );
      return review(`No program was seen to answer "${title}". Look at ${named.join("; ")}.`);
    },
  };
}

async function tryOut<Input>(
  question: ConsoleQuestion<Input>,
  source: Source,
  workspace: Workspace,
  search: Pick<Search<Input>, "likeness" | "isLikely">,
) {
  const {
    samples,
    type = (input: Input) => [String(input)],
    otherLayouts = [],
    setting = () => ({}),
    criteria,
  } = question;
  const found = await workspace.answerIn(source);
  const code = codeOf(found.sources);
  const [watched] = question.watch ? classesLike(question.watch, found.sources) : [];
  const watch = watched && binaryName(watched.source, watched.type);
  const { program, likeness } = await findLayout(found, {
    typings: [type, ...otherLayouts].map((lines: (input: Input, code: string) => string[]) => ({
      linesFor: (input: Input) => [lines(input, code)].flat().map(String),
      settingFor: setting,
    })),
    programFor: (layout) => new Program(found, workspace.runner, samples, layout, watch),
    ...search,
  });
  const respondent = new Respondent((input: Input) => program.run(input), samples, criteria);
  return { answer: Object.assign(program, { respondent }), likeness };
}

/** A function that says how much the transcripts of the samples look like answers to a question. */
function recogniser<Input>({ samples, recognise, criteria }: ConsoleQuestion<Input>): Search<Input>["likeness"] {
  const factsOf = remembering((sample: Input) => factsOfSample(sample, criteria));
  return (transcripts) => {
    if (!recognise)
      return likeness(samples.map((sample, at) => ({ transcript: transcripts[at], facts: factsOf(sample) })));
    const reader = new Reader(transcripts, []);
    const scores = transcripts.map((transcript, at) =>
      Number(recognise(reader.replyOf(transcript), samples[at], transcript)),
    );
    return scores.reduce((sum, score) => sum + score) / scores.length;
  };
}

/** What the checks that have a sample among their inputs expect of it. If none has it, what any check does. */
function factsOfSample<Input>(sample: Input, criteria: Criterion<never>[]): Fact[] {
  const { ofFacts } = checksOf<Input>(criteria);
  const having = ofFacts.filter(({ inputs }) => inputs.some((input) => keyOf(input) === keyOf(sample)));
  return (having.length > 0 ? having : ofFacts).flatMap((check) => check.factsFor(sample));
}

function codeOf(sources: Source[]): string {
  return sources.map(({ code }) => code).join("\n");
}
