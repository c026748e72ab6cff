import { Failure } from "../failure.ts";
import { excerpt, quote } from "../text.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import type { Enrolment, Lms } from "./lms.ts";
import { moodle } from "./moodle.ts";
import { Roster } from "./roster.ts";
import { parseDecimal, Sheet } from "./sheet.ts";

export interface Gradebook {
  sheet: Sheet;
  lms: Lms;
  column: number;
  maximum?: number;
  roster: Roster;
}

/** A grade that was there already, and differs from the marker's, which is undefined where it gave none. */
export interface Kept {
  enrolment: Enrolment;
  old: string;
  grade?: number;
}

/** Tried in this order, so the formats that are easiest to recognise come first. */
const GRADEBOOKS = [blackboard, brightspace, canvas, moodle];

/** Reads an LMS's export, and settles which column gets the grades. */
export function readGradebook(name: string, bytes: Buffer, title?: string): Gradebook {
  let lms: Lms | undefined;
  const sheet = Sheet.read(name, bytes, (rows) => {
    lms = GRADEBOOKS.find((one) => one.findHeader(rows) >= 0);
    return lms?.findHeader(rows) ?? -1;
  });
  if (!sheet || !lms) {
    throw new Failure(
      `${name} is neither a Moodle grading worksheet nor a gradebook of Canvas, Brightspace or Blackboard. ` +
        "Give the file as the LMS exports it, or saved as CSV UTF-8.",
    );
  }
  const column = chooseColumn(name, sheet, lms, title);
  const cell = lms.maximum(sheet, column);
  const maximum = cell === undefined ? undefined : parseDecimal(cell);
  if (cell !== undefined && !maximum) {
    throw new Failure(
      `${name} gives ${quote(cell)} as the maximum of ${quote(sheet.header[column])}. ` +
        "Name a column that is graded in points with --column, or set a maximum in the LMS and export again.",
    );
  }
  return { sheet, lms, column, maximum, roster: new Roster(lms.enrolments(sheet, column)) };
}

function chooseColumn(name: string, sheet: Sheet, lms: Lms, title?: string): number {
  const { header } = sheet;
  const likely = lms.gradeColumns(sheet);
  const all = [...header.keys()];
  const spellings = (column: number) => [header[column], header[column].replace(lms.titleEnding ?? "", "")];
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

/** Puts grades into the sheet. One that is there already stays unless `overwrite` is set, and none is ever emptied. */
export function fillGradebook(gradebook: Gradebook, grades: Map<Enrolment, number | undefined>, overwrite: boolean) {
  const { sheet, lms, column } = gradebook;
  const decimalMark = decimalMarkOf(gradebook);
  const kept: Kept[] = [];
  /** The rows that now hold the marker's grade. */
  const graded = new Map<Enrolment, number>();
  for (const [enrolment, grade] of grades) {
    const old = sheet.get(enrolment.row, column).replace(lms.noGrade ?? "", "");
    const isSame = parseDecimal(old) === grade;
    if (grade === undefined || (old && !isSame && !overwrite)) {
      if (old) kept.push({ enrolment, old, grade });
      continue;
    }
    const isReadRightly = isSame && !(lms.needsDecimalPoint && old.includes(","));
    if (!isReadRightly) sheet.set(enrolment.row, column, String(grade).replace(".", decimalMark));
    graded.set(enrolment, grade);
  }
  return { graded, kept };
}

/** The decimal mark to write: that of the maximum, or of the number nearest the grades, or the separator's usual one. */
function decimalMarkOf({ sheet, lms, column }: Gradebook): string {
  if (lms.needsDecimalPoint) return ".";
  const cells = [lms.maximum(sheet, column) ?? "", ...sheet.body.flatMap((row) => sheet.row(row).slice(column))];
  const fraction = cells.find((cell) => /^\d+[.,]\d\d?$/.test(cell));
  return fraction?.replace(/\d/g, "") ?? (sheet.separator === ";" ? "," : ".");
}
