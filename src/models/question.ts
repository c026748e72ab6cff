// A question of the key as a question of the engine: how its answer is found, and how each case is run.
import { nameOf, type Source } from "../java/source.ts";
import { fail, review } from "../marking/finding.ts";
import { type ConsoleAnswer, consoleQuestion } from "../marking/questions/console.ts";
import { Respondent } from "../marking/questions/respondent.ts";
import type { Answer, Match, Question } from "../marking/rubric.ts";
import { hasCode } from "../marking/running/placing.ts";
import { NO_EXTRAS, Program, type Setting } from "../marking/running/program.ts";
import { compileFailure } from "../marking/running/trouble.ts";
import type { Workspace } from "../marking/running/workspace.ts";
import type { Transcript } from "../marking/transcript.ts";
import { describe } from "./cases.ts";
import { criteriaOf, likenessCriteria, type Subject } from "./criteria.ts";
import { isRequired, type Key, type KeyCase, type KeyQuestion } from "./key.ts";
import { notRun, Statements } from "./statements.ts";

const MOST_SAMPLES = 4;
const NUMBERS = /^[-\d. ]+$/;

export function settingOf(
  { args, draws, seed, files, writes, endsInput }: KeyCase,
  data: Key["data"],
): Setting & { seed: number } {
  const copies = Object.fromEntries(Object.entries(files).map(([name, path]) => [name, data[path]]));
  return { args, draws, seed, files: copies, writes, endsInput };
}

export function questionOf(question: KeyQuestion, key: Key): Question<Subject> {
  const { id, title, cases, driver } = question;
  const criteria = criteriaOf(question, key.data);
  const statements = cases.flatMap(({ run }) => run ?? []);
  const samples = samplesOf(question);
  const isProgram = samples.length > 0 && !driver;
  const setting = (index: number) => settingOf(cases[index], key.data);
  const type = (index: number) => cases[index].lines;
  const definition = isProgram && {
    id,
    title,
    samples,
    type,
    setting,
    otherLayouts: otherLayoutsOf(question),
    criteria: likenessCriteria(question),
  };
  const byBehaviour = definition && consoleQuestion(definition);
  // With no more programs than questions, each is an attempt at one of them, however little it gets right.
  const byElimination = definition && consoleQuestion({ ...definition, clues: [/main/] });
  const whenMissing: Question["whenMissing"] = (workspace, leftOver) =>
    byBehaviour
      ? byBehaviour.whenMissing(workspace, leftOver)
      : (leftOver.length > 0 ? review : fail)(`No code answers the question "${title}".`);

  async function programsIn(workspace: Workspace): Promise<Match<Program<number>>[]> {
    const provided = workspace.assignment.provided?.sources.find(({ path }) => path === driver);
    if (provided && samples.length > 0) {
      const answer = await workspace.answerIn(provided);
      const [source = workspace.sources[0] ?? provided, ...others] = answer.sources.slice(1);
      const program = new Program(answer, workspace.runner, samples, {
        ...NO_EXTRAS,
        linesFor: type,
        settingFor: setting,
      });
      return [{ answer: Object.assign(program, { source, sources: [source, ...others] }), score: 1 }];
    }
    const programs = workspace.programs.filter(hasCode);
    const isOneEach = programs.length <= workspace.assignment.questions.filter((each) => each.isProgram).length;
    const matches: Match<ConsoleAnswer<number>>[] =
      (await ((isOneEach ? byElimination : byBehaviour) || undefined)?.find(workspace)) ?? [];
    return matches.map(({ answer, score }) => ({
      answer,
      score: score < 1 ? score + resemblance(answer.source, question, programs) : score,
    }));
  }

  /** The case's lines, with any that a program's own questions took. */
  function typedInto(program: Program<number> | undefined, index: number): string[] {
    if (!program || cases[index].run) return cases[index].lines;
    const { leadIn, linesFor, followUp } = program.layout;
    return [...leadIn, ...linesFor(index), ...followUp];
  }

  return {
    id,
    title,
    clues: [],
    criteria,
    isProgram,
    seemsAnswered: (sources) =>
      byBehaviour && statements.length === 0 ? byBehaviour.seemsAnswered(sources) : sources.length > 0,
    whenMissing,
    async find(workspace) {
      const programs = await programsIn(workspace);
      const runs = statements.length > 0 ? await Statements.of(statements, workspace) : undefined;
      const subjectOf = (program?: Program<number>): Subject => {
        const run = async (index: number): Promise<Transcript> => {
          const each = cases[index];
          const transcript =
            runs && each.run
              ? await runs.run(each.run, each.lines, setting(index))
              : !program
                ? notRun(whenMissing(workspace, workspace.programs.filter(hasCode)))
                : program.build.kind === "built"
                  ? await program.run(index)
                  : notRun(compileFailure(program.build));
          return {
            ...transcript,
            input: describe(each, typedInto(program, index)),
          };
        };
        const respondent = new Respondent(run, samples, criteria);
        const needed = [...new Set([...(program?.sources ?? []), ...(runs?.sources ?? [])])];
        const sources = needed.length > 0 ? needed : workspace.sources;
        if (program && (!runs || program.build.kind === "built"))
          return Object.assign(program, { sources, respondent });
        // Each case says for itself whether the classes that it needs compile.
        const answer: Answer = {
          source: sources[0],
          sources,
          build: { kind: "built", sources: [], classes: {} },
          notes: new Set(),
        };
        return { ...answer, respondent };
      };
      if (programs.length > 0) return programs.map(({ answer, score }) => ({ answer: subjectOf(answer), score }));
      return (runs || !isProgram) && workspace.sources.length > 0 ? [{ answer: subjectOf(), score: 0 }] : [];
    },
  };
}

