import type { Result } from "../../results/result.ts";
import { FILES, type OutFolder } from "../out-folder.ts";
import { DecisionsFile } from "./file.ts";
import { versionOf } from "./roll.ts";

/** The results that the reports showed before this run. They are read only if a question needs them. */
export class LastShown {
  #byId: Map<string, Result> | undefined;

  constructor(private readonly out: OutFolder) {}

  get #results(): Map<string, Result> {
    if (this.#byId) return this.#byId;
    try {
      const results: Result[] = JSON.parse(String(this.out.read(FILES.results) ?? "[]"));
      this.#byId = new Map(results.map((result) => [result.id, result]));
    } catch {
      // It is written again on every run, so a damaged one must not stop any.
      this.#byId = new Map();
    }
    return this.#byId;
  }

  get(id: string): Result | undefined {
    return this.#results.get(id);
  }

  /** Stands in for the backup, which a folder of format 1 does not have. */
  decisions(): DecisionsFile {
    const file = new DecisionsFile();
    for (const result of this.#results.values()) {
      const whose = { student: result.student, id: result.id, version: versionOf(result) };
      for (const { id: criterion, points, max, decision } of result.criteria) {
        if (decision?.by !== "person") continue;
        file.add({ ...whose, criterion, points: String(points), max: String(max), comment: decision.comment });
      }
    }
    return file;
  }
}
