// A table of one row gives each of its values a label in the heading above.
import type { Line, Reply } from "./reply.ts";
import { linesOf } from "./tokens.ts";

const BETWEEN_CELLS = /\s*[|│]\s*|\s{2,}|\t/;

/** A cell of such a row, by where it ends in its line. */
export interface Cell {
  end: number;
  heading: string;
}

export function headedCellsIn({ printout, lines }: Reply): Map<Line, Cell[]> {
  const tables = new Map<Line, Cell[]>();
  if (!/\S(\s*[|│]|\t| {2})/.test(printout.printed)) return tables;
  // A line's text has lost the spaces that part its cells.
  const raw = new Map(printout.printed.split("\n").map((line) => [linesOf(line)[0], line]));
  const rows = lines
    .filter(({ tokens }) => tokens.some(({ kind }) => kind !== "mark"))
    .map((line) => ({ line, cells: (raw.get(line.text) ?? "").split(BETWEEN_CELLS).flatMap(linesOf) }));
  for (const [at, { line, cells }] of rows.entries()) {
    const [above, below] = [rows[at - 1]?.cells, rows[at + 1]?.cells];
    if (cells.length < 2 || above?.length !== cells.length || below?.length === cells.length) continue;
    if (!rows[at - 1].line.isConstant || !above.every((heading) => /\p{L}/u.test(heading))) continue;
    let end = 0;
    tables.set(
      line,
      cells.map((cell, column) => {
        end = line.text.indexOf(cell, end) + cell.length;
        return { end, heading: above[column] };
      }),
    );
  }
  return tables;
}
