import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileName } from "../submissions/entry.ts";
import { quote } from "../text.ts";
import { type Case, casesOf, isInside, textOf } from "./cases.ts";
import { AssignmentFolder, type NamedFile } from "./folder.ts";
import type { WrittenAssignment, WrittenCriterion, WrittenQuestion } from "./schema.ts";
import { stockCriteria } from "./stock.ts";
import { type KeyPath, YamlFile } from "./yaml-file.ts";

const MOST_CASES = 1000;

/** How the author wants the model's output read. */
export interface Advice {
  words: Record<string, string[]>;
  ignore: string[];
  only?: string[];
  anyOrder: boolean;
  within?: number;
  exact: boolean;
}

export interface PlannedCriterion
  extends Pick<WrittenCriterion, "id" | "points" | "hint" | "needs" | "hidden" | "manual"> {
  title: string;
  uses: NonNullable<WrittenCriterion["uses"]>;
  advice: Advice;
  /** `at` is where the case is written. */
  cases: { given: Case; at: KeyPath }[];
  at: KeyPath;
}

export interface PlannedQuestion {
  id: string;
  title: string;
  model: NamedFile[];
  criteria: PlannedCriterion[];
  at: KeyPath;
}

/** An assignment.yaml with its files read and its cases drawn: all that is known before the model runs. */
export interface Plan extends Pick<WrittenAssignment, "title" | "zipPrefix" | "comments" | "style"> {
  id: string;
  provided: NamedFile[];
  /** The data files, by their paths. */
  data: Map<string, Uint8Array>;
  questions: PlannedQuestion[];
  yaml: YamlFile;
  /** The absolute paths of assignment.yaml, and then of the files that it names. */
  paths: string[];
}

export async function readPlan(path: string): Promise<Plan> {
  const yaml = new YamlFile(path, new TextDecoder().decode(await readFile(path)).replace(/\r\n?/g, "\n"));
  return new Planner(yaml).plan();
}

class Planner {
  readonly #folder: AssignmentFolder;
  readonly #data = new Map<string, Uint8Array>();
  readonly #ids = new Set<string>();
  #cases = 0;

  constructor(private readonly yaml: YamlFile) {
    this.#folder = new AssignmentFolder(yaml);
  }

