// Runs a model once on each case, learns the key from what it printed, and sees that it earns full marks.
import type { Failure } from "../failure.ts";
import { mainMethodOf, type Source } from "../java/source.ts";
import { NOTHING_CHARGED } from "../marking/judging/charging.ts";
import { markCriterion } from "../marking/mark-criterion.ts";
import type { Marker } from "../marking/marker.ts";
import { Respondent } from "../marking/questions/respondent.ts";
import type { Evidence } from "../marking/report.ts";
import type { Answer } from "../marking/rubric.ts";
import { NO_EXTRAS, Program } from "../marking/running/program.ts";
import { compileFailure } from "../marking/running/trouble.ts";
import { parseSubmission, type Workspace } from "../marking/running/workspace.ts";
import type { Transcript } from "../marking/transcript.ts";
import { excerpt, quote } from "../text.ts";
import { providedBy } from "./assignment.ts";
import { dataOf, describe } from "./cases.ts";
import { criteriaOf } from "./criteria.ts";
import { withMisreadFactsEased } from "./easing.ts";
import { screenOf } from "./exact.ts";
import { isRequired, type Key, type KeyCase, type KeyCriterion, type KeyQuestion } from "./key.ts";
import { isUnder } from "./learning/advice.ts";
import { Learner } from "./learning/learn.ts";
import { literalsIn } from "./learning/literals.ts";
import type { ModelRun } from "./learning/moments.ts";
import type { Plan, PlannedCriterion, PlannedQuestion } from "./plan.ts";
import { settingOf } from "./question.ts";
import { Statements } from "./statements.ts";
import type { KeyPath } from "./yaml-file.ts";

const inBase64 = (files: Iterable<readonly [string, Uint8Array]>) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]));

export async function learnKey(plan: Plan, marker: Marker): Promise<Key> {
  const { id, title, zipPrefix, comments, style } = plan;
  const provided = inBase64(plan.provided.map(({ path, bytes }) => [path, bytes] as const));
  const data = inBase64(plan.data);
  const bare = { id, title, questions: [], provided: await providedBy(provided) };
  const questions = [];
  for (const question of plan.questions) {
    const sources = await parseSubmission({ name: "model", files: question.model, extras: [] });
    questions.push(
      await marker.withWorkspace(sources, bare, (workspace) => new Model(plan, question, workspace, data).learn()),
    );
  }
  return { id, title, zipPrefix, comments, style, provided, data, questions };
}

class Model {
  readonly #provided: Source[];
  /** The question's different cases, each with the first place where it is written. */
  readonly #cases: { given: KeyCase; at: KeyPath }[] = [];
  readonly #indexes = new Map<PlannedCriterion, number[]>();

