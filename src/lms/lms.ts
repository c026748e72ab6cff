import type { Roster } from "./roster.ts";
import type { Sheet } from "./sheet.ts";

/** A file or folder at the top of a download. */
export interface Listed {
  name: string;
  isFolder: boolean;
  /** The text of a small file. It is empty for a folder or a large file. */
  text(): Promise<string>;
}

/** Whose work something is, as far as the download tells. */
export interface Sender {
  /** Such as `moodle-123`: the same on every run, and a spreadsheet cannot take it for a number. */
  id: string;
  name: string;
  /** Set where the LMS hid the name, which must then stay hidden. */
  isAnonymous?: boolean;
  /** Why the id may be someone else's, and what to do about it. */
  doubt?: string;
}

/** What the name of a file or folder in a download tells. */
export interface Label extends Sender {
  /** What the student called the file. Empty for a folder. */
  fileName: string;
  late?: boolean;
  /** Where a download holds every attempt. `time` is NaN if the date could not be read. */
  attempt?: { time: number; shown: string };
  /** Set on a file that the LMS wrote about an attempt. */
  isReceipt?: boolean;
}

/** A student's row in a gradebook. */
export interface Enrolment {
  row: number;
  /** As `Sender.id`. Brightspace's gradebook has none that its download has too. */
  id?: string;
  /** Empty where marking is anonymous. */
  name: string;
  /** What else the student goes by: the school's number, a username, an email address. */
  aliases: string[];
  team?: string;
  status?: { late: boolean; lateBy?: string; draft: boolean; isMissing: boolean };
}

/** The rows that a submission's grade belongs in, or else why there are none and what to do. */
export type Found = { rows: Enrolment[]; team?: string } | { problem: string };

export interface Lms {
  /** Also begins each of its ids, in lower case. */
  name: string;
  /** The labels of those items that this LMS named. The roster is empty without a gradebook. */
  readLabels(items: Listed[], roster: Roster): Map<string, Label> | Promise<Map<string, Label>>;
  /** -1 if these are not the rows of its gradebook. */
  findHeader(rows: string[][]): number;
  /** The columns that may be meant for the grades. */
  gradeColumns(sheet: Sheet): number[];
  /** What the LMS adds to an assignment's name in a column's title. */
  titleEnding?: RegExp;
  /** The text of the maximum of a column's grades, if the gradebook has one. */
  maximum(sheet: Sheet, column: number): string | undefined;
  enrolments(sheet: Sheet, gradeColumn: number): Enrolment[];
  findRows(sender: Sender, roster: Roster): Found;
  /** What stands in a grade's cell before there is a grade. */
  noGrade?: RegExp;
  /** Set if it reads a decimal point in every language, and a comma only in some. */
  needsDecimalPoint?: boolean;
}

/** The labels of the items whose names `read` understands. */
export function labelsOf(items: Listed[], read: (item: Listed) => Label | undefined): Map<string, Label> {
  const labels = new Map<string, Label>();
  for (const item of items) {
    const label = read(item);
    if (label) labels.set(item.name, label);
  }
  return labels;
}
