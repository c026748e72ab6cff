import type { Result } from "../results/result.ts";

/** Each student's name by their id. Two students of one name get their ids beside it. */
export function distinctNames(results: Pick<Result, "id" | "student">[]): Map<string, string> {
  const counts = new Map<string, number>();
  for (const { student } of results) counts.set(student, (counts.get(student) ?? 0) + 1);
  return new Map(results.map(({ id, student }) => [id, counts.get(student) === 1 ? student : `${student} (${id})`]));
}
