// A question of the key as a question of the engine: how its answer is found, and how each case is run.
import { nameOf, type Source } from "../java/source.ts";
import { type Finding, fail, review } from "../marking/finding.ts";
import { consoleQuestion } from "../marking/questions/console.ts";
import { Respondent } from "../marking/questions/respondent.ts";
import { remembering } from "../marking/reading/remembering.ts";
import type { Answer, Criterion, Match, Question } from "../marking/rubric.ts";
import { hasCode } from "../marking/running/placing.ts";
import { NO_EXTRAS, Program } from "../marking/running/program.ts";
import { compileFailure } from "../marking/running/trouble.ts";
import type { Workspace } from "../marking/running/workspace.ts";
import type { Transcript } from "../marking/transcript.ts";
import { describe, givenWordsOf, settingOf } from "./cases.ts";
import { criteriaOf, likenessCriteria, type Subject } from "./criteria.ts";
import { isRequired, type Key, type KeyQuestion } from "./key.ts";
import { notRun, Statements } from "./statements.ts";

const MOST_SAMPLES = 4;
/** The score of a program that gives every answer to the samples. */
const GIVES_EVERY_ANSWER = 2;
const NUMBERS = /^[-\d. ]+$/;

export class ModelQuestion implements Question<Subject> {
  readonly id: string;
  readonly title: string;
  readonly clues = [];
  readonly criteria: Criterion<Subject>[];
  readonly isProgram: boolean;
  readonly #samples: number[];
  readonly #statements: string[];
  /**
   * They find a student's program, and differ in their clues. With one that fits nothing, no program is given extra
   * lines, which is quick. With one that fits all, each program counts as an attempt, however wrong.
   */
  readonly #finders: Record<"quickly" | "byBehaviour" | "byElimination", Question<Program<number>>> | undefined;
  readonly #linesFor = (index: number) => this.question.cases[index].lines;
  readonly #settingFor = (index: number) => settingOf(this.question.cases[index], this.data);
  readonly #givenWordsOf = remembering((index: number) => givenWordsOf(this.question.cases[index], this.data));

  constructor(
    private readonly question: KeyQuestion,
    private readonly data: Key["data"],
  ) {
    const { id, title, cases, driver } = question;
    const samples = samplesOf(question);
    [this.id, this.title, this.#samples] = [id, title, samples];
    this.criteria = criteriaOf(question, data);
    this.#statements = cases.flatMap(({ run }) => run ?? []);
    this.isProgram = samples.length > 0 && !driver;
    if (!this.isProgram) return;
    const typing = { type: this.#linesFor, setting: this.#settingFor, otherLayouts: otherLayoutsOf(question) };
    const definition = { id, title, samples, ...typing, criteria: likenessCriteria(question) };
    this.#finders = {
      quickly: consoleQuestion({ ...definition, clues: [/(?!)/] }),
      byBehaviour: consoleQuestion(definition),
      byElimination: consoleQuestion({ ...definition, clues: [/main/] }),
    };
  }

  seemsAnswered(sources: Source[]): boolean {
    return this.#finders && this.#statements.length === 0
      ? this.#finders.byBehaviour.seemsAnswered(sources)
      : sources.length > 0;
  }

  whenMissing(workspace: Workspace, leftOver: Source[]): Finding {
    const unanswered = (leftOver.length > 0 ? review : fail)(`No code answers the question "${this.title}".`);
    return this.#finders?.byBehaviour.whenMissing(workspace, leftOver) ?? unanswered;
  }

  async find(workspace: Workspace): Promise<Match<Subject>[]> {
    const programs = await this.#programsIn(workspace);
    const statements = await Statements.of(this.#statements, workspace);
    if (programs.length > 0)
      return programs.map(({ answer, score }) => ({ answer: this.#subject(workspace, statements, answer), score }));
    const needsNoProgram = this.#statements.length > 0 || !this.isProgram;
    return needsNoProgram && workspace.sources.length > 0
      ? [{ answer: this.#subject(workspace, statements), score: 0 }]
      : [];
  }

  async #programsIn(workspace: Workspace): Promise<Match<Program<number>>[]> {
    const { questions, provided } = workspace.assignment;
    const driver = provided?.sources.find(({ path }) => path === this.question.driver);
    if (driver && this.#samples.length > 0) {
      const answer = await workspace.answerIn(driver);
      const [source = workspace.sources[0] ?? driver, ...others] = answer.sources.slice(1);
      const layout = { ...NO_EXTRAS, linesFor: this.#linesFor, settingFor: this.#settingFor };
      const program = new Program(answer, workspace.runner, this.#samples, layout);
      return [{ answer: Object.assign(program, { source, sources: [source, ...others] }), score: 1 }];
    }
    const programs = workspace.programs.filter(hasCode);
    const isOneEach = programs.length <= questions.filter(({ isProgram }) => isProgram).length;
    const quick = isOneEach && programs.length > 1 ? await this.#finders?.quickly.find(workspace) : undefined;
    if (quick?.some(({ score }) => score === GIVES_EVERY_ANSWER)) return quick;
    const matches = (await this.#finders?.[isOneEach ? "byElimination" : "byBehaviour"].find(workspace)) ?? [];
    return matches.map(({ answer, score }) => ({
      answer,
      score: score < 1 ? score + resemblance(answer.source, this.question, programs) : score,
    }));
  }

  #subject(workspace: Workspace, statements: Statements, program?: Program<number>): Subject {
    const transcriptOf = async (index: number): Promise<Transcript> => {
      const { run, lines } = this.question.cases[index];
      if (run) return statements.run(run, lines, this.#settingFor(index));
      if (!program) return notRun(this.whenMissing(workspace, workspace.programs.filter(hasCode)));
      return program.build.kind === "built" ? program.run(index) : notRun(compileFailure(program.build));
    };
    const described = async (index: number): Promise<Transcript> => {
      const each = this.question.cases[index];
      const layout = each.run ? undefined : program?.layout;
      const typed = layout ? [...layout.leadIn, ...layout.linesFor(index), ...layout.followUp] : each.lines;
      return { ...(await transcriptOf(index)), input: describe(each, typed), givenWords: this.#givenWordsOf(index) };
    };
    const respondent = new Respondent(described, this.#samples, this.criteria);
    const needed = [...new Set([...(program?.sources ?? []), ...statements.sources])];
    const sources = needed.length > 0 ? needed : workspace.sources;
    const standsForAll = program && (this.#statements.length === 0 || program.build.kind === "built");
    return standsForAll ? Object.assign(program, { sources, respondent }) : { ...answerOf(sources), respondent };
  }
}

/** An answer whose cases each say for themselves whether the classes that they need compile. */
export function answerOf(sources: Source[]): Answer {
  return { source: sources[0], sources, build: { kind: "built", sources: [], classes: {} }, notes: new Set() };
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
