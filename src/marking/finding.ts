import type { CompileError } from "../java/compiler.ts";
import { isHang, type Outcome } from "../java/job.ts";
import { lineOf } from "../java/source.ts";
import type { Evidence, Verdict } from "./report.ts";

/** What one check, or one of its cases, found. */
export interface Finding {
  verdict: Verdict;
  evidence?: Evidence;
  /** How many cases failed. Tells which fair reading a student came closest to. */
  misses?: number;
  /** Set on a failure that an earlier criterion has paid for, which left nothing of this check to see. */
  isExcused?: boolean;
  /** Set if the expected answer is there, but only as a banner or an echo. Another case makes better evidence. */
  looksRight?: boolean;
  /** Set if the code did not get to answer. */
  trouble?: "crash" | "hang";
}

export const PASS: Finding = { verdict: "pass" };

export function fail(evidence: Evidence | string): Finding {
  return { verdict: "fail", evidence: typeof evidence === "string" ? { problem: evidence } : evidence };
}

/** The tool cannot tell, so a person decides. */
export function review(evidence: Evidence | string): Finding {
  return { ...fail(evidence), verdict: "review" };
}

/** A failure outweighs a doubt, and a doubt a pass. */
export function worstOf(findings: Finding[]): Finding {
  const first = (verdict: Verdict) => findings.find((finding) => finding.verdict === verdict);
  return first("fail") ?? first("review") ?? PASS;
}

/** Adds what the finding does not say already. */
export function withEvidence(finding: Finding, evidence: Evidence): Finding {
  return finding.verdict === "pass" ? finding : { ...finding, evidence: { ...evidence, ...finding.evidence } };
}

export function compileFailure({ source, line, message, isDoubtful }: CompileError): Finding {
  return (isDoubtful ? review : fail)({ problem: `It does not compile: ${message}`, source: lineOf(source, line) });
}

const TROUBLES: Partial<Record<Outcome["ending"], string>> = {
  looped: "It does not finish: it seems to be in an endless loop.",
  "timed-out": "It does not finish within its time limit.",
  flooded: "It prints without end.",
};

/** What went wrong with a run, if anything did. */
export function troubleIn(outcome: Outcome): Finding | undefined {
  const { ending, crash, stack } = outcome;
  const source = stack[0] && lineOf(stack[0].source, stack[0].line);
  if (ending === "not-run") return review(`This case was not run: ${crash?.message}`);
  if (isHang(outcome)) return { ...fail({ problem: TROUBLES[ending], source }), trouble: "hang" };
  if (ending === "unfit") return fail(`${crash?.message}.`);
  if (ending !== "crashed") return undefined;
  const problem = `It crashes: ${[crash?.exception, crash?.message].filter(Boolean).join(": ")}`;
  return { ...fail({ problem, source }), trouble: "crash" };
}

/** Why a script stopped before its last step. */
export function whyUnfinished(outcome: Outcome): Finding {
  return troubleIn(outcome) ?? fail("It exits, or waits for input.");
}
