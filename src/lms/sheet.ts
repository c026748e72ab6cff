import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { Failure } from "../failure.ts";

const SEPARATORS = [",", ";", "\t"];

/** One character for each byte, so that a cell goes back as it came, in whatever encoding. */
const BYTES = "latin1";

interface Cell {
  /** As it stands in the file, quotes and all. */
  raw: string;
  text: string;
}

/** A user's own CSV file. Saving it changes only the cells that were set. Rows and columns count from 0. */
export class Sheet {
  private constructor(
    private readonly cells: Cell[][],
    readonly separator: string,
    readonly headerRow: number,
    private readonly byteOrderMark: string,
    private readonly lineEnd: string,
  ) {}

  /** Takes the separator under which `findHeader` finds its row, and gives undefined if there is none. */
  static read(name: string, bytes: Buffer, findHeader: (rows: string[][]) => number): Sheet | undefined {
    const file = bytes.toString(BYTES);
    const byteOrderMark = /^(\xef\xbb\xbf)?/.exec(file)?.[0] ?? "";
    const lineEnd = /\r\n|\n|\r/.exec(file)?.[0] ?? "\r\n";
    for (const separator of SEPARATORS) {
      const { cells, isWhole } = split(bytes.subarray(byteOrderMark.length), separator);
      const headerRow = findHeader(cells.map(texts));
      if (headerRow < 0) continue;
      if (!isWhole) throw new Failure(`${name}, row ${cells.length + 1}: a quotation mark is never closed.`);
      return new Sheet(cells, separator, headerRow, byteOrderMark, lineEnd);
    }
    return undefined;
  }

  get header(): string[] {
    return this.row(this.headerRow);
  }

  /** The numbers of the rows below the header. */
  get body(): number[] {
    return [...this.cells.keys()].slice(this.headerRow + 1);
  }

  row(row: number): string[] {
    return texts(this.cells[row]);
  }

  get(row: number, column: number): string {
    return this.cells[row][column]?.text ?? "";
  }

  set(row: number, column: number, text: string): void {
    const cells = this.cells[row];
    while (cells.length < Math.max(column, this.cells[this.headerRow].length)) cells.push({ raw: "", text: "" });
    const isNumber = parseDecimal(text.replace(/^[-+]/, "")) !== undefined;
    const field = stringify([[text]], { delimiter: this.separator, escape_formulas: !isNumber, eof: false });
    cells[column] = { raw: Buffer.from(field).toString(BYTES), text };
  }

  addRow(): number {
    return this.cells.push([]) - 1;
  }

  toBytes(): Buffer {
    const lines = this.cells.map((row) => row.map((cell) => cell.raw).join(this.separator) + this.lineEnd);
    return Buffer.from(this.byteOrderMark + lines.join(""), BYTES);
  }
}

/** The column with this title, in any case, or -1. */
export function columnOf(header: string[], title: string): number {
  return header.findIndex((cell) => cell.toLowerCase() === title.toLowerCase());
}

/** Reads 1.5 and 1,5 alike. */
export function parseDecimal(text: string): number | undefined {
  return /^(\d+|\d*[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : undefined;
}

const texts = (row: Cell[]) => row.map((cell) => cell.text);

function split(bytes: Buffer, separator: string): { cells: Cell[][]; isWhole: boolean } {
  const cells: Cell[][] = [];
  try {
    parse(bytes, {
      encoding: BYTES,
      delimiter: separator,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      cast: (value, { quoting }): Cell => ({
        raw: quoting ? `"${value.replaceAll('"', '""')}"` : value,
        text: Buffer.from(value, BYTES).toString().trim(),
      }),
      on_record: (row) => void cells.push(row as unknown as Cell[]),
    });
    return { cells, isWhole: true };
  } catch (error) {
    if (error instanceof CsvError) return { cells, isWhole: false };
    throw error;
  }
}
