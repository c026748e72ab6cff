import type { Result } from "../results/result.ts";
import { count } from "../text.ts";

/** A sentence for each change that a person made to the whole grade, with their reason. */
export function regrades({ wholeGrade, adjustment }: Result): string[] {
  const sentences: string[] = [];
  const add = (change: string, reason: string) => sentences.push(reason ? `${change}: ${reason}` : `${change}.`);
  if (wholeGrade) add(`Set to ${count(wholeGrade.points, "point")} by a person`, wholeGrade.reason);
  if (adjustment) {
    const { points, reason } = adjustment;
    add(`${count(Math.abs(points), "point")} ${points < 0 ? "taken off" : "added"}`, reason);
  }
  return sentences;
}

/** What an assistant should know beside a student's status, a word each. */
export function remarksOn({ late, draft, wholeGrade, adjustment }: Result): string[] {
  const remarks = { late, draft, adjusted: wholeGrade ?? adjustment };
  return Object.entries(remarks).flatMap(([word, isSo]) => (isSo ? word : []));
}

export function lateness({ lateBy }: Result): string {
  return lateBy ? `${lateBy} late` : "late";
}
