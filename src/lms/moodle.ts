import type { Enrolment, Lms } from "./lms.ts";
import { columnOf, parseDecimal, type Sheet } from "./sheet.ts";

/** A folder, with or without a last underscore, or else a file that has the student's own name for it at the end. */
const LABEL = /^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/s;

/** `Participant 123` in any language. */
const IDENTIFIER = /^[^\d,;\t]+(\d+)$/;

const idOf = (participant: string) => `moodle-${participant}`;

export const moodle: Lms = {
  readLabel(label) {
    const [, name, participant, fileName = ""] = LABEL.exec(label) ?? [];
    return participant ? { id: idOf(participant), name, fileName, late: false } : undefined;
  },

  // The titles are in the user's language, so the header is known as the full row above the first participant.
  findHeader(rows) {
    const isFull = (row: string[]) => row.filter(Boolean).length >= 3;
    const first = rows.findIndex((row) => isFull(row) && IDENTIFIER.test(row[0]));
    return rows.slice(0, Math.max(first, 0)).findLastIndex(isFull);
  },

  enrolments,

  // In any language the grades, empty or not, stand just before the maximum, which is the same for everyone.
  gradeColumns(sheet) {
    if (sheet.header.includes("Grade")) return [sheet.header.indexOf("Grade")];
    const rows = enrolments(sheet).map(({ row }) => row);
    const values = (column: number) => [...new Set(rows.map((row) => sheet.get(row, column)))];
    const isNumber = (text: string) => parseDecimal(text) !== undefined;
    return [...sheet.header.keys()].filter((column) => {
      const [maximum, other] = values(column + 1);
      return other === undefined && isNumber(maximum) && values(column).filter(Boolean).every(isNumber);
    });
  },

  maximum: (sheet, column) => sheet.get(enrolments(sheet)[0].row, column + 1),
};

function enrolments(sheet: Sheet): Enrolment[] {
  const numberColumn = columnOf(sheet.header, "ID number");
  const isAnonymous = columnOf(sheet.header, "Status") === 1;
  return sheet.body.flatMap((row) => {
    const participant = IDENTIFIER.exec(sheet.get(row, 0))?.[1];
    if (!participant) return [];
    const name = sheet.get(row, isAnonymous ? 0 : 1);
    return { row, id: idOf(participant), name, studentNumber: sheet.get(row, numberColumn) };
  });
}

/** Where Moodle looks for a student's page in a feedback zip. Undefined for a student who is not from Moodle. */
export function feedbackPath(id: string, name: string): string | undefined {
  const participant = /^moodle-(\d+)$/.exec(id)?.[1];
  // Moodle splits the folder's name at its underscores.
  return participant && `${name.replace(/[_/\\\p{Cc}]/gu, " ")}_${participant}_assignsubmission_file_/feedback.html`;
}