  constructor(
    private readonly plan: Plan,
    private readonly question: PlannedQuestion,
    private readonly workspace: Workspace,
    private readonly data: Key["data"],
  ) {
    this.#provided = workspace.assignment.provided?.sources ?? [];
    const draws =
      [...workspace.sources, ...this.#provided].some(({ code }) => /random|shuffle/i.test(code)) ||
      workspace.assignment.provided?.classes;
    const known = new Map<string, number>();
    for (const criterion of question.criteria) {
      const indexes = criterion.cases.map(({ given, at }) => {
        const each = { ...given, seed: draws ? given.seed : 0, endsInput: true };
        const name = JSON.stringify(each);
        if (!known.has(name)) known.set(name, this.#cases.push({ given: each, at }) - 1);
        return known.get(name) as number;
      });
      this.#indexes.set(criterion, [...new Set(indexes)]);
    }
  }

  async learn(): Promise<KeyQuestion> {
    const { id, title, criteria } = this.question;
    const main = this.#main();
    const { transcripts, answer } = await this.#run(main);
    const cases = this.#cases.map(({ given }, index) => ({
      ...given,
      endsInput:
        !transcripts[index].isWaiting && (!!given.run || transcripts[index].turns.length > given.lines.length + 1),
    }));
    const runs = cases.map((each, index): ModelRun => {
      const { turns, isWaiting, files: written = {} } = transcripts[index];
      return { args: each.args, written, turns, isWaiting, isStatements: !!each.run, data: dataOf(each, this.data) };
    });
    const words: Record<string, string[]> = {};
    for (const [word, ways] of criteria.flatMap(({ advice }) => Object.entries(advice.words)))
      words[word] = [...new Set([...(Object.hasOwn(words, word) ? words[word] : []), ...ways])];
    const learner = new Learner(runs, literalsIn([...this.workspace.sources, ...this.#provided]), words);
    const driver = main && this.#provided.includes(main) ? main.path : undefined;
    const learnt = {
      id,
      title,
      driver,
      cases,
      criteria: criteria.map((criterion) => this.#criterion(criterion, runs, learner)),
    };
    const sound = withMisreadFactsEased(learnt, transcripts, this.data);
    await this.#requireFullMarks(sound, answer, transcripts);
    return sound;
  }

  /** The file whose `main` the cases run, if any does. */
  #main(): Source | undefined {
    const first = this.#cases.find(({ given }) => !given.run);
    if (!first) return undefined;
    const own = this.workspace.programs;
    const [main, other] = own.length > 0 ? own : this.#provided.filter(mainMethodOf);
    if (!main) throw this.#mistake(first.at, 'has no "run", and the model has no main method to run in its place.');
    if (!other) return main;
    const problem = `has a main method in both ${main.path} and ${other.path}. Name the one file, or a folder with one program.`;
    throw this.#mistake([...this.question.at, "solution"], problem);
  }

  async #run(main: Source | undefined): Promise<{ transcripts: Transcript[]; answer: Answer }> {
    const { workspace, data } = this;
    const cases = this.#cases.map(({ given }) => given);
    const texts = cases.flatMap(({ run }) => run ?? []);
    const statements = await Statements.of(texts, workspace);
    const first = main ?? workspace.sources[0];
    if (!first) throw this.#mistake(["provided"], "holds every class of the solution, which students must not get.");
    // Where there are only statements, compiling them tells of the model too.
    const found = main || texts.length === 0 ? await workspace.answerIn(first) : undefined;
    if (found?.build.kind === "compile-error")
      throw this.#mistake(
        [...this.question.at, "solution"],
        `cannot be used. ${told(compileFailure(found.build).evidence)}`,
      );
    const layout = {
      ...NO_EXTRAS,
      linesFor: ({ lines }: KeyCase) => lines,
      settingFor: (each: KeyCase) => settingOf(each, data),
    };
    const program = found && new Program(found, workspace.runner, [], layout);
    const transcripts = await Promise.all(
      cases.map(async (each, index) => {
        const transcript =
          each.run || !program
            ? await statements.run(each.run ?? "", each.lines, settingOf(each, data))
            : stoppedAtEnd(await program.run(each), each);
        const { trouble } = transcript;
        const unwritten = each.writes.find((name) => transcript.files?.[name] === undefined);
        if (!trouble && !unwritten) return transcript;
        if (!trouble)
          throw this.#mistake(
            [...this.#cases[index].at, "writes"],
            `names ${quote(unwritten ?? "")}, which the model does not write${on(each)}.`,
          );
        throw this.#mistake(this.#cases[index].at, `stops the model${on(each)}. ${told(trouble.evidence)}`);
      }),
    );
    const sources =
      found && texts.length === 0 && main
        ? found.sources.filter((source) => workspace.sources.includes(source))
        : workspace.sources;
    return {
      transcripts,
      answer: {
        source: sources[0] ?? first,
        sources,
        build: { kind: "built", sources: [], classes: {} },
        notes: new Set(),
      },
    };
  }

