import { type Label, type Lms, labelsOf } from "./lms.ts";
import { columnOf } from "./sheet.ts";

/** `840137-90210 - Ana Li - Sep 12, 2015 6:31 PM` for a folder, and that with ` - Main.java` for a file. */
const LABEL = /^(\d+)-\d+ - (.+?) - ([^-]*\b20\d\d\b[^-]*?\d[^-]*?|20\d\d-\d\d-\d\d [^-]+?)(?: - (.+))?$/s;
const TIME = /(?<hour>\d\d?)\s?[:_h.]?\s?(?<minute>\d\d)\s*(?:(?<half>[ap])\.?\s?m\.?)?$/i;
const MAXIMUM = /<[^<>]*MaxPoints:\s*([\d.,]+)[^<>]*>$/i;
const LANGUAGES = ["en", "fr", "es", "pt", "nl", "de"];

export const brightspace: Lms = {
  name: "Brightspace",
  titleEnding: / Points Grade\b.*$/i,

  readLabels(items) {
    let months: string[][] | undefined;
    return labelsOf(items, (item): Label | undefined => {
      const [label, user, name, shown, fileName = ""] = LABEL.exec(item.name) ?? [];
      if (!label) return undefined;
      months ??= monthNames();
      return { id: `brightspace-${user}`, name, fileName, attempt: { time: timeOf(shown, months), shown } };
    });
  },

  findHeader: (rows) =>
    rows.findIndex(
      (row) =>
        columnOf(row, "OrgDefinedId", "End-of-Line Indicator") >= 0 ||
        (columnOf(row, "Username") >= 0 && row.some((title) => MAXIMUM.test(title))),
    ),

  gradeColumns: ({ header }) => [...header.keys()].filter((column) => / Points Grade\b/i.test(header[column])),

  maximum: ({ header }, column) => MAXIMUM.exec(header[column])?.[1],

  enrolments(sheet) {
    const names = sheet.nameColumns();
    const aliases = ["Username", "OrgDefinedId", "Email"].map((title) => sheet.column(title));
    return sheet.body
      .map((row) => ({
        row,
        name: sheet.texts(row, names).join(" "),
        aliases: sheet.texts(row, aliases).map((alias) => alias.replace(/^#/, "")),
      }))
      .filter(({ aliases }) => aliases.length > 0);
  },

  // The download's number is not in the gradebook, so only the name can tell.
  findRows: ({ name }, roster) =>
    roster.findByName(name) ?? {
      problem:
        "Nobody in the gradebook has that name. Export it with first and last names, or rename the folder to the student's username.",
    },
};

/** For each month, its names in several languages. */
function monthNames(): string[][] {
  const formats = LANGUAGES.map((language) => new Intl.DateTimeFormat(language, { month: "long" }));
  return Array.from({ length: 12 }, (_, month) =>
    formats.map((format) => format.format(new Date(2000, month, 15)).toLowerCase()),
  );
}

/** Reads `Sep 12, 2015 631 PM` and `12 septembre 2015 18_31`. NaN for what it cannot read. */
function timeOf(shown: string, months: string[][]): number {
  const time = TIME.exec(shown);
  if (!time?.groups) return Number.NaN;
  const { hour, minute, half } = time.groups;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const date = shown.slice(0, time.index).normalize().toLowerCase();
  const word = /\p{L}{3,}/u.exec(date)?.[0];
  const month = months.findIndex((names) => word && names.some((name) => name.startsWith(word)));
  const [year, day] = [/\b\d{4}\b/, /\b\d\d?\b/].map((pattern) => Number(pattern.exec(date)?.[0]));
  const midnight = month >= 0 ? Date.UTC(year, month, day) : Date.parse(/^\d{4}-\d\d-\d\d/.exec(date)?.[0] ?? "");
  return midnight + (hours * 60 + Number(minute)) * 60_000;
}
