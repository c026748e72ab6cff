import { decodeJava } from "../submissions/decode.ts";
import type { Submission } from "../submissions/submission.ts";
import { type Assignment, clueShare } from "./rubric.ts";

/** The assignment that most of these submissions seem to answer, if one stands out. */
export function detectAssignment(assignments: Assignment[], submissions: Submission[]): Assignment | undefined {
  const votes = submissions.map((submission) => leader(assignments, (assignment) => likeness(assignment, submission)));
  return leader(assignments, (assignment) => votes.filter((vote) => vote === assignment).length);
}

/** The share of the assignment's questions that have left their clues in some file. */
function likeness({ questions }: Assignment, { files }: Submission): number {
  const texts = files.map((file) => decodeJava(file.bytes));
  const shares = questions.map(({ clues }) => Math.max(...texts.map((text) => clueShare(clues, text))));
  return shares.reduce((sum, share) => sum + (share >= 0.5 ? share : 0), 0) / questions.length;
}

function leader<T>(candidates: T[], scoreOf: (candidate: T) => number): T | undefined {
  const scores = candidates.map(scoreOf);
  const best = Math.max(...scores);
  return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? candidates[scores.indexOf(best)] : undefined;
}
