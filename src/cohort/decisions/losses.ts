// A save can fail half way, and a spreadsheet can save its old copy over what the review page has written since.
// Both show when decisions.csv is compared with the backup of how it last stood.
import { Failure } from "../../failure.ts";
import { excerpt, quote } from "../../text.ts";
import { FILES } from "../out-folder.ts";
import { subjectKey } from "./decision.ts";
import type { DecisionRow, DecisionsFile } from "./file.ts";
import { currentRows } from "./read.ts";
import type { Roll } from "./roll.ts";

export interface Losses {
  /** A line for each decision that was put back. */
  restored: string[];
  /** One for each decision whose row was deleted from a file that is otherwise whole. */
  deletions: string[];
}

/** Enough to find line ends, in any encoding and in a file that stops inside a character. */
const asciiOf = (bytes: Buffer) => bytes.toString("latin1").replace(/[^\t\n\r -~]/g, "");

const isLineEnd = (character = "") => /[\r\n]/.test(character);

export const hasDecision = ({ criterion, points, comment }: DecisionRow) => Boolean(criterion && (points || comment));

export const nameOfRow = ({ student, id, criterion }: DecisionRow) =>
  `${excerpt(criterion, 80)} of ${quote(student || id)}`;

/** Whether the file is blank, or is its backup up to the middle of a row. */
export function isCutShort(bytes: Buffer, backup: Buffer): boolean {
  if (asciiOf(bytes).trim() === "") return true;
  if (bytes.length >= backup.length || !bytes.equals(backup.subarray(0, bytes.length))) return false;
  const rest = asciiOf(backup.subarray(bytes.length));
  const wasVersionEmptied = /^v\d+-\w+\s*$/.test(rest);
  return !isLineEnd(asciiOf(bytes).at(-1)) && !isLineEnd(rest[0]) && !wasVersionEmptied;
}

/** The last row may have been cut in the middle of a new number, which no backup can complete. */
export function refuseHalfRow(file: DecisionsFile, bytes: Buffer, backup: DecisionsFile): void {
  const last = file.rows.at(-1);
  if (!last?.points || isLineEnd(asciiOf(bytes).at(-1)) || file.isFullWidth(last)) return;
  const before = backup.rows.find(({ number }) => number === last.number);
  if (before?.student === last.student && before.id === last.id && before.criterion === last.criterion) {
    const fix = "Check its points and comment, and end the line.";
    throw new Failure(`${FILES.decisions} stops in the middle of row ${last.number}, as if its save failed. ${fix}`);
  }
}

/** Puts back into `file` what an accident took from it. */
export function restoreLosses(file: DecisionsFile, backup: DecisionsFile, roll: Roll): Losses {
  const keyOfRow = ({ id, student, criterion }: DecisionRow) =>
    subjectKey((id ? roll.withId(id) : roll.named(student)[0])?.id ?? id, criterion);
  const rows = new Map<string, DecisionRow[]>();
  for (const row of file.rows) {
    const key = keyOfRow(row);
    rows.set(key, [...(rows.get(key) ?? []), row]);
  }
  const rowsLike = (row: DecisionRow) => rows.get(keyOfRow(row)) ?? [];
  const last = backup.rows.findLast(({ id }) => id);
  const held = [...currentRows(backup.rows, roll).values()].flat();
  const studentsHit = new Set(held.filter((old) => hasDecision(old) && rowsLike(old).length === 0).map(({ id }) => id));
  // A file that was sorted before it was cut off may still have its old last row.
  const isAccident = studentsHit.size > 1 || (last !== undefined && rowsLike(last).length === 0);

  const losses: Losses = { restored: [], deletions: [] };
  for (const old of held) {
    const { number: _, ...cells } = old;
    const now = rowsLike(old).filter(({ version }) => !version || version.toLowerCase() === old.version.toLowerCase());
    if (now.length === 0) {
      if (!hasDecision(old)) continue;
      if (isAccident) losses.restored.push(nameOfRow(file.add(cells)));
      else losses.deletions.push(`${FILES.decisions} no longer has your decision on ${nameOfRow(old)}.`);
    } else if (now.every(({ revision }) => Number(revision) < Number(old.revision))) {
      if (now.some(({ points, comment }) => points === old.points && comment === old.comment)) continue;
      const replaced = now[0].points ? `, in place of ${quote(now[0].points)}` : "";
      for (const row of now)
        file.set(row, { points: old.points, max: old.max, comment: old.comment, revision: old.revision });
      losses.restored.push(`${nameOfRow(old)}${replaced}`);
    }
  }
  return losses;
}
