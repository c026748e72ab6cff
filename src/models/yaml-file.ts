import { closest, distance } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod";
import { Failure } from "../failure.ts";
import { quote } from "../text.ts";
import { ASSIGNMENT, keysAt, type WrittenAssignment } from "./schema.ts";

/** A place in the file, such as `["criteria", 0, "points"]`. */
export type KeyPath = PropertyKey[];

const QUOTES =
  'Put text in quotes if it has a comma, a bracket or ": " in it, or starts with a sign such as *, & or !.';
const MOST_MISTAKES = 5;

/** An assignment.yaml that has been checked against the schema, and can say on which line a key stands. */
export class YamlFile {
  readonly written: WrittenAssignment;
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(
    readonly path: string,
    private readonly text: string,
  ) {
    this.#document = parseDocument(text, { schema: "failsafe", lineCounter: this.#lines, prettyErrors: false });
    this.#requireValidYaml();
    const parsed = ASSIGNMENT.safeParse(this.#document.toJS() ?? {}, { reportInput: true });
    if (!parsed.success) {
      // A misspelt key is often the cause of a missing one, so it comes first.
      const issues = parsed.error.issues.toSorted((one, other) => Number(isUnknown(other)) - Number(isUnknown(one)));
      const mistakes = issues.slice(0, MOST_MISTAKES).map((issue) => this.#explain(issue));
      throw new Failure(mistakes.join("\n"));
    }
    this.written = parsed.data;
  }

  /** The line of a key, or of the nearest thing around it that is there. */
  lineOf(path: KeyPath): number {
    let node: unknown = this.#document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
      node = isSeq(node) ? node.items[step as number] : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start) && start.range) offset = start.range[0];
    }
    return this.#lines.linePos(offset).line;
  }

  /** `problem` goes on from the key's name, as in "must be a number". */
  mistake(path: KeyPath, problem: string): Failure {
    const key = path.findLast((step) => typeof step === "string");
    const subject =
      key === undefined ? "The file" : `${typeof path.at(-1) === "number" ? "An item of " : ""}${quote(key)}`;
    return new Failure(`${this.path}, line ${this.lineOf(path)}: ${subject} ${problem}`);
  }

  #explain(issue: z.core.$ZodIssue): string {
    if (isUnknown(issue)) {
      const [key] = issue.keys;
      return this.mistake([...issue.path, key], `is no key here. ${adviceOn(key, keysAt(issue.path))}`).message;
    }
    if (issue.code === "invalid_union") {
      // The option that got furthest into the value knows best what is wrong with it.
      const inner = issue.errors.flat().find(({ path }) => path.length > 0);
      if (inner) return this.#explain({ ...inner, path: [...issue.path, ...inner.path] });
    }
    if (issue.input === undefined) return this.mistake(issue.path, "is missing.").message;
    const advice = issue.message === "must be text" ? ` ${QUOTES}` : "";
    const given = typeof issue.input === "string" && issue.input !== "" ? `, not ${quote(issue.input)}` : "";
    return this.mistake(issue.path, `${issue.message}${given}.${advice}`).message;
  }

  #requireValidYaml(): void {
    const [error] = [...this.#document.errors, ...this.#document.warnings];
    if (error) {
      const advice = /TAB|INDENT|DUPLICATE|MULTIPLE_DOCS/.test(error.code) ? "" : ` ${QUOTES}`;
      throw this.#notYaml(error.pos[0], `${error.message}.${advice}`);
    }
    // YAML takes `&c` for a label and `*c` for its use, and would drop either from a line to type.
    const [anchors, aliases] = [new Map<string, number>(), new Map<string, number>()];
    visit(this.#document, {
      Alias: (_, { source, range }) => void aliases.set(source, range?.[0] ?? 0),
      Value: (_, { anchor, range }) => void (anchor && anchors.set(anchor, range?.[0] ?? 0)),
    });
    const stray = [...anchors, ...aliases].find(([name]) => !anchors.has(name) || !aliases.has(name));
    if (stray) throw this.#notYaml(stray[1], QUOTES);
  }

  #notYaml(offset: number, problem: string): Failure {
    const { line } = this.#lines.linePos(offset);
    const written = this.text.split("\n")[line - 1]?.trim() ?? "";
    const cause = /:\xa0|^\xa0/.test(this.text.split("\n")[line - 1])
      ? "It has a non-breaking space. Type a plain one."
      : problem;
    return new Failure(`${this.path}, line ${line}: ${quote(written)} cannot be read as YAML. ${cause}`);
  }
}

function isUnknown(issue: z.core.$ZodIssue): issue is z.core.$ZodIssueUnrecognizedKeys {
  return issue.code === "unrecognized_keys";
}

function adviceOn(key: string, known: string[]): string {
  if (!/^[a-z][\w-]*$/i.test(key)) return QUOTES;
  const nearest = closest(key, known);
  const isNear = distance(key.toLowerCase(), nearest.toLowerCase()) <= 2;
  return isNear ? `Did you mean "${nearest}"?` : `The keys are ${known.join(", ")}. ${QUOTES}`;
}
