/**
 * What a person has said on one subject of one student's work. The subject stands in the `criterion` column: it is a
 * criterion's id, the whole grade, an adjustment to it, or a line such as `Main.java:12`. No id has a space or a colon.
 */
export interface Decision {
  /** Null for a comment on a line, and for a subject that is not decided yet. */
  points: number | null;
  comment: string;
}

export const UNDECIDED: Decision = { points: null, comment: "" };

export const WHOLE_GRADE = "whole grade";
export const ADJUSTMENT = "grade adjustment";

export const lineSubject = (file: string, line: number) => `${file}:${line}`;

export function commentedLine(subject: string): { file: string; line: number } | undefined {
  const match = /^(.+):([1-9]\d{0,6})$/s.exec(subject);
  return match ? { file: match[1], line: Number(match[2]) } : undefined;
}

export const isSameDecision = (one: Decision, other: Decision) =>
  one.points === other.points && one.comment === other.comment;

/** The same for every row about one subject of one student. */
export const subjectKey = (id: string, subject: string) => `${id} ${subject}`.toLowerCase();
