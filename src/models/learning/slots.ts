// The places in the model's sentences where values stand, each with what stood there at every moment.
import { grouped } from "../../marking/reading/number-slots.ts";
import { isDrawn } from "./drawings.ts";
import type { Literals, Piece } from "./literals.ts";
import type { ModelLine, Moment } from "./moments.ts";
import type { Part } from "./parts.ts";

export interface SlotValue {
  part: Part;
  line: ModelLine;
  moment: Moment;
  /** The words beside it that say what it is. */
  label: string;
}

export interface Slot {
  /** The wording that leads to it. */
  name: string;
  /** That of its first value. */
  label: string;
  /** Where only terms stand, such as grades, the model makes a choice and computes nothing. */
  kind: "number" | "text" | "term";
  /** Whether a moment may have several values here. */
  isList: boolean;
  values: Map<Moment, SlotValue[]>;
}

/** More numbers than this in a row, with no word between them, are a list. */
const LONGEST_TUPLE = 3;

type Placed = SlotValue & { row: string; column: number };

/** `verdicts` are pieces that change from row to row, and so say nothing of which row it is. */
export function slotsIn(moments: Moment[], verdicts: Set<Piece>, literals: Literals): Slot[] {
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
      ...(computed.length > 0 ? slotsOfRow(name, computed, literals) : []),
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
    const sign = previous && /: |=|\(/.exec(line.text.slice(previous.end, part.start))?.[0];
    signs = wording.includes(previous) ? "" : signs + (sign && line.text.split(sign).length <= 3 ? sign : "");
    const before = wording.filter(({ start }) => start <= part.start);
    const next = wording.find(({ start }) => start > part.start);
    const lead = before.length > 0 ? before.map(general).join(" … ") : next ? `… ${general(next)}` : heading;
    const row = scope + (part.kind === "number" && part.isReady ? wordsAround(part, line) : lead + signs);
    const column = columns.get(row) ?? 0;
    columns.set(row, column + 1);
    return { part, line, moment, row, column, label: labelOf(part, line, wording) || heading };
  });
}

/** "April has 30 days" and "May has 31 days" give the same value, though each is a literal of its own. */
function wordsAround({ start, end }: Part, { text }: ModelLine): string {
  return `${/\p{L}*\P{L}*$/u.exec(text.slice(Math.max(0, start - 40), start))?.[0]}#${/^\P{L}*\p{L}*/u.exec(text.slice(end))?.[0]}`.replace(
    /\d+/g,
    "",
  );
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
  // In "Time: 3 minutes 20 seconds", each number has its unit after it.
  const units = parts.flatMap((each, at) =>
    each.kind === "number" ? (wording.includes(parts[at + 1]) ? parts[at + 1].text : "") : [],
  );
  if (
    units.length > 1 &&
    units.every((unit) => /^\p{L}+(\(s\))?(,| and)?\.?$/u.test(unit)) &&
    !/^(is|are|to|of|and|or|by|x)$/.test(units[0])
  )
    return after.trim();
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

function slotsOfRow(name: string, values: Placed[], { printsBareRows, joinsLists }: Literals): Slot[] {
  const lines = [...grouped(values, ({ line }) => line).values()];
  const isTable = lines.length > new Set(values.map(({ moment }) => moment)).size;
  // A few bare values, a line each and as many every time, are so many answers, unless a loop prints them.
  const replies = [...grouped(values, ({ moment }) => moment).values()];
  const isFixed =
    replies.length > 1 && replies.every(({ length }) => length === replies[0].length && length <= LONGEST_TUPLE + 1);
  if (
    isTable &&
    isFixed &&
    !printsBareRows &&
    values.every(({ line, label }) => line.parts.length === 1 && label === "")
  ) {
    return replies[0].map((_, at) =>
      slotOf(
        `${name} line ${at + 1}`,
        replies.map((reply) => reply[at]),
      ),
    );
  }
  const isEven = lines.every(({ length }) => length === lines[0].length);
  // "Meet me at 10 pm" is one text, whatever numbers it has in it.
  const hasWords =
    values.some(({ part }) => part.kind === "text") && values.every(({ part }) => part.kind !== "wording");
  if (!isEven && !isTable && hasWords && lines.some((line) => line.some(({ part }) => part.kind === "number")))
    return [slotOf(name, lines.map(asOneText))];
  // An array that a method returns has no more items than the model's.
  const isArray = ({ moment, line, part }: Placed) =>
    moment.run.isStatements && part.kind === "number" && /^\[[^\p{L}]*\]$/u.test(line.text);
  if (values.every(isArray)) return [{ ...slotOf(name, values), isList: true }];
  const isJoined = (row: Placed[]) =>
    row.slice(1).every(({ line, part }, at) => line.text.slice(row[at].part.end, part.start) === ", ");
  const isTuple = lines[0].length <= LONGEST_TUPLE && !(joinsLists && lines[0].length > 1 && lines.every(isJoined));
  const hasColumns = isEven && (isTable || isTuple);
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
  // So are rows of a count and its bar of stars.
  const hasBars = isTable && values.every(({ part }) => part.kind === "number" || !/[\p{L}\d]/u.test(part.text));
  if (!isRecord && !hasBars) return [slotOf(name, values)];
  return [...grouped(values, ({ part }) => part.kind)].map(([kind, each]) => slotOf(`${name} ${kind}`, each));
}

/** The values of one line, from the first to the last. */
export function asOneText<Each extends SlotValue>(values: Each[]): Each {
  const [
    {
      line,
      part: { start },
    },
    { end },
  ] = [values[0], values[values.length - 1].part];
  return { ...values[0], part: { kind: "text", text: line.text.slice(start, end), start, end } };
}

function slotOf(name: string, all: Placed[]): Slot {
  const values = grouped(all, ({ moment }) => moment);
  const kind = all.every(({ part }) => part.kind === "number") ? "number" : "text";
  return { name, label: all[0].label, kind, isList: values.size < all.length, values };
}
