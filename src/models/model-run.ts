// Runs a question's model once on each of its different cases.
import { mainMethodOf, type Source } from "../java/source.ts";
import type { Evidence } from "../marking/report.ts";
import { NO_EXTRAS, Program } from "../marking/running/program.ts";
import { compileFailure } from "../marking/running/trouble.ts";
import type { Workspace } from "../marking/running/workspace.ts";
import type { Transcript } from "../marking/transcript.ts";
import { quote } from "../text.ts";
import { type Case, describe, settingOf } from "./cases.ts";
import type { Key, KeyCase } from "./key.ts";
import type { PlannedCriterion, PlannedQuestion } from "./plan.ts";
import { Statements } from "./statements.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

export interface Recording {
  /** `at` is the first place where the case is written. */
  runs: { given: KeyCase; at: KeyPath; transcript: Transcript }[];
  /** Each criterion's cases, as indexes into the runs. */
  indexes: Map<PlannedCriterion, number[]>;
  /** The model's files that answer the question. */
  sources: Source[];
  /** The path of the provided file whose `main` was run, if one was. */
  driver?: string;
}

export async function runModel(
  question: PlannedQuestion,
  workspace: Workspace,
  data: Key["data"],
  yaml: YamlFile,
): Promise<Recording> {
  if (workspace.sources.length === 0)
    throw yaml.mistake(["provided"], "holds every class of the solution, which students must not get.");
  const { cases, indexes } = differentCases(question, workspace);
  const texts = cases.flatMap(({ given }) => given.run ?? []);
  const statements = await Statements.of(texts, workspace);
  const ofMain = cases.find(({ given }) => !given.run);
  const main =
    ofMain &&
    mainIn(workspace, (problem, isOfCase) =>
      yaml.mistake(isOfCase ? ofMain.at : [...question.at, "solution"], problem),
    );
  // Where there are only statements, compiling them tells of the model too.
  const answer = main || texts.length === 0 ? await workspace.answerIn(main ?? workspace.sources[0]) : undefined;
  if (answer?.build.kind === "compile-error") {
    throw yaml.mistake([...question.at, "solution"], `cannot be used. ${told(compileFailure(answer.build).evidence)}`);
  }

  // The model always gets an end of input, to see whether it reads to there.
  const settingFor = (each: Case) => settingOf({ ...each, endsInput: true }, data);
  const program =
    answer &&
    new Program<Case>(answer, workspace.runner, [], { ...NO_EXTRAS, linesFor: ({ lines }) => lines, settingFor });
  const transcriptOf = async (each: Case) =>
    program && !each.run
      ? stoppedAtEnd(await program.run(each), each)
      : statements.run(each.run ?? "", each.lines, settingFor(each));
  const transcripts = await Promise.all(cases.map(({ given }) => transcriptOf(given)));

  const runs = cases.map(({ given, at }, index) => {
    const transcript = transcripts[index];
    if (transcript.trouble) throw yaml.mistake(at, `stops the model${on(given)}. ${told(transcript.trouble.evidence)}`);
    const unwritten = given.writes.find((name) => transcript.files?.[name] === undefined);
    if (unwritten)
      throw yaml.mistake([...at, "writes"], `names ${quote(unwritten)}, which the model does not write${on(given)}.`);
    const endsInput = given.run !== undefined || transcript.turns.length > given.lines.length + 1;
    return { given: { ...given, endsInput }, at, transcript };
  });
  const own = workspace.sources;
  const needed = own.filter(
    (source) => (main && answer?.sources.includes(source)) || statements.sources.includes(source),
  );
  return {
    runs,
    indexes,
    sources: needed.length > 0 ? needed : own,
    driver: main && !own.includes(main) ? main.path : undefined,
  };
}

/** A case that several criteria have is run once. Its seed tells it apart only if the model draws at random. */
function differentCases({ criteria }: PlannedQuestion, { sources, assignment: { provided } }: Workspace) {
  const draws =
    provided?.classes || [...sources, ...(provided?.sources ?? [])].some(({ code }) => /random|shuffle/i.test(code));
  const cases: PlannedCriterion["cases"] = [];
  const known = new Map<string, number>();
  const indexOf = ({ given, at }: PlannedCriterion["cases"][number]) => {
    const each = { ...given, seed: draws ? given.seed : 0 };
    const name = JSON.stringify(each);
    const index = known.get(name) ?? cases.push({ given: each, at }) - 1;
    known.set(name, index);
    return index;
  };
  return {
    cases,
    indexes: new Map(criteria.map((criterion) => [criterion, [...new Set(criterion.cases.map(indexOf))]])),
  };
}

/** The model's one program, or else a provided one that drives its classes. */
function mainIn({ programs, assignment }: Workspace, mistake: (problem: string, isOfCase: boolean) => Error): Source {
  const [main, other] = programs.length > 0 ? programs : (assignment.provided?.sources.filter(mainMethodOf) ?? []);
  if (!main) throw mistake('has no "run", and the model has no main method to run in its place.', true);
  if (other)
    throw mistake(
      `has a main method in both ${main.path} and ${other.path}. Name the one file, or a folder with one program.`,
      false,
    );
  return main;
}

/** A model that trips over the end of input was only waiting for a line. */
function stoppedAtEnd(transcript: Transcript, { lines }: Case): Transcript {
  const { turns, trouble } = transcript;
  const trips = trouble?.trouble === "hang" || /^(NoSuchElement|NullPointer|NumberFormat)/.test(trouble?.cause ?? "");
  if (!trips || turns.length !== lines.length + 2) return transcript;
  return { ...transcript, turns: turns.slice(0, -1), isWaiting: true, trouble: undefined };
}

export const on = (given: Case) => (describe(given) ? ` on ${quote(describe(given))}` : "");

export function told({ problem = "", source }: Evidence = {}): string {
  return `${problem.replace(/\.?$/, "")}${source ? ` (${source.file}, line ${source.line})` : ""}.`;
}
