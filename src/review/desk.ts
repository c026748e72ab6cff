import { applyDecisions } from "../cohort/decisions/apply.ts";
import { commentedLine, isSameDecision, UNDECIDED } from "../cohort/decisions/decision.ts";
import { maxOf, versionOf } from "../cohort/decisions/roll.ts";
import { type Change, DecisionStore, type Decisions } from "../cohort/decisions/store.ts";
import { classStamp, loadClass, type MarkedClass, sourcesOf } from "../cohort/marked-class.ts";
import type { OutFolder } from "../cohort/out-folder.ts";
import { Failure } from "../failure.ts";
import { gradeOf, isMarked, type Result, statusOf } from "../results/result.ts";
import type { SimilarPair } from "../similarity/pairs.ts";
import { quote } from "../text.ts";
import { likenessOf } from "./likeness.ts";
import type { DecisionEdit, Overview, Saved, Student, Work } from "./protocol.ts";

interface Loaded {
  stamp: string;
  marked: MarkedClass;
  store: DecisionStore;
}

/** A marked class with its decisions, kept in step with a folder that `mark` and a spreadsheet may change at any time. */
export class Desk {
  revision = 0;
  /** What decisions.csv last lost, and whether that was put back. */
  loss: string | undefined;
  #loaded: Loaded;
  #entries: Decisions["entries"] = new Map();

  constructor(
    private readonly out: OutFolder,
    private readonly onChange: () => void,
  ) {
    this.#loaded = load(out);
  }

  /** Catches up with the folder. Throws if decisions.csv has a mistake, and then stays as it was. */
  refresh(): void {
    const loaded = classStamp(this.out) === this.#loaded.stamp ? this.#loaded : load(this.out);
    const decisions = loaded.store.read();
    this.#loaded = loaded;
    this.#take(decisions);
  }

  overview(): Overview {
    const { results, passReviews, pairs } = this.#loaded.marked;
    const { title, max, criteria } = results.find(isMarked) ?? results[0];
    return {
      revision: this.revision,
      stamp: this.#loaded.stamp,
      title,
      max,
      criteria: criteria.map(({ id, title, question }) => ({ id, title, question })),
      students: results.map((result) => this.#studentOf(result)),
      passReviews,
      pairs: pairs?.map(({ one, other, similarity }) => ({ one, other, similarity })),
    };
  }

  work(id: string): Work {
    const result = this.#resultOf(id);
    return { result, sources: isMarked(result) ? sourcesOf(this.out, result) : [] };
  }

  pair(one: string, other: string): SimilarPair {
    const pair = this.#loaded.marked.pairs?.find((pair) => pair.one === one && pair.other === other);
    if (!pair) throw new Failure("These two are no longer listed as alike.");
    return pair;
  }

  /** Writes all of the edits to disk, or none. */
  save(edits: DecisionEdit[]): Saved {
    this.refresh();
    const from = this.revision;
    const before = this.#entries;
    let isAlone = true;
    this.#take(
      this.#loaded.store.update(({ entries }) => {
        isAlone = entries === before;
        return edits.map((edit) => this.#changeOf(edit, entries));
      }),
    );
    const students = [...new Set(edits.map(({ id }) => id))].map((id) => this.#studentOf(this.#resultOf(id)));
    // If another process wrote in between, the page holds no revision that these edits alone bring up to date.
    return { from: isAlone ? from : 0, revision: this.revision, students };
  }

  #take({ entries, repair, deletions = [] }: Decisions): void {
    this.loss = repair ?? (deletions.join("\n") || this.loss);
    if (entries === this.#entries) return;
    this.#entries = entries;
    this.revision++;
    this.onChange();
  }

  #resultOf(id: string): Result {
    const result = this.#loaded.store.roll.withId(id);
    if (!result) throw new Failure(`${quote(id)} is no longer among the submissions.`);
    return result;
  }

  #changeOf({ id, version, subject, from, to }: DecisionEdit, entries: Decisions["entries"]): Change {
    const result = this.#resultOf(id);
    const name = quote(result.student);
    if (version !== versionOf(result)) throw new Failure(`${name} has handed in other work since. Look at it again.`);
    if (maxOf(result, subject) === undefined && !(commentedLine(subject) && isMarked(result))) {
      throw new Failure(`${name} has no ${quote(subject)} to decide.`);
    }
    const standing = entries.get(result.id)?.get(subject) ?? UNDECIDED;
    if (!isSameDecision(standing, from) && !isSameDecision(standing, to)) {
      throw new Failure(
        `That was changed for ${name} meanwhile, in another tab or in decisions.csv. Look at it again.`,
      );
    }
    return { result, subject, decision: to };
  }

  #studentOf(result: Result): Student {
    const entries = this.#entries.get(result.id);
    const decided = applyDecisions(result, entries, this.#loaded.marked.passReviews);
    const version = versionOf(result);
    const doubts = result.criteria.flatMap((criterion) => {
      if (entries?.get(criterion.id)?.outdated) return { criterion: criterion.id, likeness: result.id };
      return criterion.verdict === "review"
        ? { criterion: criterion.id, likeness: likenessOf(criterion, version) }
        : [];
    });
    return {
      id: result.id,
      name: result.student,
      version,
      late: result.late,
      lateBy: result.lateBy,
      draft: result.draft,
      members: result.members,
      status: statusOf(decided),
      grade: gradeOf(decided) ?? null,
      doubts,
      decisions: [...(entries ?? [])].map(([subject, { points, comment, outdated }]) => [
        subject,
        { points, comment, outdated },
      ]),
    };
  }
}

function load(out: OutFolder): Loaded {
  const stamp = classStamp(out);
  const marked = loadClass(out);
  return { stamp, marked, store: new DecisionStore(out, marked.results) };
}
