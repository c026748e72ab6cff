import { parseDecimal } from "../../lms/sheet.ts";
import { type DecidedCriterion, openReviews, type Result } from "../../results/result.ts";
import { count, excerpt } from "../../text.ts";
import { FILES, type OutFolder, STATE_FOLDER } from "../out-folder.ts";
import { type Decision, subjectKey } from "./decision.ts";
import { isSameFile, letSaveFinish, readIfThere, replaceUnlessChanged } from "./disk.ts";
import { DecisionsFile } from "./file.ts";
import { LastShown } from "./last-shown.ts";
import { hasDecision, isCutShort, nameOfRow, refuseHalfRow, restoreLosses } from "./losses.ts";
import { currentRows, type Reading, readDecisions } from "./read.ts";
import { maxOf, Roll, versionOf } from "./roll.ts";

const BACKUP = `${STATE_FOLDER}/decisions-backup.csv`;
const MOST_LOSSES_NAMED = 10;

export interface Change {
  result: Result;
  subject: string;
  decision: Decision;
}

export interface Decisions extends Reading {
  /** Says what the file had lost and has been given back, if anything. */
  repair?: string;
  /** A sentence for each decision whose row someone has deleted. Like `repair`, it is told only once. */
  deletions?: string[];
}

interface Opened {
  file: DecisionsFile;
  decisions: Decisions;
}

/** The decisions of one output folder. Others may write decisions.csv at any time, so each call starts from the disk. */
export class DecisionStore {
  readonly roll: Roll;
  /** Spares parsing the file again while it holds these bytes. */
  #last: (Opened & { bytes: Buffer }) | undefined;

  constructor(
    private readonly out: OutFolder,
    results: Result[],
  ) {
    this.roll = new Roll(results);
  }

  /** Also gives each review a row. The same `entries` come back for as long as the file has not changed. */
  read(): Decisions {
    return this.update(() => []);
  }

  /**
   * Writes the changes that `choose` gives for the decisions as they stand. They are on disk when this returns.
   * The warnings stay those from before the changes.
   */
  update(choose: (decisions: Decisions) => Change[]): Decisions {
    const path = this.out.path(FILES.decisions);
    const backupPath = this.out.path(BACKUP);
    for (;;) {
      // The backup is written last and read first, so that it is never newer than the file.
      const backup = readIfThere(backupPath);
      const bytes = readIfThere(path);
      const unchanged = isSameFile(bytes, this.#last?.bytes) ? this.#last : undefined;
      let { file, decisions } = unchanged ?? this.#open(bytes, backup);
      const changes = choose(decisions);
      if (unchanged && changes.length === 0) return decisions;

      this.#last = undefined;
      if (changes.length > 0) decisions = { ...decisions, entries: enter(changes, file, this.roll, decisions.entries) };
      const to = file.toBytes();
      const isStored = isSameFile(to, bytes) && isSameFile(to, backup);
      const isAnothersSave = backup && !isSameFile(bytes, backup);
      if (isAnothersSave && !isSameFile(to, bytes)) letSaveFinish(path);
      if (isStored || replaceUnlessChanged({ path, from: bytes, to, backupPath })) {
        const reading = { entries: decisions.entries, warnings: decisions.warnings };
        this.#last = { bytes: to, file, decisions: reading };
        return decisions;
      }
    }
  }

  /** The number of the first row on each subject of the present work, by `subjectKey`. */
  rowNumbers(): Map<string, number> {
    const rows = this.#last ? currentRows(this.#last.file.rows, this.roll) : [];
    return new Map([...rows].map(([key, [first]]) => [key, first.number]));
  }

  #open(bytes: Buffer = Buffer.alloc(0), backupBytes: Buffer | undefined): Opened {
    const shown = new LastShown(this.out);
    const { file, restored, deletions } = recover(bytes, backupBytes, shown, this.roll);
    const reading = readDecisions(file, this.roll, (id) => shown.get(id));
    listReviews(file, this.roll);
    const repair = restored.length > 0 ? repairMessage(restored) : undefined;
    return { file, decisions: { ...reading, repair, deletions } };
  }
}

