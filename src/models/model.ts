// Learns the key from what a model prints, and sees that the model earns full marks by it.
import { NOTHING_CHARGED } from "../marking/judging/charging.ts";
import { markCriterion } from "../marking/mark-criterion.ts";
import type { Marker } from "../marking/marker.ts";
import { Respondent } from "../marking/questions/respondent.ts";
import type { CriterionResult } from "../marking/report.ts";
import { parseSubmission } from "../marking/running/workspace.ts";
import { excerpt, quote } from "../text.ts";
import { providedBy } from "./assignment.ts";
import { dataOf, describe, givenWordsOf } from "./cases.ts";
import { criteriaOf } from "./criteria.ts";
import { withMisreadFactsEased } from "./easing.ts";
import { screenOf } from "./exact.ts";
import { isRequired, type Key, type KeyCriterion } from "./key.ts";
import { isLeftOut } from "./learning/advice.ts";
import { Learner } from "./learning/learn.ts";
import { literalsIn } from "./learning/literals.ts";
import type { ModelRun } from "./learning/moments.ts";
import { on, type Recording, runModel, told } from "./model-run.ts";
import { type Plan, type PlannedCriterion, wordsOfAll } from "./plan.ts";
import { answerOf } from "./question.ts";
import type { YamlFile } from "./yaml-file.ts";

const inBase64 = (files: Iterable<readonly [string, Uint8Array]>) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]));

export async function learnKey(plan: Plan, marker: Marker): Promise<Key> {
  const { id, title, zipPrefix, comments, style, yaml } = plan;
  const provided = inBase64(plan.provided.map(({ path, bytes }) => [path, bytes] as const));
  const data = inBase64(plan.data);
  const bare = { id, title, questions: [], provided: await providedBy(provided) };
  const questions = [];
  for (const question of plan.questions) {
    const sources = await parseSubmission({ name: "model", files: question.model, extras: [] });
    const recording = await marker.withWorkspace(sources, bare, (workspace) =>
      runModel(question, workspace, data, yaml),
    );
    const runs = recording.runs.map(({ given, transcript: { turns, isWaiting, files = {} } }): ModelRun => {
      return {
        args: given.args,
        written: files,
        turns,
        isWaiting,
        isStatements: !!given.run,
        data: dataOf(given, data),
      };
    });
    const literals = literalsIn([...recording.sources, ...bare.provided.sources]);
    const learner = new Learner(runs, literals, wordsOfAll(question.criteria.map(({ advice }) => advice)));
    const learnt = {
      id: question.id,
      title: question.title,
      driver: recording.driver,
      cases: recording.runs.map(({ given }) => given),
      criteria: question.criteria.map((criterion) => learnCriterion(criterion, recording, runs, learner, yaml)),
    };
    const transcripts = recording.runs.map(({ given, transcript }) => ({
      ...transcript,
      input: describe(given),
      givenWords: givenWordsOf(given, data),
    }));
    const eased = withMisreadFactsEased(learnt, transcripts, data);
    const criteria = criteriaOf(eased, data);
    const model = {
      ...answerOf(recording.sources),
      respondent: new Respondent(async (index: number) => transcripts[index], [], criteria),
    };
    for (const [index, criterion] of criteria.entries()) {
      if (!criterion.manual)
        requireFullMarks(
          (await markCriterion(criterion, model, NOTHING_CHARGED)).result,
          question.criteria[index],
          yaml,
        );
    }
    questions.push(eased);
  }
  return { id, title, zipPrefix, comments, style, provided, data, questions };
}

function learnCriterion(
  criterion: PlannedCriterion,
  recording: Recording,
  runs: ModelRun[],
  learner: Learner,
  yaml: YamlFile,
): KeyCriterion {
  const { id, title, points, hint, needs, hidden, manual, uses, advice, at } = criterion;
  const indexes = recording.indexes.get(criterion) ?? [];
  const facts = learner.factsOf(
    indexes.map((index) => runs[index]),
    advice,
  );
  const linesOf = (index: number) => screenOf(runs[index].turns).map((line) => (isLeftOut(line, advice) ? null : line));
  const expects = indexes.map((index, place) => ({
    case: index,
    facts: facts[place],
    ...(advice.exact && { lines: linesOf(index) }),
  }));
  const learnt = { id, title, points, hint, needs, hidden, manual, uses, expects };
  if (advice.exact || manual || expects.length === 0) return learnt;

  const isNarrowed = advice.ignore.length > 0 || advice.only !== undefined;
  const unanswered = expects.find((each) => runs[each.case].isWaiting && !each.facts.some(isRequired));
  if (unanswered && !isNarrowed) {
    const { given, at } = recording.runs[unanswered.case];
    throw yaml.mistake([...at, "input"], `is too short${on(given)}: the model asks for more before it answers.`);
  }
  // That something must go unsaid is a thing to look for too.
  if (facts.flat().some(({ kind, isUnjudged }) => kind !== "aside" && !isUnjudged)) return learnt;
  const cause = isNarrowed
    ? '"ignore" or "only" leaves out all that changes in the model\'s output'
    : "nothing in the model's output changes from case to case";
  throw yaml.mistake(
    [...at, "cases"],
    `leaves nothing to look for: ${cause}. Add a case with another answer, or "exact: true".`,
  );
}

function requireFullMarks({ checks }: CriterionResult, { id, at, cases }: PlannedCriterion, yaml: YamlFile): void {
  const missed = checks.find(({ verdict }) => verdict !== "pass");
  if (!missed) return;
  const costs = `costs the model points in ${quote(id)}`;
  const isOfCases = cases.length > 0 && missed === checks[0];
  if (!isOfCases) throw yaml.mistake([...at, "uses"], `${costs}. ${told(missed.evidence)}`);
  const { input = "", expected, problem = "" } = missed.evidence ?? {};
  const misread = `with the input ${quote(input)}, its own ${excerpt(expected || "reply", 100)} is not read as right`;
  throw yaml.mistake(
    [...at, "cases"],
    `${costs}: ${misread}. ${problem} Look at "words", or put that line under "ignore".`,
  );
}
