import type { Sheet } from "./sheet.ts";

/** What the name of a file or folder in a download tells. */
export interface Label {
  /** Such as `moodle-123`: the same in the download and in the gradebook, and no number to a spreadsheet. */
  id: string;
  name: string;
  /** What the student called the file. Empty for a folder. */
  fileName: string;
  late: boolean;
}

/** A student's row in a gradebook. */
export interface Enrolment {
  row: number;
  id: string;
  name: string;
  /** The school's own number for the student, where the gradebook has it. */
  studentNumber: string;
}

export interface Lms {
  readLabel(name: string): Label | undefined;
  /** -1 if these are not the rows of its gradebook. */
  findHeader(rows: string[][]): number;
  enrolments(sheet: Sheet): Enrolment[];
  /** The columns that may be meant for the grades. */
  gradeColumns(sheet: Sheet): number[];
  /** The cell that holds the maximum of a column's grades, if the gradebook has one. */
  maximum(sheet: Sheet, column: number): string | undefined;
}
