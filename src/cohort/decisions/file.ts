import { Failure } from "../../failure.ts";
import { columnOf, Sheet } from "../../lms/sheet.ts";
import { FILES } from "../out-folder.ts";

const HEADER = ["student", "id", "criterion", "points", "max", "comment", "doubt", "version"] as const;
/** The review page adds `revision`, and numbers its changes there. That is how an older copy of the file is recognised. */
const COLUMNS = [...HEADER, "revision"] as const;
type Column = (typeof COLUMNS)[number];

export type Cells = Record<Column, string>;

export interface DecisionRow extends Cells {
  /** As a spreadsheet numbers it. */
  number: number;
}

/** Text that a spreadsheet would run as a formula is written after an apostrophe. But `'=' assigns` starts with a real quote. */
const FORMULA_GUARD = /^'(?='*[-+=@\uff0b\uff0d\uff1d\uff20](?![-+=]*'))/;

/** The rows of the user's decisions.csv. Every cell that is not set keeps its bytes. */
export class DecisionsFile {
  readonly #sheet: Sheet;
  #rows: DecisionRow[];

  constructor(bytes: Buffer = Buffer.from(`\ufeff${HEADER.join(",")}\r\n`)) {
    const name = FILES.decisions;
    const isHeader = (row: string[]) => ["criterion", "points"].every((title) => columnOf(row, title) >= 0);
    const sheet = Sheet.read(name, bytes, (rows) => rows.findIndex(isHeader));
    if (!sheet) {
      throw new Failure(`${name} has no row with the titles criterion and points. Restore it, and save as CSV UTF-8.`);
    }
    const titles = sheet.header.map((title) => title.toLowerCase());
    const doubled = COLUMNS.find((column) => titles.indexOf(column) !== titles.lastIndexOf(column));
    if (doubled) throw new Failure(`${name} has two columns with the title ${doubled}. Rename one.`);
    this.#sheet = sheet;
    const places = COLUMNS.map((column) => [column, titles.indexOf(column)] as const);
    this.#rows = sheet.body.map((row) => {
      const cells = places.map(([column, at]) => [column, sheet.get(row, at).replace(FORMULA_GUARD, "")]);
      return { ...(Object.fromEntries(cells) as Cells), number: row + 1 };
    });
  }

  get rows(): readonly DecisionRow[] {
    return this.#rows;
  }

  /** Brings back a column that was deleted. */
  set(row: DecisionRow, cells: Partial<Cells>): void {
    const sheet = this.#sheet;
    for (const [column, text] of Object.entries(cells) as [Column, string][]) {
      if (row[column] === text) continue;
      if (columnOf(sheet.header, column) < 0) sheet.set(sheet.headerRow, sheet.header.length, column);
      sheet.set(row.number - 1, columnOf(sheet.header, column), FORMULA_GUARD.test(text) ? `'${text}` : text);
      row[column] = text;
    }
  }

  add(cells: Partial<Cells>): DecisionRow {
    const blank = Object.fromEntries(COLUMNS.map((column) => [column, ""])) as Cells;
    const row = { ...blank, number: this.#sheet.addRow() + 1 };
    this.#rows.push(row);
    this.set(row, cells);
    return row;
  }

  /** Whether the row has text beyond the header's last column, as when a comma was typed outside quotes. */
  overflows({ number }: DecisionRow): boolean {
    const cells = this.#sheet.row(number - 1);
    return cells.slice(this.#sheet.header.length).some(Boolean);
  }

  /** Whether the row has a cell for `version`, even an empty one, and no cell too many. Rows typed by hand seldom do. */
  isFullWidth({ number }: DecisionRow): boolean {
    const { header } = this.#sheet;
    const { length } = this.#sheet.row(number - 1);
    return length > columnOf(header, "version") && length <= header.length;
  }

  /** A spreadsheet that writes decimal commas would take 1.5 for the first of May. */
  decimal(number: number | null): string {
    const text = String(number ?? "");
    return this.#sheet.separator === ";" ? text.replace(".", ",") : text;
  }

  toBytes(): Buffer {
    return this.#sheet.toBytes();
  }
}
