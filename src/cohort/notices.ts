import { NO_LMS, who } from "../lms/match.ts";
import { nameKey } from "../lms/names.ts";
import type { Result } from "../results/result.ts";
import type { HandIn } from "./hand-ins.ts";

export const whose = ({ student, id }: Result) => who({ name: student, id });

/** A heading with an indented line for each item, or nothing where there are none. */
export function notice(heading: string, items: string[]): string[] {
  return items.length > 0 ? [[heading, ...items].join("\n  ")] : [];
}

/** What costs no points by itself, but may by the course's rules. */
export function handInNotices(handIns: HandIn[], results: Result[]): string[] {
  const late = results.filter(({ late }) => late);
  return [
    ...notice(
      "Late, which costs no points unless you adjust the grade:",
      late.map((result) => whose(result) + (result.lateBy ? `: ${result.lateBy}` : "")),
    ),
    ...notice(
      "Drafts that were never submitted, marked all the same:",
      results.filter(({ draft }) => draft).map(whose),
    ),
    ...notice(
      "Handed in more than once, and the last attempt counts:",
      handIns.flatMap(({ attempts, ...sender }) =>
        attempts ? `${who(sender)}: ${attempts.count} attempts, the last on ${attempts.last}` : [],
      ),
    ),
  ];
}

/** Work that was added by hand under the name of another entry. With a gradebook, matching the rows finds it. */
export function twiceNotices(handIns: HandIn[]): string[] {
  const isOwn = ({ id }: HandIn) => id.startsWith(NO_LMS);
  const fromLms = new Map(handIns.filter((handIn) => !isOwn(handIn)).map((handIn) => [nameKey(handIn.name), handIn]));
  const pairs = handIns.filter(isOwn).flatMap((own) => {
    // Canvas writes Ana Li as liana.
    const other = fromLms.get(nameKey(own.name)) ?? fromLms.get(nameKey(own.name.split(" ").reverse().join("")));
    return other ? `${who(own)} and ${who(other)}` : [];
  });
  return notice("Two entries under one name, each with a grade of its own:", pairs);
}
