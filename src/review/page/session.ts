import type { Decision } from "../../cohort/decisions/decision.ts";
import { explain } from "../../failure.ts";
import type { SimilarPair } from "../../similarity/pairs.ts";
import type { DecisionEdit, Overview, Status, Student, Work } from "../protocol.ts";
import { api } from "./api.ts";
import { Keys } from "./keys.ts";
import type { Form } from "./parts/editor.tsx";
import { decisionOn, nextOpen, type QueuedDoubt, queueOf } from "./queue.ts";
import { hashOf, type Route } from "./route.ts";

/** A route with all that its screen shows, so that no screen is ever drawn half loaded. */
export interface View {
  route: Route;
  work?: Work;
  otherWork?: Work;
  pair?: SimilarPair;
}

interface Step {
  edits: DecisionEdit[];
  what: string;
  route: Route;
}

export function editOf(student: Student, subject: string, to: Decision): DecisionEdit {
  const { points, comment } = decisionOn(student, subject);
  return { id: student.id, version: student.version, subject, from: { points, comment }, to };
}

/** All that the page knows. A decision enters it only when the server says that it is on disk. */
export class ReviewSession {
  overview!: Overview;
  queue!: QueuedDoubt[];
  view: View | undefined;
  status: Status | undefined;
  dialog: Form | "keys" | undefined;
  /** What the last action did, or why it failed. */
  done = "";
  error = "";
  /** Set while the server does not answer. */
  outage = "";
  seenLoss: string | undefined;
  /** The list of students, as it was left. */
  search = { text: "", filter: "All", at: 0 };
  /** Where Back leads from a student's screen. */
  cameFrom: Route = { screen: "students" };
  readonly keys = new Keys((error) => this.set({ error: explain(error), done: "" }));
  #students!: Map<string, Student>;
  #works = new Map<string, Promise<Work>>();
  readonly #steps: Step[] = [];

  constructor(
    overview: Overview,
    private readonly draw: () => void,
  ) {
    this.#take(overview);
  }

  set(changes: Partial<ReviewSession>): void {
    Object.assign(this, changes);
    this.draw();
  }

  student(id: string | undefined): Student | undefined {
    return this.#students.get(id ?? "");
  }

  placeInQueue({ id, criterion }: Route): number {
    return this.queue.findIndex((doubt) => doubt.student.id === id && doubt.criterion === criterion);
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  async go(wanted: Route, history: "push" | "replace" = "push"): Promise<void> {
    const route = this.#completed(wanted);
    const { id, other } = route;
    const [work, otherWork, pair] = await Promise.all([
      id === undefined ? undefined : this.#work(id),
      other === undefined ? undefined : this.#work(other),
      id === undefined || other === undefined ? undefined : api.pair(id, other),
    ]);
    const hash = hashOf(route);
    if (hash !== location.hash) window.history[history === "push" ? "pushState" : "replaceState"](null, "", hash);
    const before = this.view?.route;
    if (before && before.screen !== "student") this.cameFrom = before;
    if (before?.screen !== route.screen || before.id !== id || route.screen !== "student") scrollTo(0, 0);
    this.set({ view: { route, work, otherWork, pair }, error: "" });

    const coming = route.screen === "doubts" && nextOpen(this.queue, this.placeInQueue(route));
    if (coming) this.#work(coming.student.id).catch(() => undefined);
  }

  /** `what` tells the user what was saved, now and when it is undone. */
  async decide(edits: DecisionEdit[], what: string): Promise<void> {
    const route = this.view?.route ?? { screen: "doubts" };
    await this.#save(edits);
    this.#steps.push({ edits, what, route });
    this.set({ done: `Saved. ${what}`, error: "", dialog: undefined });
  }

  async undo(): Promise<void> {
    const step = this.#steps.at(-1);
    if (!step) return;
    try {
      await this.#save(step.edits.map((edit) => ({ ...edit, from: edit.to, to: edit.from })));
    } finally {
      // A step that someone has since overruled would otherwise block all those before it.
      if (!this.outage && !this.status?.problem) this.#steps.pop();
    }
    this.done = `Undone. ${step.what}`;
    await this.go(step.route, "replace");
  }

  /** Catches up with other tabs, decisions.csv and the writing of the gradebook. */
  async poll(): Promise<void> {
    try {
      const status = await api.status();
      if (status.revision < this.overview.revision) return;
      if (status.revision > this.overview.revision) await this.keys.run(() => this.#reload());
      if (this.outage || JSON.stringify(status) !== JSON.stringify(this.status)) this.set({ status, outage: "" });
    } catch (error) {
      this.set({ outage: explain(error) });
    }
  }

  async #save(edits: DecisionEdit[]): Promise<void> {
    const saved = await api.save(edits).catch(async (error) => {
      await this.#reload();
      throw error;
    });
    if (this.status) this.status = { ...this.status, isPublished: false };
    if (saved.from !== this.overview.revision) return this.#reload();
    const changed = new Map(saved.students.map((student) => [student.id, student]));
    const students = this.overview.students.map((student) => changed.get(student.id) ?? student);
    this.#take({ ...this.overview, revision: saved.revision, students });
  }

  async #reload(): Promise<void> {
    const overview = await api.overview();
    const isMarkedAgain = overview.stamp !== this.overview.stamp;
    this.#take(overview);
    if (isMarkedAgain) this.#works = new Map();
    const isIdle = this.view?.route.screen === "doubts" && !this.view.work;
    if (this.view && (isMarkedAgain || isIdle)) await this.go(this.view.route, "replace");
    else this.draw();
  }

  #take(overview: Overview): void {
    this.overview = overview;
    this.queue = queueOf(overview);
    this.#students = new Map(overview.students.map((student) => [student.id, student]));
  }

  #work(id: string): Promise<Work> {
    const work = this.#works.get(id) ?? api.work(id);
    this.#works.set(id, work);
    work.catch(() => this.#works.delete(id));
    return work;
  }

  /** Fills in where a screen starts, and leaves out what is no longer there. */
  #completed(route: Route): Route {
    const { screen, id, criterion, other } = route;
    if (screen === "doubts") {
      const doubt = this.queue[this.placeInQueue(route)] ?? nextOpen(this.queue, -1);
      return { screen, id: doubt?.student.id, criterion: doubt?.criterion };
    }
    if (screen === "similar") {
      const { pairs = [] } = this.overview;
      const pair = pairs.find((pair) => pair.one === id && pair.other === other) ?? pairs.at(0);
      return { screen, id: pair?.one, other: pair?.other };
    }
    if (screen === "student") return this.student(id) ? { screen, id, criterion } : { screen: "students" };
    return { screen };
  }
}