/** A few cases of `main` that tell this question's program from others: visible ones with answers, far apart. */
function samplesOf({ cases, criteria }: KeyQuestion): number[] {
  const ofMain = (isWanted: (hidden: boolean) => boolean) =>
    criteria.flatMap(({ hidden = false, expects }) =>
      isWanted(hidden) ? expects.filter((each) => !cases[each.case].run) : [],
    );
  const visible = ofMain((hidden) => !hidden);
  const pool = visible.length > 0 ? visible : ofMain(() => true);
  const answered = pool.filter(({ facts }) => facts.some(isRequired));
  const all = [...new Set((answered.length > 0 ? answered : pool).map((each) => each.case))];
  const count = Math.min(MOST_SAMPLES, all.length);
  return Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
}

/** Numbers may be read a line each or all from one line, unless a dialogue ties each answer to its line. */
function otherLayoutsOf({ cases, criteria }: KeyQuestion): ((index: number, code: string) => string[])[] {
  const isDialogue = criteria.some(({ expects }) =>
    expects.some((each) => each.lines || (!cases[each.case].run && each.facts.some(({ turn }) => turn !== undefined))),
  );
  if (isDialogue) return [];
  const apart = (index: number) =>
    cases[index].lines.flatMap((line) => (NUMBERS.test(line) ? line.trim().split(/ +/) : line));
  const together = (index: number) =>
    cases[index].lines
      .join("\n")
      .replace(/(?<=^[-\d. ]+)\n(?=[-\d. ]+$)/gm, " ")
      .split("\n");
  return [(index, code) => (/\.split\(/.test(code) ? together(index) : apart(index))];
}

/** Settles which question a program that gets nothing right belongs to, by the words of the titles in its code. */
function resemblance(source: Source, { title, criteria }: KeyQuestion, programs: Source[]): number {
  const words = new Set(
    [title, ...criteria.map((each) => each.title)]
      .join(" ")
      .toLowerCase()
      .match(/\p{L}{4,}/gu),
  );
  const text = `${source.types.map(nameOf)} ${source.text}`.toLowerCase();
  return (
    [...words].filter((word) => text.includes(word)).length / (words.size + 1) / 10 - programs.indexOf(source) / 1e6
  );
}
