import type { Enrolment, Found, Sender } from "./lms.ts";
import { nameKey, teamKey } from "./names.ts";

const NO_ROW = "The gradebook has no such student. Export it again with everyone in it, or grade them by hand.";

/** A gradebook's students, by each thing that a download may call them. */
export class Roster {
  readonly #byId = new Map<string, Enrolment[]>();
  readonly #byName = new Map<string, Enrolment[]>();
  readonly #byAlias = new Map<string, Enrolment[]>();
  readonly #byTeam = new Map<string, Enrolment[]>();

  constructor(readonly enrolments: Enrolment[] = []) {
    for (const enrolment of enrolments) {
      const file = (index: Map<string, Enrolment[]>, key: string | undefined) => {
        if (key) index.get(key)?.push(enrolment) ?? index.set(key, [enrolment]);
      };
      file(this.#byId, enrolment.id);
      file(this.#byName, nameKey(enrolment.name));
      file(this.#byTeam, teamKey(enrolment.team ?? ""));
      for (const key of new Set(enrolment.aliases.map(aliasKey))) file(this.#byAlias, key);
    }
  }

  withId(id: string): Enrolment[] {
    return this.#byId.get(id) ?? [];
  }

  findById({ id }: Sender): Found {
    const rows = this.withId(id);
    return rows.length > 0 ? { rows } : { problem: NO_ROW };
  }

  /** Undefined if nobody goes by this name or alias. */
  findByName(name: string): Found | undefined {
    const rows = [
      ...new Set([...(this.#byName.get(nameKey(name)) ?? []), ...(this.#byAlias.get(aliasKey(name)) ?? [])]),
    ];
    if (rows.length <= 1) return rows.length === 1 ? { rows } : undefined;
    const aliases = rows.flatMap(({ aliases }) => aliases.slice(0, 1));
    const advice =
      aliases.length === rows.length
        ? `Rename it in the download to ${aliases.join(" or ")}, whichever is right.`
        : "Grade it by hand.";
    return { problem: `${rows.length} students in the gradebook go by that name. ${advice}` };
  }

  /** Undefined if no team has this name. */
  findTeam(name: string): Found | undefined {
    const members = this.#byTeam.get(teamKey(name));
    if (!members) return undefined;
    if (members.some(({ team }) => team !== members[0].team)) {
      return { problem: "Two teams have nearly that name. Rename one in the LMS, and download both files again." };
    }
    // A team hands in as one, so those who handed in nothing are another team of the same name.
    const present = members.filter(({ status }) => !status?.isMissing);
    return { rows: present.length > 0 ? present : members, team: members[0].team };
  }
}

const aliasKey = (alias: string) => alias.normalize().toLowerCase();
