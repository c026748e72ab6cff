import { type Enrolment, type Found, type Label, type Lms, labelsOf, type Sender } from "./lms.ts";
import { couldBeSame, nameKey } from "./names.ts";
import type { Roster } from "./roster.ts";
import { columnOf, parseDecimal, type Sheet } from "./sheet.ts";

/**
 * A folder, with or without a last underscore, or else a file that has the student's own name for it at the end.
 * The number is a participant's, or for team work a group's. The default group has none.
 */
const LABEL = /^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/s;

/** `Participant 123` in any language. */
const IDENTIFIER = /^([^\d,;\t]+)(\d+)$/;

/** Titles are in the user's language. A column whose title is not here is looked for where Moodle puts it. */
const TITLES = {
  identifier: ["Identifier", "Identifiant", "Identificador"],
  status: ["Status", "Statut", "Estado"],
  team: ["Group", "Groupe", "Gruppe", "Grupo"],
  aliases: ["ID number", "Username", "Email address"],
};

const idOf = (number: string) => `moodle-${number}`;

export const moodle: Lms = {
  name: "Moodle",
  needsDecimalPoint: true,

  readLabels: (items) =>
    labelsOf(items, (item): Label | undefined => {
      const [label, name, number = "default", fileName = ""] = LABEL.exec(item.name) ?? [];
      return label ? { id: idOf(number), name, fileName } : undefined;
    }),

  // In an unknown language, the header is the full row above the first participant.
  findHeader(rows) {
    const isFull = (row: string[]) => row.filter(Boolean).length >= 3;
    const titled = rows.findIndex((row) => isFull(row) && columnOf(row, ...TITLES.identifier) >= 0);
    const column = titled < 0 ? 0 : columnOf(rows[titled], ...TITLES.identifier);
    const first = rows.findIndex((row) => isFull(row) && IDENTIFIER.test(row[column] ?? ""));
    return titled >= 0 && first > titled ? titled : rows.slice(0, Math.max(first, 0)).findLastIndex(isFull);
  },

  // In any language the grades, empty or not, stand just before the maximum, which is the same for everyone.
  gradeColumns(sheet) {
    if (sheet.column("Grade") >= 0) return [sheet.column("Grade")];
    const rows = participantRows(sheet);
    const values = (column: number) => [...new Set(rows.map((row) => sheet.get(row, column)))];
    const isNumber = (text: string) => parseDecimal(text) !== undefined;
    return [...sheet.header.keys()].filter((column) => {
      const [maximum, other] = values(column + 1);
      return other === undefined && isNumber(maximum) && values(column).filter(Boolean).every(isNumber);
    });
  },

  maximum(sheet, column) {
    const titled = sheet.column("Maximum grade");
    return sheet.get(participantRows(sheet)[0], titled < 0 ? column + 1 : titled);
  },

  enrolments,
  findRows,
};

const identifierColumn = (sheet: Sheet) => Math.max(0, sheet.column(...TITLES.identifier));

function participantRows(sheet: Sheet): number[] {
  const column = identifierColumn(sheet);
  return sheet.body.filter((row) => IDENTIFIER.test(sheet.get(row, column)));
}

function enrolments(sheet: Sheet, gradeColumn: number): Enrolment[] {
  const [identifier, status, titledTeam] = [
    identifierColumn(sheet),
    sheet.column(...TITLES.status),
    sheet.column(...TITLES.team),
  ];
  const isEnglish = sheet.column("Identifier") >= 0;
  const titledNames = sheet.nameColumns();
  const names = titledNames.length > 0 || isEnglish || status === 1 ? titledNames : [1];
  // In an unknown language this column may be the status. That does no harm, since no folder has such a name.
  const team = titledTeam < 0 && status < 0 && !isEnglish && gradeColumn > 2 ? gradeColumn - 1 : titledTeam;
  const aliases = TITLES.aliases.map((title) => sheet.column(title));
  return participantRows(sheet).map((row) => {
    const [participant, , number] = IDENTIFIER.exec(sheet.get(row, identifier)) ?? [];
    return {
      row,
      id: idOf(number),
      name: sheet.texts(row, names).join(" "),
      aliases: [...sheet.texts(row, aliases), participant ?? ""],
      team: sheet.get(row, team) || undefined,
      status: readStatus(sheet.get(row, status)),
    };
  });
}

/** Such as `Submitted for grading - 1 day 2 hours late -  - `. */
function readStatus(text: string): Enrolment["status"] {
  const lateBy = /(?:^| - )([^-]+) late(?: -|$)/.exec(text)?.[1];
  return {
    late: lateBy !== undefined || /^(Remis|Zur Bewertung).*(en retard|zu spät)/i.test(text),
    lateBy,
    draft: /^(Draft|Brouillon|Entwurf)/i.test(text),
    isMissing: /^No submission/i.test(text),
  };
}

/** A group's number can equal a participant's, so a number counts only where the name agrees. */
function findRows(sender: Sender, roster: Roster): Found {
  const team = roster.findTeam(sender.name);
  if (team) return team;
  const rows = roster.withId(sender.id);
  if (rows.length > 0 && rows.every((row) => isNamedAfter(sender.name, row))) return { rows };
  const problem = roster.enrolments.some(({ team }) => team)
    ? "The worksheet has no such team or participant."
    : rows.length > 0
      ? `The worksheet gives that number to ${rows[0].name}.`
      : "The worksheet has no such participant.";
  return { problem: `${problem} Download this assignment's worksheet and submissions again, for all groups.` };
}

function isNamedAfter(folder: string, { name, team, aliases }: Enrolment): boolean {
  // Anonymous marking names a folder Participant, and `Teilnehmer/in` loses its slash.
  const anonymous = aliases[aliases.length - 1].replace(/\/|\d+$/g, "");
  // Before 4.1, each member of a team gets a copy named like `Team Red-Ana Li`.
  const spellings = [anonymous, `${team ?? ""} ${anonymous}`];
  if (spellings.some((spelling) => nameKey(spelling) === nameKey(folder))) return true;
  return name === "" ? team === undefined : couldBeSame(folder, name);
}

/** Where Moodle looks for a student's page in a feedback zip. */
export function feedbackPath({ id = "", name }: Enrolment): string {
  // Moodle splits the folder's name at its underscores.
  const folder = name.replace(/[_/\\\p{Cc}]/gu, " ") || "Participant";
  return `${folder}_${id.replace(idOf(""), "")}_assignsubmission_file_/feedback.html`;
}
