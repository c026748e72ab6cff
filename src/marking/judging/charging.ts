// One fault costs one criterion: the first, in the rubric's order, that shows it.
import type { Finding } from "../finding.ts";
import type { Cases } from "../rubric.ts";

/** What a submission has lost points for so far. */
export interface Charged {
  /** The ids of the criteria that have failed. */
  criteria: string[];
  /** The ids of those that a person has yet to decide. */
  inDoubt?: string[];
  /** The crashes and hangs that they failed for. */
  causes: string[];
  /** Whether an earlier check of the present criterion has failed. */
  hasEarlierCheck: boolean;
}

export const NOTHING_CHARGED: Charged = { criteria: [], causes: [], hasEarlierCheck: false };

type Footing = Pick<Cases<unknown>, "needs" | "blame" | "controls">;

/** Whether something that a check stands on has failed. Only then are its controls worth running. */
export function standsOnFault({ needs, blame = [], controls }: Footing, charged: Charged): boolean {
  const standsOnEarlierChecks = needs !== undefined || controls !== undefined;
  const criteria = [...(needs ?? []), ...(controls ? blame : [])];
  return (standsOnEarlierChecks && charged.hasEarlierCheck) || criteria.some((id) => charged.criteria.includes(id));
}

/**
 * Whether a case goes wrong through a fault that has been charged already, and so is set aside. That is so if it is
 * the same crash or hang, or if the check stands on something that failed and no control clears the case of that.
 * With "u" missing from the vowels, "fruit" fails and so does its control "frutit": the run of vowels is not to blame.
 */
export function isPaidFor(finding: Finding, check: Footing, charged: Charged, ofControls: Finding[]): boolean {
  // A rule that is not kept at all earns nothing for its finer points.
  if (check.needs && !check.controls && charged.hasEarlierCheck) return true;
  if (finding.verdict === "pass") return false;
  if (finding.cause && charged.causes.includes(finding.cause)) return true;
  if (finding.cause && !check.controls && check.blame?.some((id) => charged.criteria.includes(id))) return true;
  if (!standsOnFault(check, charged)) return false;
  return !check.controls || ofControls.some(({ verdict }) => verdict === "fail");
}
