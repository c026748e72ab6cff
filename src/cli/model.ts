import { Failure } from "../failure.ts";
import type { Marker } from "../marking/marker.ts";
import { assignmentOf } from "../models/assignment.ts";
import { learnKey } from "../models/model.ts";
import { readPlan } from "../models/plan.ts";

/** Reads an assignment.yaml and runs its model. This file is loaded only for that, since its libraries take time. */
export async function learnFrom(file: string, marker: () => Promise<Marker>) {
  if (!/\.ya?ml$/i.test(file)) throw new Failure(`${file} is no assignment.yaml, so it has no model solution.`);
  const plan = await readPlan(file);
  const key = await learnKey(plan, await marker());
  return { plan, key, assignment: await assignmentOf(key) };
}
