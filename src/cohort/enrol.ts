import type { Gradebook } from "../lms/gradebook.ts";
import type { Enrolment } from "../lms/lms.ts";
import { matchRows, NO_LMS, type Placement, who } from "../lms/match.ts";
import { moodle } from "../lms/moodle.ts";
import { nameKey } from "../lms/names.ts";
import { isMarked, type Result } from "../results/result.ts";
import { excerpt } from "../text.ts";
import { type HandIn, sortByName } from "./hand-ins.ts";
import { notice, whose } from "./notices.ts";

export interface Enrolled {
  /** With what the gradebook tells of each: the real name, the team, lateness. Sorted by name. */
  results: Result[];
  /** Each row of the gradebook that gets a grade, and the id of the result that gives it. */
  owners: [row: number, id: string][];
  notices: string[];
}

/** Joins the results to the gradebook's rows. Each hand-in has the result at the same place. */
export function enrol(handIns: HandIn[], results: Result[], gradebook: Gradebook): Enrolled {
  const { lms, roster } = gradebook;
  const claimants = handIns.map((handIn, at) => ({ ...handIn, isMarked: isMarked(results[at]) }));
  const placements = matchRows(lms, roster, claimants);
  const placed = handIns.map((handIn, at) => ({ handIn, result: results[at], ...placements[at] }));
  const claimed = new Set(placements.flatMap(({ claimed }) => claimed));
  const problems = placed.flatMap(({ result, problem }) =>
    problem ? `${whose(result)}: ${excerpt(problem, 400)}` : [],
  );
  return {
    results: sortByName(
      placed.map(({ handIn, result, ...placement }) => described(result, handIn, placement, gradebook)),
      ({ student }) => student,
    ),
    owners: placed.flatMap(({ result, rows }) => rows.map(({ row }): [number, string] => [row, result.id])),
    notices: [
      ...notice("Submissions that match no row of the gradebook:", problems),
      ...notice(
        "Rows of the gradebook that match no submission:",
        roster.enrolments.filter((row) => !claimed.has(row)).map(who),
      ),
    ],
  };
}

function described(result: Result, handIn: HandIn, { rows, team }: Placement, { lms, maximum }: Gradebook): Result {
  // The status is about what the LMS got, and not about work that came by email.
  const statuses = handIn.id.startsWith(NO_LMS) ? [] : rows.flatMap(({ status }) => status ?? []);
  const late = statuses.find(({ late }) => late);
  return {
    ...result,
    student: team ?? realName(handIn, rows, lms === moodle),
    late: result.late || late !== undefined,
    lateBy: late?.lateBy,
    draft: statuses.some(({ draft }) => draft) || undefined,
    members: team ? rows.map(({ name, aliases }) => name || aliases[0]) : undefined,
    gradebookMax: maximum === result.max ? undefined : maximum,
  };
}

/** Canvas squashes a name, Blackboard gives a username, and Moodle only drops signs such as apostrophes. */
function realName({ id, name, isAnonymous }: HandIn, [row]: Enrolment[], isMoodle: boolean): string {
  if (!row?.name || isAnonymous || id.startsWith(NO_LMS)) return name;
  return isMoodle && nameKey(row.name) !== nameKey(name) ? name : row.name;
}