  async plan(): Promise<Plan> {
    const { yaml } = this;
    const { title, zipPrefix, comments, style, criteria, questions } = yaml.written;
    if (criteria && questions)
      throw yaml.mistake(["criteria"], 'cannot stand beside "questions". Put it in a question.');
    if (!criteria && !questions) throw yaml.mistake(["criteria"], "is missing.");
    const id =
      yaml.written.id ??
      (basename(this.#folder.root)
        .replace(/[^\w.-]+/g, "-")
        .replace(/^\W+/, "") ||
        "assignment");

    for (const stock of stockCriteria({ comments, style })) this.#ids.add(stock.id);

    const provided = [];
    for (const [index, path] of (yaml.written.provided ?? []).entries()) {
      provided.push(...(await this.#code(["provided", index], path, /\.(java|jar)$/i)));
    }
    const planned = [];
    if (criteria) planned.push(await this.#question({ id, title, criteria }, [], provided));
    for (const [index, question] of (questions ?? []).entries()) {
      planned.push(await this.#question({ id: `q${index + 1}`, ...question }, ["questions", index], provided));
    }
    addSharedFiles(planned, await this.#files(yaml.written.files, ["files"]), provided);
    const paths = [join(this.#folder.root, basename(yaml.path)), ...this.#folder.read.keys()];
    return { id, title, zipPrefix, comments, style, provided, data: this.#data, questions: planned, yaml, paths };
  }

  async #question(
    written: WrittenQuestion & { id: string },
    at: KeyPath,
    provided: NamedFile[],
  ): Promise<PlannedQuestion> {
    const { yaml } = this;
    const key = written.solution ? [...at, "solution"] : ["solution"];
    const files = await this.#code(key, written.solution ?? yaml.written.solution ?? "solution", /\.java$/i);
    const model = files.filter((file) => !provided.some(({ path }) => path === file.path));
    if (model.length === 0) throw yaml.mistake(["provided"], "holds the whole solution, which students must not get.");

    const criteria = [];
    for (const [index, criterion] of written.criteria.entries()) {
      const advice = adviceOf([yaml.written, written, criterion]);
      criteria.push(await this.#criterion(criterion, [...at, "criteria", index], advice));
    }
    return { id: written.id, title: written.title, model, criteria, at };
  }

  async #criterion(written: WrittenCriterion, at: KeyPath, advice: Advice): Promise<PlannedCriterion> {
    const { yaml } = this;
    const { id, title = id, points, hint, needs, hidden, manual, uses = [] } = written;
    if (this.#ids.has(id)) throw yaml.mistake([...at, "id"], `is ${quote(id)}, which another criterion has.`);
    const unknown = needs?.find((earlier) => !this.#ids.has(earlier));
    if (unknown) throw yaml.mistake([...at, "needs"], `names ${quote(unknown)}, which is no earlier criterion.`);
    this.#ids.add(id);
    if (!written.cases && uses.length === 0 && !manual) {
      throw yaml.mistake([...at, "cases"], 'is missing. A criterion needs "cases", "uses" or "manual: true".');
    }

    const cases = [];
    for (const [index, entry] of (written.cases ?? []).entries()) {
      const place = [...at, "cases", index];
      const files = await this.#files(entry.files, [...place, "files"]);
      const drawn = casesOf(entry, `${id} ${index}`, yaml, place);
      this.#cases += drawn.length;
      if (this.#cases > MOST_CASES)
        throw yaml.mistake(place, `takes the assignment past its limit of ${MOST_CASES} cases.`);
      cases.push(...drawn.map((each) => ({ given: { ...each, files }, at: place })));
    }
    return { id, title, points, hint, needs, hidden, manual, uses, advice, cases, at };
  }

  async #code(at: KeyPath, path: string, wanted: RegExp): Promise<NamedFile[]> {
    const files = await this.#folder.filesAt(at, path, wanted);
    if (files.length === 0) throw this.yaml.mistake(at, `names ${quote(path)}, which holds no Java.`);
    return files;
  }

  /** A file in a folder can be opened by its path or by its name alone, since a handout may say either. */
  async #files(written: WrittenAssignment["files"], at: KeyPath): Promise<Case["files"]> {
    const named = Array.isArray(written) ? written.map((path) => [undefined, path]) : Object.entries(written ?? {});
    const copies: Case["files"] = {};
    for (const [name, place] of named as [string | undefined, string][]) {
      if (name && !isInside(name)) throw this.yaml.mistake([...at, name], "is outside the working folder.");
      const files = await this.#folder.filesAt(at, place);
      if (name && files.length !== 1) throw this.yaml.mistake([...at, name], "must name one file.");
      for (const { path, shortPath, bytes } of files) {
        if (/\.(java|class)$/i.test(path) || path === basename(this.yaml.path)) {
          throw this.yaml.mistake(
            at,
            `takes in ${quote(path)}, which is no data file. Every student's program could read it.`,
          );
        }
        this.#data.set(path, bytes);
        for (const each of name ? [name] : [shortPath, path].filter(isInside)) copies[each] = path;
      }
    }
    return copies;
  }
}

/** The nearest level has the last word, but `words` and `ignore` add up. */
function adviceOf(levels: Partial<Advice>[]): Advice {
  const last = <Key extends keyof Advice>(key: Key) => levels.findLast((level) => level[key] !== undefined)?.[key];
  return {
    words: wordsOfAll(levels),
    ignore: levels.flatMap((level) => level.ignore ?? []),
    only: last("only"),
    anyOrder: last("anyOrder") ?? false,
    within: last("within"),
    exact: last("exact") ?? false,
  };
}

export function wordsOfAll(levels: Partial<Advice>[]): Advice["words"] {
  const words = new Map<string, string[]>();
  for (const [word, ways] of levels.flatMap((level) => Object.entries(level.words ?? {}))) {
    words.set(word, [...new Set([...(words.get(word) ?? []), ...ways])]);
  }
  return Object.fromEntries(words);
}

/** Gives every case the assignment's files. A file that only hidden cases name is theirs alone, lest it leak. */
function addSharedFiles(questions: PlannedQuestion[], shared: Case["files"], provided: NamedFile[]): void {
  const criteria = questions.flatMap((question) => question.criteria);
  const said = (some: PlannedCriterion[]) => some.flatMap(({ cases }) => cases.map(({ given }) => textOf(given)));
  const code = [...provided, ...questions.flatMap(({ model }) => model)].map(({ bytes }) => `${Buffer.from(bytes)}`);
  const inSecret = said(criteria.filter(({ hidden }) => hidden)).join("\n");
  const inTheOpen = [...said(criteria.filter(({ hidden }) => !hidden)), ...code].join("\n");
  const forAll = Object.entries(shared).filter(([name]) => !names(inSecret, name) || names(inTheOpen, name));
  for (const { hidden, cases } of criteria) {
    for (const { given } of cases) given.files = { ...(hidden ? shared : Object.fromEntries(forAll)), ...given.files };
  }
}

/** Whether a text has a file's name, or a line that is that name less its ending. */
function names(text: string, path: string): boolean {
  const name = fileName(path);
  const isAlone = text
    .split(name)
    .slice(0, -1)
    .some((before) => !/[\w-]$/.test(before));
  return isAlone || text.split("\n").includes(name.replace(/\.\w+$/, ""));
}
