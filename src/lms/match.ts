import type { Enrolment } from "./lms.ts";

export interface Student {
  id: string;
  name: string;
}

/** Begins the id of a student whose file or folder no LMS named. */
export const NO_LMS = "entry-";

/**
 * Finds the student of each gradebook row: by the LMS's id where the download has one, and otherwise by a whole
 * name or the number in `a2_123456`. A name that two students or two rows share matches nothing.
 */
export function matchStudents<S extends Student>(enrolments: Enrolment[], students: S[]): Map<Enrolment, S> {
  const byId = new Map(students.map((student) => [student.id, student]));
  const named = students.filter((student) => student.id.startsWith(NO_LMS));
  const byKey = uniqueBy(named, ({ name }) => [nameKey(name.replace(/^a\d+_/i, ""))]);
  const rowKeys = ({ name, studentNumber }: Enrolment) => [name, studentNumber].map(nameKey).filter(Boolean);
  const rowByKey = uniqueBy(enrolments, rowKeys);
  const owners = new Map<Enrolment, S>();
  for (const enrolment of enrolments) {
    const namesakes = rowKeys(enrolment).flatMap((key) => (rowByKey.get(key) && byKey.get(key)) ?? []);
    const owner = byId.get(enrolment.id) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    if (owner) owners.set(enrolment, owner);
  }
  return owners;
}

/** The same for `Li, Ana`, `Ana Li` and `ana_li`. */
export function nameKey(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.sort().join(" ");
}

function uniqueBy<T>(items: T[], keysOf: (item: T) => string[]): Map<string, T | undefined> {
  const found = new Map<string, T | undefined>();
  for (const item of items) {
    for (const key of keysOf(item)) found.set(key, found.has(key) ? undefined : item);
  }
  return found;
}