  #criterion(criterion: PlannedCriterion, runs: ModelRun[], learner: Learner): KeyCriterion {
    const { id, title, points, hint, needs, hidden, manual, uses, advice, at } = criterion;
    const indexes = this.#indexes.get(criterion) ?? [];
    const facts = learner.factsOf(
      indexes.map((index) => runs[index]),
      advice,
    );
    const kept = (line: string) => (isUnder(advice.ignore, line) ? null : line);
    const expects = indexes.map((index, place) => ({
      case: index,
      facts: facts[place],
      ...(advice.exact && { lines: screenOf(runs[index].turns).map(kept) }),
    }));
    const isSilent = (index: number) =>
      runs[index].isWaiting && !facts[indexes.indexOf(index)].some(isRequired) && advice.ignore.length === 0;
    const unanswered = advice.exact ? undefined : indexes.find(isSilent);
    if (unanswered !== undefined) {
      const { given, at } = this.#cases[unanswered];
      throw this.#mistake([...at, "input"], `is too short${on(given)}: the model asks for more before it answers.`);
    }
    // Saying nothing is right only beside cases, of any criterion, in which something must be said.
    const isJudged = facts.flat().some((fact) => fact.kind !== "aside");
    if (indexes.length > 0 && !isJudged && !advice.exact && !manual) {
      const cause =
        advice.ignore.length > 0
          ? 'all that changes in the model\'s output is under "ignore"'
          : "nothing in the model's output changes from case to case";
      throw this.#mistake(
        [...at, "cases"],
        `leaves nothing to look for: ${cause}. Add a case with another answer, or "exact: true".`,
      );
    }
    return { id, title, points, hint, needs, hidden, manual, uses, expects };
  }

  async #requireFullMarks(learnt: KeyQuestion, answer: Answer, transcripts: Transcript[]): Promise<void> {
    const criteria = criteriaOf(learnt, this.data);
    const recorded = async (index: number) => ({ ...transcripts[index], input: describe(learnt.cases[index]) });
    const subject = { ...answer, respondent: new Respondent(recorded, [], criteria) };
    for (const [index, criterion] of criteria.entries()) {
      if (criterion.manual) continue;
      const { result } = await markCriterion(criterion, subject, NOTHING_CHARGED);
      const missed = result.checks.find(({ verdict }) => verdict !== "pass");
      if (!missed) continue;
      const { at } = this.question.criteria[index];
      const { input, expected } = missed.evidence ?? {};
      if (missed.label.startsWith("It uses"))
        throw this.#mistake(
          [...at, "uses"],
          `costs the model points in ${quote(criterion.id)}. ${told(missed.evidence)}`,
        );
      const problem = `costs the model points in ${quote(criterion.id)}: with the input ${quote(input ?? "")}, its own ${excerpt(expected || "reply", 100)} is not read as right.`;
      throw this.#mistake(
        [...at, "cases"],
        `${problem} ${missed.evidence?.problem ?? ""} Look at "words", or put that line under "ignore".`,
      );
    }
  }

  #mistake(at: KeyPath, problem: string): Failure {
    return this.plan.yaml.mistake(at, problem);
  }
}

/** The model is given an end of input, to see whether it reads to there. One that trips over it was waiting for a line. */
function stoppedAtEnd(transcript: Transcript, { lines }: KeyCase): Transcript {
  const { turns, trouble } = transcript;
  const trips = trouble?.trouble === "hang" || /^(NoSuchElement|NullPointer|NumberFormat)/.test(trouble?.cause ?? "");
  if (!trips || turns.length !== lines.length + 2) return transcript;
  return { ...transcript, turns: turns.slice(0, -1), isWaiting: true, trouble: undefined };
}

const on = (given: KeyCase) => (describe(given) ? ` on ${quote(describe(given))}` : "");

function told({ problem = "", source }: Evidence = {}): string {
  return `${problem.replace(/\.?$/, "")}${source ? ` (${source.file}, line ${source.line})` : ""}.`;
}
