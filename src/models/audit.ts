// Marks the model with one fault after another, as a student's work, to find the faults that no case catches.
import pMap from "p-map";
import { parseSource } from "../java/source.ts";
import type { Marker } from "../marking/marker.ts";
import type { Assignment } from "../marking/rubric.ts";
import { parseSubmission } from "../marking/running/workspace.ts";
import { type Fault, faultsIn } from "./faults.ts";
import type { Key } from "./key.ts";
import type { Plan } from "./plan.ts";
import { ModelQuestion } from "./question.ts";

export interface Trial {
  fault: Fault;
  /** "doubted" goes to a person, and "invalid" does not compile. */
  result: "caught" | "doubted" | "missed" | "invalid";
}

const AT_ONCE = 3;

export async function plantFaults(plan: Plan, key: Key, assignment: Assignment, marker: Marker): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const [index, { model }] of plan.questions.entries()) {
    const question = key.questions[index];
    const criteria = question.criteria.flatMap((each) =>
      each.manual || each.expects.length === 0 ? [] : { ...each, uses: [] },
    );
    if (criteria.length === 0) continue;
    const alone = { ...assignment, questions: [new ModelQuestion({ ...question, criteria }, key.data)], criteria: [] };
    const submission = { name: "model", files: model, extras: [] };
    const sources = await parseSubmission(submission);
    const tryFault = async (fault: Fault): Promise<Trial> => {
      const faulty = await parseSource(fault.source.path, fault.text);
      const report = await marker.mark(
        submission,
        alone,
        sources.map((source) => (source === fault.source ? faulty : source)),
      );
      const has = (verdict: string) => report.criteria.some((each) => each.verdict === verdict);
      const isInvalid = report.criteria.some(({ checks }) =>
        checks.some(({ evidence }) => /does not compile/.test(evidence?.problem ?? "")),
      );
      return { fault, result: isInvalid ? "invalid" : has("fail") ? "caught" : has("review") ? "doubted" : "missed" };
    };
    trials.push(...(await pMap(sources.flatMap(faultsIn), tryFault, { concurrency: AT_ONCE })));
  }
  return trials;
}
