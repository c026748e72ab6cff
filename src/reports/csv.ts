import { stringify } from "csv-stringify/sync";

/** A table in which no cell can run as a formula. Without the byte-order mark, Excel misreads every accent. */
export function spreadsheet(rows: unknown[][]): string {
  return stringify(rows, { bom: true, escape_formulas: true, quoted_match: /[;\t]/ });
}
