import { excerpt } from "../text.ts";
import type { Enrolment, Found, Lms, Sender } from "./lms.ts";
import type { Roster } from "./roster.ts";

/** Begins the id of a student whose file or folder no LMS named. */
export const NO_LMS = "entry-";

export interface Claimant extends Sender {
  /** Whether the marker could open the work. */
  isMarked: boolean;
}

export interface Placement {
  /** The rows that get this submission's grade. */
  rows: Enrolment[];
  /** The same rows, and also any that get no grade because another submission fits them too. */
  claimed: Enrolment[];
  team?: string;
  /** Why a row that might be its own gets no grade from it, and what to do. */
  problem?: string;
}

export const who = ({ name, id }: { name: string; id?: string }) =>
  [excerpt(name, 80), id && `(${excerpt(id, 60)})`].filter(Boolean).join(" ");

const isOwnEntry = ({ id }: Sender) => id.startsWith(NO_LMS);

/** Finds each submission's rows. A row goes to one submission at most, and only when that is certain. */
export function matchRows(lms: Lms, roster: Roster, claimants: Claimant[]): Placement[] {
  const found = new Map(claimants.map((claimant) => [claimant, findRows(lms, roster, claimant)]));
  const claims = new Map<Enrolment, Claimant[]>();
  for (const [claimant, result] of found) {
    for (const row of "rows" in result ? result.rows : []) claims.set(row, [...(claims.get(row) ?? []), claimant]);
  }
  const place = (claimant: Claimant, result: Found): Placement => {
    if (!("rows" in result)) return { rows: [], claimed: [], problem: result.problem };
    const isWon = (row: Enrolment) => ownerAmong(claims.get(row) ?? []) === claimant;
    const lost = result.rows.find((row) => !isWon(row));
    return {
      ...result,
      claimed: result.rows,
      rows: result.rows.filter(isWon),
      problem: lost && contest(claimant, lost, claims.get(lost) ?? []),
    };
  };
  return [...found].map(([claimant, result]) => place(claimant, result));
}

function findRows(lms: Lms, roster: Roster, sender: Sender): Found {
  if (sender.doubt) return { problem: sender.doubt };
  if (sender.id.startsWith(`${lms.name.toLowerCase()}-`)) return lms.findRows(sender, roster);
  if (!isOwnEntry(sender)) return { problem: `It is not from ${lms.name}, as the gradebook is.` };
  const problem = "Nobody in the gradebook goes by that name. Rename it to the student's whole name or number.";
  // The handouts ask for a zip named like a2_123456.
  const found = roster.findByName(sender.name) ?? roster.findByName(sender.name.replace(/^a\d+_/i, ""));
  return found ?? roster.findTeam(sender.name) ?? { problem };
}

/** Work that was added by hand stands in for an upload that would not open. Any other rivalry is a person's to settle. */
function ownerAmong(rivals: Claimant[]): Claimant | undefined {
  if (rivals.length === 1) return rivals[0];
  const marked = rivals.filter(({ isMarked }) => isMarked);
  return rivals.length === 2 && marked.length === 1 && isOwnEntry(marked[0]) ? marked[0] : undefined;
}

function contest(claimant: Claimant, row: Enrolment, rivals: Claimant[]): string {
  const owner = ownerAmong(rivals);
  if (owner) return `It would not open, so ${who(owner)} counts in its place.`;
  const others = rivals.filter((rival) => rival !== claimant).slice(0, 3);
  return `The row of ${who(row)} also fits ${others.map(who).join(" and ")}, so it is left as it was. Take the one that should not count out of the download.`;
}
