import { digest } from "../digest.ts";
import type { CheckResult, CriterionResult } from "../marking/report.ts";
import { runAfterInput } from "./after-input.ts";

/**
 * Two doubts are equal if the marker saw the same output for the same input. Where it shows no output, as for a doubt
 * about comments, a person judges by the code, so only the same `version` of that is equal.
 */
export function likenessOf({ id, checks }: CriterionResult, version: string): string {
  function seenIn({ label, verdict, evidence = {} }: CheckResult) {
    if (verdict === "pass") return label;
    const { input, expected, printed, source, problem } = evidence;
    const run = runAfterInput(evidence);
    const sight = (printed ?? run) !== undefined || verdict === "skipped" ? [printed, run] : version;
    return [label, verdict, input, expected, source ? problem?.replaceAll(source.file, "") : problem, sight];
  }
  return digest([id, JSON.stringify(checks.map(seenIn))]).slice(0, 16);
}
