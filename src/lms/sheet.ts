import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { decodeText, encodingOf } from "../encoding.ts";
import { Failure } from "../failure.ts";

const SEPARATORS = [",", ";", "\t"];

/** One character for each byte, so that a cell goes back as it came, in whatever encoding. */
const BYTES = "latin1";
const UTF8_MARK = "\xef\xbb\xbf";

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
    private byteOrderMark: string,
    private encoding: string,
    private readonly lineEnd: string,
  ) {}

  /** Takes the separator under which `findHeader` finds its row, and gives undefined if there is none. */
  static read(name: string, saved: Buffer, findHeader: (rows: string[][]) => number): Sheet | undefined {
    const encoding = encodingOf(saved);
    // UTF-16 is worked on as UTF-8, and turned back by `toBytes`.
    const bytes = encoding.startsWith("utf-16") ? Buffer.from(`\ufeff${decodeText(saved)}`) : saved;
    const file = bytes.toString(BYTES);
    const byteOrderMark = file.startsWith(UTF8_MARK) ? UTF8_MARK : "";
    const lineEnd = /\r\n|\n|\r/.exec(file)?.[0] ?? "\r\n";
    for (const separator of SEPARATORS) {
      const { cells, isWhole } = split(bytes.subarray(byteOrderMark.length), separator);
      const headerRow = findHeader(cells.map(texts));
      if (headerRow < 0) continue;
      if (!isWhole) throw new Failure(`${name}, row ${cells.length + 1}: a quotation mark is never closed.`);
      return new Sheet(cells, separator, headerRow, byteOrderMark, encoding, lineEnd);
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

  /** The column with one of these titles, or -1. */
  column(...titles: string[]): number {
    return columnOf(this.header, ...titles);
  }

  /** The column of the whole name, or those of the first name and the last. Empty if none has such a title. */
  nameColumns(): number[] {
    const whole = this.column("Full name", "Nom complet", "Vollständiger Name");
    const first = this.column("First name", "FirstName", "Prénom", "Vorname");
    const last = this.column("Last name", "LastName", "Surname", "Nom de famille", "Nachname");
    const choices = [[whole], [first, last], [this.column("Name")]];
    return choices.map((columns) => columns.filter((column) => column >= 0)).find(({ length }) => length > 0) ?? [];
  }

  /** Those of a row's cells in these columns that are not empty. */
  texts(row: number, columns: number[]): string[] {
    return columns.map((column) => this.get(row, column)).filter(Boolean);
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
    cells[column] = { raw: this.encode(field), text };
  }

  /** A file in Windows-1252 becomes UTF-8 when a text does not fit it. */
  private encode(field: string): string {
    if (this.encoding !== "windows-1252") return Buffer.from(field).toString(BYTES);
    try {
      return Buffer.from(createSinglebyteEncoder(this.encoding)(field)).toString(BYTES);
    } catch {
      this.encoding = "utf-8";
      this.byteOrderMark = UTF8_MARK;
      for (const cell of this.cells.flat()) cell.raw = this.encode(decodeCell(cell.raw));
      return this.encode(field);
    }
  }

  addRow(): number {
    return this.cells.push([]) - 1;
  }

  toBytes(): Buffer {
    const lines = this.cells.map((row) => row.map((cell) => cell.raw).join(this.separator) + this.lineEnd);
    const bytes = Buffer.from(this.byteOrderMark + lines.join(""), BYTES);
    if (!this.encoding.startsWith("utf-16")) return bytes;
    const wide = Buffer.from(bytes.toString(), "utf16le");
    return this.encoding === "utf-16be" ? wide.swap16() : wide;
  }
}

/** The column with one of these titles, in any case, or -1. */
export function columnOf(header: string[], ...titles: string[]): number {
  const wanted = titles.map((title) => title.toLowerCase());
  return header.findIndex((cell) => wanted.includes(cell.toLowerCase()));
}

/** Reads 1.5 and 1,5 alike. */
export function parseDecimal(text: string): number | undefined {
  return /^(\d+|\d*[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** Each cell on its own, since a row that another editor added may be in another encoding. */
const decodeCell = (raw: string) => decodeText(Buffer.from(raw, BYTES));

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
        text: decodeCell(value).trim(),
      }),
      on_record: (row) => void cells.push(row as unknown as Cell[]),
    });
    return { cells, isWhole: true };
  } catch (error) {
    if (error instanceof CsvError) return { cells, isWhole: false };
    throw error;
  }
}
