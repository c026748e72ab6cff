import { Failure } from "../failure.ts";
import { roundPoints } from "../marking/report.ts";
import { excerpt, quote } from "../text.ts";
import { canvas } from "./canvas.ts";
import type { Enrolment, Lms } from "./lms.ts";
import { matchStudents, type Student } from "./match.ts";
import { moodle } from "./moodle.ts";
import { parseDecimal, Sheet } from "./sheet.ts";

export interface Gradebook {
  sheet: Sheet;
  lms: Lms;
  column: number;
  maximum?: number;
}

export interface Graded extends Student {
  /** Undefined for a student who is to get no grade. */
  grade?: number;
}

export interface Filled {
  bytes: Uint8Array;
  column: string;
  /** How many rows now hold the marker's grade. */
  graded: number;
  /** What the grades are out of. */
  maximum: number;
  /** Grades that were there already and differ from the marker's, which is undefined where it gave none. */
  kept: { student: Student; old: string; grade?: number }[];
  withoutRow: Student[];
  withoutSubmission: Enrolment[];
}

/** Reads a Moodle worksheet or a Canvas export, and settles which column gets the grades. */
export function readGradebook(name: string, bytes: Buffer, title?: string): Gradebook {
  for (const lms of [canvas, moodle]) {
    const sheet = Sheet.read(name, bytes, lms.findHeader);
    if (!sheet) continue;
    const column = chooseColumn(name, sheet, lms, title);
    const cell = lms.maximum(sheet, column);
    const maximum = cell === undefined ? undefined : parseDecimal(cell);
    if (cell !== undefined && !maximum) {
      throw new Failure(
        `${name} gives ${quote(cell)} as the maximum of ${quote(sheet.header[column])}. ` +
          "Name a column that is graded in points with --column, or set a maximum in the LMS and export again.",
      );
    }
    return { sheet, lms, column, maximum };
  }
  throw new Failure(
    `${name} is neither a Moodle grading worksheet (Participant 123 in its first column) nor a Canvas gradebook ` +
      "(the columns Student and ID). Give the file as the LMS exports it, or saved as CSV UTF-8.",
  );
}

function chooseColumn(name: string, sheet: Sheet, lms: Lms, title?: string): number {
  const { header } = sheet;
  const likely = lms.gradeColumns(sheet);
  const all = [...header.keys()];
  // Canvas puts a number after each title, which the user need not type.
  const spellings = (column: number) => [header[column], header[column].replace(/ \(\d+\)$/, "")];
  const isNamed = (column: number) => spellings(column).some((text) => text.toLowerCase() === title?.toLowerCase());
  const chosen = title === undefined ? likely : all.filter(isNamed);
  if (chosen.length === 1) return chosen[0];
  const problem =
    title === undefined || chosen.length > 1
      ? `Which column of ${name} gets the grades?`
      : `${name} has no column ${quote(title)}.`;
  const choices = (likely.length > 0 ? likely : all).map((column) => `\n  --column "${excerpt(header[column], 200)}"`);
  throw new Failure(`${problem} Give one of:${choices.join("")}`);
}

/** Puts in grades that are out of `max`. A grade that is there already stays, unless `overwrite` is set. */
export function fillGradebook(gradebook: Gradebook, students: Graded[], max: number, overwrite: boolean): Filled {
  const { sheet, lms, column, maximum = max } = gradebook;
  const enrolments = lms.enrolments(sheet);
  const owners = matchStudents(enrolments, students);
  const decimalMark = decimalMarkOf(gradebook);
  const kept: Filled["kept"] = [];
  let graded = 0;
  for (const [{ row }, student] of owners) {
    const old = sheet.get(row, column);
    const grade = student.grade === undefined ? undefined : roundPoints((student.grade * maximum) / max);
    if (grade === undefined) {
      if (old) kept.push({ student, old });
    } else if (parseDecimal(old) === grade) graded++;
    else if (old && !overwrite) kept.push({ student, old, grade });
    else {
      sheet.set(row, column, String(grade).replace(".", decimalMark));
      graded++;
    }
  }
  const matched = new Set(owners.values());
  return {
    bytes: sheet.toBytes(),
    column: sheet.header[column],
    graded,
    maximum,
    kept,
    withoutRow: students.filter((student) => !matched.has(student)),
    withoutSubmission: enrolments.filter((enrolment) => !owners.has(enrolment)),
  };
}

/** The mark of the maximum, else of the nearest number to the grades, else the one that goes with the separator. */
function decimalMarkOf({ sheet, lms, column }: Gradebook): string {
  const cells = [lms.maximum(sheet, column) ?? "", ...sheet.body.flatMap((row) => sheet.row(row).slice(column))];
  const fraction = cells.find((cell) => /^\d+[.,]\d\d?$/.test(cell));
  return fraction?.replace(/\d/g, "") ?? (sheet.separator === ";" ? "," : ".");
}
