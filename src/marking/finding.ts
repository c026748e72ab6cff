import type { Evidence, Verdict } from "./report.ts";

/** What one check, or one of its cases, found. */
export interface Finding {
  verdict: Verdict;
  evidence?: Evidence;
  /** Set if the code did not get to answer. */
  trouble?: "crash" | "hang" | "silence";
  /** The same for every case that one crash or one hang spoils, so that it is charged once. */
  cause?: string;
  /** Set on a failure whose output holds the expected answer, though in the wrong place. Others make better evidence. */
  looksRight?: boolean;
  /** The part of its check's points that a failure still earns. */
  share?: number;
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
