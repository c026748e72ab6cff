import { Failure } from "../failure.ts";
import { columnOf, Sheet } from "../lms/sheet.ts";
import { FILES } from "./out-folder.ts";

const COLUMNS = ["student", "id", "criterion", "points", "max", "comment", "doubt", "version"] as const;
type Column = (typeof COLUMNS)[number];

export interface DecisionRow extends Record<Column, string> {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Whether it has more cells than the header, as when a comma was typed outside quotes. */
  overflows: boolean;
}

/** The user's decisions.csv. It only ever gains rows and has empty cells filled, so nothing in it is lost. */
export class DecisionsFile {
  readonly #sheet: Sheet;

  constructor(bytes: Buffer | undefined) {
    const name = FILES.decisions;
    const content = bytes?.toString().trim() ? bytes : Buffer.from(`\ufeff${COLUMNS.join(",")}\r\n`);
    const isHeader = (row: string[]) => ["criterion", "points"].every((title) => columnOf(row, title) >= 0);
    const sheet = Sheet.read(name, content, (rows) => rows.findIndex(isHeader));
    if (!sheet) {
      throw new Failure(`${name} has no row with the titles criterion and points. Restore it, and save as CSV UTF-8.`);
    }
    const titles = sheet.header.map((title) => title.toLowerCase());
    const doubled = COLUMNS.find((column) => titles.indexOf(column) !== titles.lastIndexOf(column));
    if (doubled) throw new Failure(`${name} has two columns with the title ${doubled}. Rename one.`);
    this.#sheet = sheet;
  }

  rows(): DecisionRow[] {
    const { header, body } = this.#sheet;
    const places = COLUMNS.map((column) => [column, columnOf(header, column)] as const);
    return body.map((row) => ({
      ...(Object.fromEntries(places.map(([column, at]) => [column, this.#sheet.get(row, at)])) as Record<
        Column,
        string
      >),
      number: row + 1,
      overflows: this.#sheet.row(row).slice(header.length).some(Boolean),
    }));
  }

  /** Fills those of a row's cells that are empty, and brings back a column that was deleted. */
  complete(number: number, cells: Partial<Record<Column, string>>): void {
    const sheet = this.#sheet;
    for (const [title, text] of Object.entries(cells)) {
      if (columnOf(sheet.header, title) < 0) sheet.set(sheet.headerRow, sheet.header.length, title);
      const column = columnOf(sheet.header, title);
      if (sheet.get(number - 1, column) === "") sheet.set(number - 1, column, text);
    }
  }

  /** Returns the new row's number. */
  add(cells: Partial<Record<Column, string>>): number {
    const number = this.#sheet.addRow() + 1;
    this.complete(number, cells);
    return number;
  }

  /** A spreadsheet that writes decimal commas would take 1.5 for the first of May. */
  decimal(number: number): string {
    return this.#sheet.separator === ";" ? String(number).replace(".", ",") : String(number);
  }

  toBytes(): Buffer {
    return this.#sheet.toBytes();
  }
}
