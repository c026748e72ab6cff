// The places in the model's sentences where values stand, each with what stood there at every moment.
import { grouped } from "../../marking/reading/number-slots.ts";
import { isDrawn } from "./drawings.ts";
import type { Piece } from "./literals.ts";
import type { ModelLine, Moment } from "./moments.ts";
import type { Part } from "./parts.ts";

export interface Value {
  part: Part;
  line: ModelLine;
  moment: Moment;
}

export interface Slot {
  /** The wording that leads to it. */
  name: string;
  /** The words beside it that say what it is. */
  label: string;
  /** Where only terms stand, such as grades, the model makes a choice and computes nothing. */
  kind: "number" | "text" | "term";
  /** Whether a moment may have several values here. */
  isList: boolean;
  values: Map<Moment, Value[]>;
}

/** More numbers than this in a row, with no word between them, are a list. */
const LONGEST_TUPLE = 3;

type Placed = Value & { row: string; column: number; label: string };

/** `verdicts` are pieces that change from row to row, and so say nothing of which row it is. */
export function slotsIn(moments: Moment[], verdicts: Set<Piece>): Slot[] {
  const isSentence = (part: Part) => part.kind === "wording" && !part.piece.isTerm && !verdicts.has(part.piece);
  const placed = moments.flatMap((moment) => {
    let heading = "";
    return moment.lines.flatMap((line) => {
      const wording = line.parts.filter(isSentence);
      const values = isDrawn(line) ? [] : placedIn(line, wording, moment, wording.length > 0 ? "" : heading);
      if (wording.length > 0) heading = line.text.endsWith(":") ? wording.map(general).join(" ") : "";
      return values;
    });
  });
  return [...grouped(placed, ({ row }) => row)].flatMap(([name, values]) => {
    const terms = termsAmong(values);
    const computed = values.filter((value) => !terms.has(value));
    return [
      ...[...grouped(terms, ({ column }) => column).values()].map(
        (each): Slot => ({ ...slotOf(name, each), kind: "term" }),
      ),
      ...(computed.length > 0 ? slotsOfRow(name, computed) : []),
    ];
  });
}

/** Wording without its numbers and plurals. */
const general = ({ text }: Part) => text.replace(/\d+(\.\d+)?/g, "#").replace(/s\b/g, "");

function placedIn(line: ModelLine, wording: Part[], moment: Moment, heading: string): Placed[] {
  const scope = moment.run.isStatements ? `${moment.question}: ` : "";
  const columns = new Map<string, number>();
  let signs = "";
  return line.parts.flatMap((part, at) => {
    const previous = line.parts[at - 1];
    if (wording.includes(part)) return [];
    // In "Primes up to 10: 2 3 5 7" and "3 x 4 = 12", a sign starts another row.
    if (previous)
      signs = wording.includes(previous)
        ? ""
        : signs + (/: |=|->|\(/.exec(line.text.slice(previous.end, part.start))?.[0] ?? "");
    const before = wording.filter(({ start }) => start <= part.start);
    const next = wording.find(({ start }) => start > part.start);
    const lead = before.length > 0 ? before.map(general).join(" … ") : next ? `… ${general(next)}` : heading;
    const row = scope + lead + signs.slice(0, 4);
    const column = columns.get(row) ?? 0;
    columns.set(row, column + 1);
    return { part, line, moment, row, column, label: labelOf(part, line, wording) || heading };
  });
}

/** "Wins:" before a number, or else "wins" after it. */
function labelOf(part: Part, { text, parts }: ModelLine, wording: Part[]): string {
  const before = wording.findLast(({ start }) => start <= part.start);
  const next = wording.find(({ start }) => start > part.start);
  const after = next?.text.split(/[,.;(!]|\band\b/)[0] ?? "";
  const lead = before
    ? (text
        .slice(before.start, Math.min(before.end, part.start))
        .split(/[,;]|\band\b/)
        .at(-1) ?? "")
    : "";
  const opening = parts[0] === wording[0] ? parts[0].text : "";
  const isLabelledAfter = opening === "" || /^(you|there|it|that|i)\b[^:=]*$/i.test(opening);
  if (isLabelledAfter && /\p{L}/u.test(after) && !/[:=]/.test(lead + after)) return after.trim();
  // "The sum of 3 and 4 is 7" has its label at the start.
  const isBare = !/\p{L}{3}/u.test(lead.replace(/\b(was|are|has|the)\b/gi, ""));
  return (isBare && opening !== "" && before !== wording[0] ? `${opening} ${lead}` : lead || after).trim();
}

/**
 * A term counts as computed text where other text stands in its place, as "X" does among Roman numerals, where it
 * stands among numbers, as "Fizz" does, and where a student's method must return it.
 */
function termsAmong(values: Placed[]): Set<Placed> {
  const textColumns = new Set(values.filter(({ part }) => part.kind === "text").map(({ column }) => column));
  const isBare = ({ line }: Placed) =>
    line.parts.every((part) => part.kind !== "wording" || /^\p{L}+$/u.test(part.text));
  const numbers = values.filter(({ part }) => part.kind === "number");
  const numberColumns = new Set(numbers.map(({ column }) => column));
  const isSeries = numbers.length > new Set(numbers.map(({ moment }) => moment)).size && values.every(isBare);
  const isReturned = ({ moment, line, part }: Placed) =>
    moment.run.isStatements &&
    part.kind === "wording" &&
    line.parts.every((other) => other.kind !== "wording" || other.piece.isTerm);
  const terms = values.filter(({ part }) => part.kind === "wording");
  if (isSeries && terms.some(({ column }) => numberColumns.has(column))) return new Set();
  return new Set(terms.filter((value) => !textColumns.has(value.column) && !isReturned(value)));
}

function slotsOfRow(name: string, values: Placed[]): Slot[] {
  const lines = [...grouped(values, ({ line }) => line).values()];
  const isTable = lines.length > new Set(values.map(({ moment }) => moment)).size;
  const hasColumns =
    lines.every(({ length }) => length === lines[0].length) && (isTable || lines[0].length <= LONGEST_TUPLE);
  if (hasColumns)
    return lines[0].map((_, column) =>
      slotOf(
        `${name} ${column + 1}`,
        lines.map((line) => line[column]),
      ),
    );
  // Rows of a name and its scores are a list of names and a list of numbers.
  const isRecord = lines.every(
    ([first, ...rest]) => first.part.kind === "text" && rest.every(({ part }) => part.kind === "number"),
  );
  if (!isRecord) return [slotOf(name, values)];
  return [...grouped(values, ({ part }) => part.kind)].map(([kind, each]) => slotOf(`${name} ${kind}`, each));
}

function slotOf(name: string, all: Placed[]): Slot {
  const values = grouped(all, ({ moment }) => moment);
  const kind = all.every(({ part }) => part.kind === "number") ? "number" : "text";
  return { name, label: all[0].label, kind, isList: values.size < all.length, values };
}
