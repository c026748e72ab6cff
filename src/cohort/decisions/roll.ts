import { closest, distance } from "fastest-levenshtein";
import { Failure } from "../../failure.ts";
import { nameKey } from "../../lms/names.ts";
import { isMarked, type Result } from "../../results/result.ts";
import { quote } from "../../text.ts";
import { ADJUSTMENT, WHOLE_GRADE } from "./decision.ts";
import type { Cells } from "./file.ts";

/** Stands for the version of work that would not open, so that a grade set for it lapses once it does open. */
const UNOPENED = "v1-unopened";

export const versionOf = (result: Result) => (isMarked(result) ? result.version : UNOPENED);

/** The most that a subject is worth. Undefined for what is neither a criterion of this result nor its grade. */
export function maxOf(result: Result, subject: string): number | undefined {
  if (subject === WHOLE_GRADE || subject === ADJUSTMENT) return result.max ?? undefined;
  return result.criteria.find(({ id }) => id === subject)?.max;
}

/** The students of a class, as rows of decisions.csv name them. */
export class Roll {
  readonly #byId: Map<string, Result>;
  readonly #byName = new Map<string, Result[]>();

  constructor(readonly results: Result[]) {
    this.#byId = new Map(results.map((result) => [result.id.toLowerCase(), result]));
    for (const result of results) {
      if (result.formerId) this.#byId.set(result.formerId, result);
      const key = nameKey(result.student);
      if (key) this.#byName.set(key, [...(this.#byName.get(key) ?? []), result]);
    }
  }

  withId(id: string): Result | undefined {
    return this.#byId.get(id.toLowerCase());
  }

  named(name: string): Result[] {
    return this.#byName.get(nameKey(name)) ?? [];
  }

  /** Goes by the id where a row has one, since a spreadsheet may garble a name. Undefined for a student who has left. */
  find({ id, student, version }: Cells): Result | undefined {
    const owner = this.withId(id);
    if (owner?.student === student) return owner;
    const namesakes = this.named(student);
    const found = id ? owner : namesakes[0];
    if (!id && namesakes.length > 1) {
      throw new Failure(`${quote(student)} could be ${namesakes.map(({ id }) => id).join(" or ")}. Give the id.`);
    }
    if (found && namesakes.length > 0 && !namesakes.includes(found)) {
      throw new Failure(`${found.id} is the id of ${quote(found.student)}, not of ${quote(student)}.`);
    }
    if (!found && !(id && version)) {
      const names = this.results.map((result) => result.student);
      throw new Failure(
        `there is no student ${quote(id || student)}.${suggest(student, names)} marks.csv has the ids.`,
      );
    }
    return found;
  }
}

/** A sentence that offers the name which differs by its accents or by a slip or two, or nothing if none does. */
export function suggest(typed: string, names: string[]): string {
  const plain = (name: string) => nameKey(name.normalize("NFKD").replace(/\p{M}/gu, ""));
  const wanted = plain(typed);
  const byPlain = new Map(names.map((name) => [plain(name), name]));
  if (!wanted || byPlain.size === 0) return "";
  const nearest = closest(wanted, [...byPlain.keys()]);
  const isNear = distance(wanted, nearest) <= Math.max(1, wanted.length / 4);
  return isNear ? ` Did you mean ${quote(byPlain.get(nearest) ?? "")}?` : "";
}
