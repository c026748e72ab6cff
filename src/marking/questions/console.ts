import { mainMethodOf, type Source, withDependencies } from "../../java/source.ts";
import { IS, requireShape } from "../definition.ts";
import { fail, review } from "../finding.ts";
import type { Reply } from "../reading/reply.ts";
import { type Criterion, clueShare, type Match, type Question } from "../rubric.ts";
import type { ClassShape } from "./class.ts";
import type { Program } from "./program.ts";
import { tryOut } from "./try-out.ts";

export interface ConsoleQuestion<Input> {
  id: string;
  title: string;
  /** Two or more inputs whose answers have as little in common as possible. */
  samples: readonly Input[];
  /** The lines to type for an input. By default, the input as one line. */
  type?(input: Input): string[];
  /** Other ways to type it, for programs that cannot take the first. `code` is the program's, less its comments. */
  otherLayouts?: ((input: Input, code: string) => string[])[];
  /** How much a reply looks like an answer, right or wrong, from 0 to 1. By default, how much of it is right. */
  recognise?(reply: Reply, input: Input): boolean | number;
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
