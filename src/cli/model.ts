import { Failure } from "../failure.ts";
import type { Marker } from "../marking/marker.ts";
import type { Assignment } from "../marking/rubric.ts";
import { assignmentOf } from "../models/assignment.ts";
import type { Key } from "../models/key.ts";
import { learnKey } from "../models/model.ts";
import { type Plan, readPlan } from "../models/plan.ts";
import { startMarker } from "./marker.ts";

export interface Learnt {
  plan: Plan;
  key: Key;
  assignment: Assignment;
  marker: Marker;
}

/** Reads an assignment.yaml and runs its model. The marker that did so is open for as long as `work` lasts. */
export async function withModel<Result>(
  file: string,
  sandbox: boolean,
  work: (learnt: Learnt) => Promise<Result>,
): Promise<Result> {
  if (!/\.ya?ml$/i.test(file)) throw new Failure(`${file} is no assignment.yaml, so it has no model solution.`);
  const plan = await readPlan(file);
  const marker = await startMarker(sandbox);
  try {
    const key = await learnKey(plan, marker);
    return await work({ plan, key, assignment: await assignmentOf(key), marker });
  } finally {
    marker.close();
  }
}
