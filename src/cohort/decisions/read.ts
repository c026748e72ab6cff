import { Failure } from "../../failure.ts";
import { parseDecimal } from "../../lms/sheet.ts";
import { roundPoints } from "../../marking/report.ts";
import { isMarked, type Result } from "../../results/result.ts";
import { quote } from "../../text.ts";
import { FILES } from "../out-folder.ts";
import { ADJUSTMENT, commentedLine, type Decision, subjectKey, WHOLE_GRADE } from "./decision.ts";
import type { DecisionRow, DecisionsFile } from "./file.ts";
import { maxOf, type Roll, suggest, versionOf } from "./roll.ts";

export interface Ruling extends Decision {
  row: number;
  /** Set in place of `points` where they were given when the criterion was worth more, or less. */
  outdated?: string;
}

export interface Reading {
  /** What holds for the present work, by the student's id and then by subject. */
  entries: Map<string, Map<string, Ruling>>;
  /** One for each row that does not count. */
  warnings: string[];
}

interface Warning {
  text: string;
  /** Whether another row has made it needless. */
  isSettled?(): boolean;
}

/**
 * A row typed by hand is about the work and the rubric that the user was last `shown`, and gains their version and
 * maximum. Throws if any row is mistaken.
 */
export function readDecisions(
  file: DecisionsFile,
  roll: Roll,
  shown: (id: string) => Result | undefined,
  rows = file.rows,
): Reading {
  const entries: Reading["entries"] = new Map();

  function read(row: DecisionRow): Warning | undefined {
    refuseStrayComma(file, row);
    if (!row.points && !row.comment) return undefined;
    const isRemark = !row.points && !commentedLine(row.criterion);
    const isAboutAVerdict = roll.withId(row.id)?.criteria.some(({ id }) => id === row.criterion);
    if (isRemark && !isAboutAVerdict) return { text: NO_POINTS };

    const result = roll.find(row);
    if (!result) return { text: `is not applied: ${quote(row.student || row.id)} is no longer among the submissions.` };
    const subject = subjectOf(row, result);
    if (!subject) return { text: `is not applied: the work of ${quote(result.student)} could not be marked.` };
    const ofStudent = entries.get(result.id) ?? new Map<string, Ruling>();
    entries.set(result.id, ofStudent);
    const isSettled = () => (commentedLine(subject) ? ofStudent.has(subject) : ofStudent.get(subject)?.points != null);

    if (!row.version || lacksMax(row)) tie(file, row, shown(result.id) ?? result, subject);
    if (!row.id) file.set(row, { id: result.id });
    if (row.version.toLowerCase() !== versionOf(result)) {
      const fix = "If it still holds, empty its version cell; if not, its points and comment.";
      return { text: `is not applied: the work of ${quote(result.student)} has changed since. ${fix}`, isSettled };
    }

    const entry = entryOf(row, subject, maxOf(result, subject));
    ofStudent.set(subject, merged(entry, ofStudent.get(subject)));
    if (entry.outdated) return { text: `is not applied: ${entry.outdated} ${FIX_MAX}`, isSettled };
    if (isRemark) return { text: NO_POINTS, isSettled };
    if (subject === ADJUSTMENT && !isMarked(result)) {
      const text = `is not applied: ${quote(result.student)} has no grade to adjust.`;
      return { text, isSettled: () => ofStudent.get(WHOLE_GRADE)?.points != null };
    }
    if (row.comment.includes("\ufffd"))
      return { text: "has a comment that shows wrongly. Save the file as CSV UTF-8." };
  }

  const warnings: Warning[] = [];
  const mistakes: string[] = [];
  const placeOf = (row: DecisionRow) => `${FILES.decisions}, row ${row.number}`;
  for (const row of rows) {
    try {
      const warning = read(row);
      if (warning) warnings.push({ ...warning, text: `${placeOf(row)}, ${warning.text}` });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      mistakes.push(`${placeOf(row)}: ${error.message}`);
    }
  }
  if (mistakes.length > 0) throw new Failure(`${mistakes.join("\n")}\nPut that right and try again.`);
  return { entries, warnings: warnings.filter(({ isSettled }) => !isSettled?.()).map(({ text }) => text) };
}

const NO_POINTS = "has a comment but no points, so it decides nothing.";
const FIX_MAX = "Give the points that you mean now, and empty its max cell.";
const FIX_COMMA = "Put quotes around a cell with a comma.";

