import { type Label, type Lms, labelsOf } from "./lms.ts";
import { isSquashedName } from "./names.ts";
import type { Roster } from "./roster.ts";
import { columnOf, parseDecimal } from "./sheet.ts";

/** What follows the name in `liana_LATE_501_9001_Main.java`. A typed answer or a link has no attachment number. */
const AFTER_NAME =
  /^(?<late>_LATE|_late)?_(?<user>\d+)_(?:(?<attachment>\d+)_|(?=(?:text|link)\.html$))(?<fileName>.+)$/s;
const ANONYMOUS = /^(?<late>LATE_)?anon_(?<user>[a-zA-Z\d]+)_(?:(?<attachment>\d+)_)?(?<fileName>.+)$/s;

/** One way to read a file's name. */
interface Reading extends Label {
  attachment: number;
}

const idOf = (user: string) => `canvas-${user}`;

export const canvas: Lms = {
  name: "Canvas",
  titleEnding: / \(\d+\)$/,

  readLabels(items, roster) {
    const readings = new Map(items.map((item) => [item, item.isFolder ? [] : readingsOf(item.name)]));
    const plain = [...readings.values()].filter((all) => all.length === 1 && all[0].attachment > 0);
    const attachments = plain.map(([{ attachment }]) => attachment).sort((one, other) => one - other);
    const typical = attachments[Math.floor(attachments.length / 2)];
    const labels = labelsOf(items, (item) => likeliest(readings.get(item) ?? [], roster, typical));
    // Names such as li_2019_10_a2.zip only look like Canvas's, and would make one student of the whole class.
    const names = new Map([...labels.values()].map(({ id, name }) => [id, name]));
    const isShared = ({ id, name }: Label) => names.get(id) !== name;
    const shared = new Set([...labels.values()].filter(isShared).map(({ id }) => id));
    if (shared.size * 2 > names.size) return new Map();
    return new Map([...labels].filter(([, { id }]) => !shared.has(id)));
  },

  findHeader: (rows) => rows.findIndex((row) => columnOf(row, "ID") >= 0 && columnOf(row, "Student", "Section") >= 0),

  gradeColumns: ({ header }) => [...header.keys()].filter((column) => /\(\d+\)$/.test(header[column])),

  // Another language has other words for Points Possible, so a row with numbers but no student's id counts too.
  maximum(sheet, column) {
    const idColumn = sheet.column("ID");
    const isSign = (cell: string) => /^Points Possible$/i.test(cell) || parseDecimal(cell) !== undefined;
    const row = sheet.body.find((row) => sheet.get(row, idColumn) === "" && sheet.row(row).some(isSign));
    return row === undefined ? undefined : sheet.get(row, column);
  },

  enrolments(sheet) {
    const idColumn = sheet.column("ID");
    const titled = sheet.column("Student") >= 0 ? [sheet.column("Student")] : sheet.nameColumns().reverse();
    const names = titled.length > 0 ? titled : [...Array(idColumn).keys()];
    const aliases = [sheet.column("SIS User ID"), sheet.column("SIS Login ID")];
    return sheet.body
      .filter((row) => sheet.get(row, idColumn) !== "")
      .map((row) => ({
        row,
        id: idOf(sheet.get(row, idColumn).replace(/[.,]0+$/, "")),
        name: sheet.texts(row, names).join(", "),
        aliases: sheet.texts(row, aliases),
      }));
  },

  findRows: (sender, roster) => roster.findById(sender),
};

/** A name may hold underscores and digits, and so may a file's: `team_3_503_9003_Main.java` has two readings. */
function readingsOf(label: string): Reading[] {
  const reading = (name: string, { user, attachment, fileName, late }: Record<string, string>): Reading => ({
    id: idOf(user),
    name: name || `Student ${user}`,
    isAnonymous: name === "",
    fileName,
    late: Boolean(late),
    attachment: Number(attachment),
  });
  const anonymous = ANONYMOUS.exec(label)?.groups;
  if (anonymous && !/^anon_[a-z]+(_LATE)?_\d+_\d+_/.test(label)) return [reading("", anonymous)];
  return [...label.slice(0, 300).matchAll(/_/g)].flatMap(({ index }) => {
    const [name, parts] = [label.slice(0, index), AFTER_NAME.exec(label.slice(index))?.groups];
    return parts && !/[\sA-Z]|_late$/.test(name) ? reading(name, parts) : [];
  });
}

/** Tries each kind of evidence in turn, the strongest first. `typical` is the download's usual attachment number. */
function likeliest(readings: Reading[], roster: Roster, typical: number | undefined): Label | undefined {
  const tests: ((reading: Reading) => boolean)[] = [
    ({ id, name }) => roster.withId(id).some((row) => isSquashedName(row.name, name)),
    ({ attachment }) => typical !== undefined && attachment > typical / 2 && attachment < typical * 2,
    ({ id }) => roster.withId(id).length > 0,
  ];
  let left = readings;
  for (const test of tests) if (left.some(test)) left = left.filter(test);
  if (left.length <= 1) return left[0];
  // A class's name cannot begin with a digit, and a zip's often does.
  const guess = /\.java$/i.test(left[0].fileName) ? left[left.length - 1] : left[0];
  const ids = left.map(({ id }) => id).join(" or ");
  return { ...guess, doubt: `Its name fits ${ids}. Rename it in the download to the student's name.` };
}
