import { Failure } from "../failure.ts";
import { nameKey } from "../lms/match.ts";
import { parseDecimal } from "../lms/sheet.ts";
import { type CriterionResult, roundPoints } from "../marking/report.ts";
import { isMarked, type Result } from "../results/result.ts";
import { quote } from "../text.ts";
import type { DecisionRow, DecisionsFile } from "./decisions-file.ts";
import { FILES } from "./out-folder.ts";

export interface Decision {
  row: number;
  points: number;
  comment: string;
}

interface Warning {
  text: string;
  /** The key of a verdict whose decision in another row makes the warning needless. */
  unlessDecided?: string;
}

/** For each student's id, the version of their code. */
export type Versions = Record<string, string>;

export const keyOf = (id: string, criterion: string) => `${id} ${criterion}`.toLowerCase();

/**
 * The decisions that hold for these results, by `keyOf`, and a warning for each row that does not count.
 * A row that the user added is tied to the version that they were `shown`. Throws if any row is mistaken.
 */
export function readDecisions(file: DecisionsFile, results: Result[], shown: Versions) {
  const decisions = new Map<string, Decision>();
  const findStudent = studentFinder(results);

  function read(row: DecisionRow): Warning | undefined {
    if (row.overflows) throw new Failure("it has more cells than the header. Put quotes around a cell with a comma.");
    if (!row.points) {
      const text = "has a comment but no points, so it decides nothing.";
      return row.comment ? { text, unlessDecided: keyOf(row.id, row.criterion) } : undefined;
    }
    const result = findStudent(row);
    if (!result) return { text: `is not applied: ${quote(row.student || row.id)} is no longer among the submissions.` };
    if (!isMarked(result)) return { text: `is not applied: the work of ${quote(result.student)} could not be marked.` };

    const criterion = result.criteria.find(({ id }) => id.toLowerCase() === row.criterion.toLowerCase());
    if (!criterion) throw new Failure(`${quote(row.criterion)} is no criterion. Copy a column title from marks.csv.`);
    const key = keyOf(result.id, criterion.id);
    const version = row.version.toLowerCase() || (shown[result.id] ?? result.version);
    file.complete(row.number, { id: result.id, version });
    if (version !== result.version) {
      const fix = "If it still holds, empty its version cell; if not, its points.";
      const text = `is not applied: the work of ${quote(result.student)} has changed since. ${fix}`;
      return { text, unlessDecided: key };
    }
    decisions.set(key, decisionOf(row, criterion, decisions.get(key)));
    if (row.comment.includes("\ufffd"))
      return { text: "has a comment that shows wrongly. Save the file as CSV UTF-8." };
  }

  const warnings: Warning[] = [];
  const mistakes: string[] = [];
  for (const row of file.rows()) {
    const place = `${FILES.decisions}, row ${row.number}`;
    try {
      const warning = read(row);
      if (warning) warnings.push({ ...warning, text: `${place}, ${warning.text}` });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      mistakes.push(`${place}: ${error.message}`);
    }
  }
  if (mistakes.length > 0) throw new Failure(`${mistakes.join("\n")}\nPut that right and run mark again.`);
  const standing = warnings.filter(({ unlessDecided = "" }) => !decisions.has(unlessDecided));
  return { decisions, warnings: standing.map(({ text }) => text) };
}

/** `earlier` is what another row says of the same verdict. */
function decisionOf(row: DecisionRow, { id, max }: CriterionResult, earlier?: Decision): Decision {
  const typed = parseDecimal(row.points);
  if (typed === undefined || typed > max) {
    throw new Failure(`the points of ${id} must be from 0 to ${max}, not ${quote(row.points)}.`);
  }
  const points = roundPoints(typed);
  if (earlier && earlier.points !== points) {
    throw new Failure(`row ${earlier.row} gives other points for the same verdict. Empty the points of one.`);
  }
  const comments = new Set([earlier?.comment, row.comment].filter(Boolean));
  return { row: row.number, points, comment: [...comments].join("\n") };
}

/** Goes by the id where a row has one, since a spreadsheet may garble a name. Undefined for a student who has left. */
function studentFinder(results: Result[]): (row: DecisionRow) => Result | undefined {
  const byId = new Map(results.map((result) => [result.id.toLowerCase(), result]));
  const byName = new Map<string, Result[]>();
  for (const result of results) {
    const key = nameKey(result.student);
    if (key) byName.set(key, [...(byName.get(key) ?? []), result]);
  }
  return ({ id, student, version }) => {
    const namesakes = byName.get(nameKey(student)) ?? [];
    const found = id ? byId.get(id.toLowerCase()) : namesakes[0];
    if (!id && namesakes.length > 1) {
      throw new Failure(`${quote(student)} could be ${namesakes.map(({ id }) => id).join(" or ")}. Give the id.`);
    }
    if (found && namesakes.length > 0 && !namesakes.includes(found)) {
      throw new Failure(`${found.id} is the id of ${quote(found.student)}, not of ${quote(student)}.`);
    }
    if (!found && !(id && version)) {
      throw new Failure(`there is no student ${quote(id || student)}. Copy the id from marks.csv.`);
    }
    return found;
  };
}