/** A comma outside quotes cuts a comment or a number in two, and pushes the rest into the columns that follow. */
function refuseStrayComma(file: DecisionsFile, row: DecisionRow): void {
  if (file.overflows(row)) throw new Failure(`it has more cells than the header. ${FIX_COMMA}`);
  if (!row.criterion || !(row.points || row.comment)) return;
  const isMarkersRow = () => row.version || (row.id && row.max && file.isFullWidth(row));
  const fits = {
    max: !row.max || parseDecimal(row.max) !== undefined || isMarkersRow(),
    doubt: !row.doubt || !row.comment || isMarkersRow(),
    version: /^(v\d+-\w+)?$/i.test(row.version),
    revision: /^\d*$/.test(row.revision),
  };
  const column = (Object.keys(fits) as (keyof typeof fits)[]).find((column) => !fits[column]);
  if (column) throw new Failure(`${quote(row[column])} does not belong under ${column}. ${FIX_COMMA}`);
}

/** Undefined if the row is about a criterion or a line, and the work could not be marked, so that it has neither. */
function subjectOf({ criterion: typed }: DecisionRow, result: Result): string | undefined {
  const subjects = [WHOLE_GRADE, ADJUSTMENT, ...result.criteria.map(({ id }) => id)];
  const subject = subjects.find((subject) => subject.toLowerCase() === typed.toLowerCase());
  if (!isMarked(result)) return result.max === null ? undefined : subject;
  if (subject || commentedLine(typed)) return subject ?? typed;
  const help = `Give a column title of marks.csv, "${WHOLE_GRADE}", "${ADJUSTMENT}" or a line such as Main.java:12.`;
  throw new Failure(`${quote(typed)} is no criterion.${suggest(typed, subjects)} ${help}`);
}

/** A spreadsheet may also have turned a maximum of 1.5 into a date. */
const lacksMax = ({ points, max }: DecisionRow) => points !== "" && parseDecimal(max) === undefined;

function tie(file: DecisionsFile, row: DecisionRow, shown: Result, subject: string): void {
  const max = maxOf(shown, subject);
  if (lacksMax(row)) file.set(row, { max: file.decimal(max ?? null) });
  else if (row.points && max !== undefined && parseDecimal(row.max) !== max && !file.isFullWidth(row)) {
    throw new Failure(`${subject} is out of ${max}, not ${quote(row.max)}. ${FIX_COMMA}`);
  }
  if (!row.version) file.set(row, { version: versionOf(shown) });
}

function entryOf(row: DecisionRow, subject: string, max: number | undefined): Ruling {
  const entry = { row: row.number, points: null, comment: row.comment };
  if (!row.points) return entry;
  if (max === undefined) throw new Failure(`a comment on a line has no points. Use "${ADJUSTMENT}" for them.`);
  if (row.max && parseDecimal(row.max) !== max) {
    const outdated = `${quote(row.points)} was given out of ${row.max}, and ${subject} is now out of ${max}.`;
    // An outdated criterion becomes a doubt again. An outdated grade must stop the run, or the marker's would count.
    if (subject === WHOLE_GRADE || subject === ADJUSTMENT) throw new Failure(`${outdated} ${FIX_MAX}`);
    return { ...entry, outdated };
  }
  const least = subject === ADJUSTMENT ? -max : 0;
  const points = parseSigned(row.points);
  if (points === undefined || points < least || points > max) {
    throw new Failure(`the points of ${subject} must be from ${least} to ${max}, not ${quote(row.points)}.`);
  }
  return { ...entry, points: roundPoints(points) };
}

function parseSigned(text: string): number | undefined {
  const size = parseDecimal(text.replace(/^[-+−] ?/, ""));
  return size && /^[-−]/.test(text) ? -size : size;
}

/** `earlier` is what another row says on the same subject. */
function merged(entry: Ruling, earlier: Ruling | undefined): Ruling {
  if (!earlier) return entry;
  if (earlier.points !== null && entry.points !== null && earlier.points !== entry.points) {
    throw new Failure(`row ${earlier.row} gives other points for the same verdict. Empty the points of one.`);
  }
  const [chief, other] = entry.points === null ? [earlier, entry] : [entry, earlier];
  if (chief.points !== null && other.points === null) return chief;
  const comment = [...new Set([earlier.comment, entry.comment].filter(Boolean))].join("\n");
  return { ...chief, comment, outdated: chief.outdated ?? other.outdated };
}

/** The rows about the work as it is now, by `subjectKey`. */
export function currentRows(all: readonly DecisionRow[], roll: Roll): Map<string, DecisionRow[]> {
  const rows = new Map<string, DecisionRow[]>();
  for (const row of all) {
    const result = roll.withId(row.id);
    if (!result || (row.version && row.version.toLowerCase() !== versionOf(result))) continue;
    const key = subjectKey(result.id, row.criterion);
    rows.set(key, [...(rows.get(key) ?? []), row]);
  }
  return rows;
}
