import { UNDECIDED, WHOLE_GRADE } from "../../cohort/decisions/decision.ts";
import type { Doubt, Overview, Standing, Student } from "../protocol.ts";

export interface QueuedDoubt extends Doubt {
  student: Student;
  isOpen: boolean;
}

export function decisionOn({ decisions }: Student, subject: string): Standing {
  return decisions.find(([each]) => each === subject)?.[1] ?? UNDECIDED;
}

export const isDecided = (student: Student, subject: string) => decisionOn(student, subject).points !== null;

/** Every doubt, decided or not: a criterion at a time, and equal ones side by side. */
export function queueOf({ criteria, students }: Overview): QueuedDoubt[] {
  const byCriterion = new Map(criteria.map(({ id }) => [id, new Map<string, QueuedDoubt[]>()]));
  for (const student of students) {
    for (const doubt of student.doubts) {
      const groups = byCriterion.get(doubt.criterion);
      const group = groups?.get(doubt.likeness) ?? [];
      const isOpen = !isDecided(student, doubt.criterion) && !isDecided(student, WHOLE_GRADE);
      group.push({ ...doubt, student, isOpen });
      groups?.set(doubt.likeness, group);
    }
  }
  return [...byCriterion.values()].flatMap((groups) => [...groups.values()].flat());
}

/** The first open doubt after the one at `place`, going round to those that were skipped. */
export function nextOpen(queue: QueuedDoubt[], place: number): QueuedDoubt | undefined {
  return queue.find(({ isOpen }, at) => isOpen && at > place) ?? queue.find(({ isOpen }) => isOpen);
}

/** The comments made so far on subjects of one kind, the most used first. */
export function commentsOn(students: Student[], isOfKind: (subject: string) => boolean): string[] {
  const uses = new Map<string, number>();
  for (const [subject, { comment }] of students.flatMap(({ decisions }) => decisions)) {
    if (comment && isOfKind(subject)) uses.set(comment, (uses.get(comment) ?? 0) + 1);
  }
  return [...uses].sort(([, one], [, other]) => other - one).map(([comment]) => comment);
}
