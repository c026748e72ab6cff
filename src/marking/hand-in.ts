import type { Submission } from "../submissions/submission.ts";
import type { Assignment } from "./rubric.ts";
import { parseSubmission } from "./running/workspace.ts";
import { headerOf } from "./style/comments.ts";

export function zipNameFor({ id, zipPrefix }: Assignment, studentId: string): string {
  return `${zipPrefix ?? id}_${studentId}.zip`;
}

/** Where a zip departs from the handout's rules for handing in. No rubric gives points for them. */
export function handInNotes({ zipName, extras }: Submission, assignment: Assignment): string[] {
  if (!zipName || !assignment.zipPrefix) return [];
  const notes: string[] = [];
  // An LMS puts its own words before the name, and Canvas numbers a second upload.
  if (!new RegExp(`(^|_)${assignment.zipPrefix}_\\d+(-\\d+)?\\.zip$`, "i").test(zipName)) {
    notes.push(
      `${zipName} breaks the naming rule: the handout asks for a name like ${zipNameFor(assignment, "123456")}.`,
    );
  }
  if (extras.length > 0) notes.push(`The handout asks for .java files only, and the zip also holds ${extras[0]}.`);
  return notes;
}

/** What seems to be missing, from the source alone: packing needs no JDK. */
export async function packingWarnings(submission: Submission, { questions }: Assignment): Promise<string[]> {
  const sources = await parseSubmission(submission);
  const bare = sources.filter((source) => headerOf(source).length === 0);
  const unseen = questions.filter((question) => !question.seemsAnswered(sources));
  return [
    ...bare.map(({ path }) => `${path} has no header comment with your name and what it does.`),
    ...unseen.map(({ title }) => `The answer to "${title}" seems to be missing. Run answerkey check to be sure.`),
  ];
}
