import type { Lms } from "./lms.ts";
import { columnOf, parseDecimal } from "./sheet.ts";

const LABELS = [
  /^(?<late>LATE_)?(?<name>anon)_(?<user>[a-zA-Z\d]+)_(?:\d+_)?(?<fileName>.+)$/s,
  /^(?<name>[^_\sA-Z]*)(?<late>_LATE|_late)?_(?<user>\d+)_(?:\d+_|(?=(?:text|link)\.html$))(?<fileName>.+)$/s,
];

const idOf = (user: string) => `canvas-${user}`;

export const canvas: Lms = {
  readLabel(label) {
    const parts = LABELS.map((pattern) => pattern.exec(label)?.groups).find(Boolean);
    if (!parts) return undefined;
    const { name, user, fileName, late } = parts;
    const isNameless = name === "anon" || name === "";
    return { id: idOf(user), name: isNameless ? `Student ${user}` : name, fileName, late: Boolean(late) };
  },

  findHeader: (rows) =>
    rows.findIndex(
      (row) => columnOf(row, "ID") > 0 && ["Student", "Section"].some((title) => columnOf(row, title) >= 0),
    ),

  enrolments(sheet) {
    const [idColumn, numberColumn] = ["ID", "SIS User ID"].map((title) => columnOf(sheet.header, title));
    return sheet.body
      .filter((row) => sheet.get(row, idColumn) !== "")
      .map((row) => ({
        row,
        id: idOf(sheet.get(row, idColumn).replace(/[.,]0+$/, "")),
        // One column, or one each for the last name and the first.
        name: sheet.row(row).slice(0, idColumn).filter(Boolean).join(", "),
        studentNumber: sheet.get(row, numberColumn),
      }));
  },

  gradeColumns: ({ header }) => [...header.keys()].filter((column) => /\(\d+\)$/.test(header[column])),

  // Points Possible, in any language, is the row of no student that has numbers in it.
  maximum(sheet, column) {
    const idColumn = columnOf(sheet.header, "ID");
    const hasNumbers = (row: number) => sheet.row(row).some((cell) => parseDecimal(cell) !== undefined);
    const row = sheet.body.find((row) => sheet.get(row, idColumn) === "" && hasNumbers(row));
    return row === undefined ? undefined : sheet.get(row, column);
  },
};