function recover(bytes: Buffer, backupBytes: Buffer | undefined, shown: LastShown, roll: Roll) {
  if (backupBytes?.equals(bytes)) return { file: new DecisionsFile(bytes), restored: [], deletions: [] };
  const backup = backupBytes ? new DecisionsFile(backupBytes) : shown.decisions();
  if (isCutShort(bytes, backupBytes ?? bytes)) {
    const rowsLeft = bytes.toString().split("\n").length - 1;
    const lost = backup.rows.filter((row) => row.number > rowsLeft && hasDecision(row));
    return { file: backup, restored: lost.map(nameOfRow), deletions: [] };
  }
  const file = new DecisionsFile(bytes);
  refuseHalfRow(file, bytes, backup);
  return { file, ...restoreLosses(file, backup, roll) };
}

function repairMessage(restored: string[]): string {
  const unnamed = restored.length - MOST_LOSSES_NAMED;
  return [
    `${FILES.decisions} had lost ${count(restored.length, "decision")}: it was cut off, or an older copy was saved over it. Put back:`,
    ...restored.slice(0, MOST_LOSSES_NAMED).map((line) => `  ${line}`),
    ...(unnamed > 0 ? [`  and ${unnamed} more`] : []),
    "Open the file afresh and check your latest edits. To drop a decision, empty its points and comment, and keep its row.",
  ].join("\n");
}

function whose(result: Result, subject: string) {
  return { student: excerpt(result.student, 200), id: result.id, criterion: subject, version: versionOf(result) };
}

function listReviews(file: DecisionsFile, roll: Roll): void {
  const rows = currentRows(file.rows, roll);
  for (const result of roll.results) {
    for (const criterion of openReviews(result)) {
      if (rows.has(subjectKey(result.id, criterion.id))) continue;
      file.add({ ...whose(result, criterion.id), max: file.decimal(criterion.max), doubt: doubtOf(criterion) });
    }
  }
  // A row that waits for its points shows what they will be out of.
  for (const row of [...rows.values()].flat().filter(({ points, max }) => max && !points)) {
    const max = maxOf(roll.withId(row.id) as Result, row.criterion);
    if (max !== undefined && max !== parseDecimal(row.max)) file.set(row, { max: file.decimal(max) });
  }
}

function doubtOf({ checks, title }: DecidedCriterion): string {
  const check = checks.find(({ verdict }) => verdict === "review");
  return excerpt(check?.evidence?.problem?.replaceAll("\n", " ") ?? check?.label ?? title, 200);
}

/** Gives the entries that then hold. Only these students' rows are read again, which keeps a large class quick. */
function enter(changes: Change[], file: DecisionsFile, roll: Roll, before: Reading["entries"]): Reading["entries"] {
  const changed = new Set<Result | undefined>(changes.map(({ result }) => result));
  const theirRows = () => file.rows.filter(({ id }) => changed.has(roll.withId(id)));
  const rows = currentRows(theirRows(), roll);
  const revision = String(file.rows.reduce((last, row) => Math.max(last, Number(row.revision) || 0), 0) + 1);
  for (const { result, subject, decision } of changes) {
    const [first = file.add(whose(result, subject)), ...repeats] = rows.get(subjectKey(result.id, subject)) ?? [];
    const max = file.decimal(maxOf(result, subject) ?? null);
    const { version } = whose(result, subject);
    file.set(first, { points: file.decimal(decision.points), max, comment: decision.comment, version, revision });
    for (const row of repeats) file.set(row, { points: "", comment: "", revision });
  }
  const entries = new Map(before);
  for (const { result } of changes) entries.delete(result.id);
  for (const [id, ofStudent] of readDecisions(file, roll, () => undefined, theirRows()).entries)
    entries.set(id, ofStudent);
  return entries;
}
