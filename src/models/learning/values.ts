// The model's required slots, as facts about numbers, lists and computed text.
import { grouped } from "../../marking/reading/number-slots.ts";
import { exactIndexesOf } from "../../marking/reading/text-slots.ts";
import type { Conveyed } from "../key.ts";
import type { Lesson } from "./lesson.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Moment } from "./moments.ts";
import { labelPairs, orders, returnedValues, spacedTexts } from "./places.ts";
import type { Slot, SlotValue } from "./slots.ts";

const numberOf = ({ part }: SlotValue) => (part.kind === "number" ? part.value : Number.NaN);
const textOf = ({ part }: SlotValue) => part.text;

function decimalsOf(values: SlotValue[]): number {
  const shown = ({ part }: SlotValue) => {
    const [, decimals = "", exponent = 0] = /^[^.e]*(?:\.(\d+))?(?:e(.+))?$/i.exec(part.text) ?? [];
    return Math.max(0, decimals.length - Number(exponent));
  };
  return Math.max(...values.map(shown));
}

export function valueLessons(slots: Slot[], moments: Moment[], lexicon: Lexicon, isDialogue: boolean): Lesson[] {
  const besideOf = (slot: Slot) =>
    slots.filter((other) => other !== slot && [...other.values.keys()].some((moment) => slot.values.has(moment)));
  const labelled = slots.map((slot) => ({ slot, words: labelsOf(slot, besideOf(slot), lexicon) }));
  const lessons = labelled.flatMap(({ slot, words }) => {
    const beside = besideOf(slot);
    const given = [...slot.values].map(([moment, values]) => ({
      moment,
      fact: { ...factOf(slot, values, words), ...(isEmptyCount(slot, values, beside) && { mayGoUnsaid: true }) },
      lines: values.map(({ line }) => line),
    }));
    return isDialogue ? given : [...given, ...absences(slot, slots, moments, given)];
  });
  return [...lessons, ...orders(lessons), ...returnedValues(lessons), ...labelPairs(labelled), ...spacedTexts(slots)];
}

/** A label matters where two values could change places, and elsewhere only if the author says so. */
function labelsOf({ label, kind, isList }: Slot, beside: Slot[], lexicon: Lexicon): string[] {
  const rivals = beside.filter((other) => other.kind === kind && other.isList === isList).map((other) => other.label);
  return [
    ...new Set([
      ...lexicon.authorsWords([label], rivals),
      ...(rivals.length > 0 ? lexicon.ownWords([label], rivals) : []),
    ]),
  ];
}

/** In a breakdown such as "2 quarters, 0 dimes, 1 nickel", a student may leave out what there is none of. */
function isEmptyCount({ label, isList, values: all }: Slot, [value]: SlotValue[], beside: Slot[]): boolean {
  const isUnit = label !== "" && value.line.text.slice(value.part.end).trim().startsWith(label);
  return (
    numberOf(value) === 0 &&
    !isList &&
    isUnit &&
    beside.length >= 2 &&
    [...all.values()].flat().some((each) => numberOf(each) > 0)
  );
}

function isCopied({ part, moment: { given, run } }: SlotValue): boolean {
  const sources = [...given, run.data, ...run.turns.flatMap(({ typed }) => typed ?? [])];
  return sources.some((source) => exactIndexesOf(part.text, source).length > 0);
}

function factOf({ name: called, kind, isList, values: all }: Slot, values: SlotValue[], words: string[]): Conveyed {
  const expected = `${values[0].label.replace(/[\s:=$]+$/, "")} ${values.map(textOf).join(isList ? ", " : "")}`.trim();
  const labels = words.length > 0 && { words };
  if (kind === "number") {
    const decimals = decimalsOf(values);
    if (isList) return { kind: "list", called, values: values.map(numberOf), decimals, expected };
    return { kind: "number", called, value: numberOf(values[0]), decimals, ...labels, expected };
  }
  const [{ line, part, moment }] = values;
  const isComputed = values.some((each) => each.part.kind === "text");
  // A name that is only picked from the input has no letter case of the model's making.
  const keepsCase = isComputed && ![...all.values()].flat().every(isCopied);
  // What a method returns is printed by the author's own statement, so nothing else may stand on its line.
  if (!isList && moment.run.isStatements && isComputed && part.text === line.text)
    return { kind: "drawing", called, lines: [line.raw], expected };
  if (!isList) return { kind: "text", called, ways: [part.text], keepsCase, ...labels, expected };
  const isMixed = [...all.values()].flat().some((each) => each.part.kind === "number");
  return isMixed
    ? { kind: "sequence", called, items: values.map(textOf), expected }
    : { kind: "words", called, items: values.map(textOf), expected };
}

/** Where the model leaves a value out and gives no other in its place, a student must not give one either. */
function absences(slot: Slot, slots: Slot[], moments: Moment[], [example]: Lesson[]): Lesson[] {
  const slotsAt = (moment: Moment) => slots.filter(({ values }) => values.has(moment));
  const companions = new Set([...slot.values.keys()].flatMap(slotsAt));
  const questions = new Set([...slot.values.keys()].map(({ question }) => question));
  const lacking = moments.filter(
    (moment) =>
      questions.has(moment.question) &&
      !slot.values.has(moment) &&
      !moment.run.isStatements &&
      slotsAt(moment).every((other) => companions.has(other)),
  );
  const lines = [...slot.values.values()].flat().map(({ line }) => line);
  return lacking.flatMap((moment): Lesson[] => {
    const { fact } = example;
    if (fact.kind === "list") return [{ moment, lines, fact: { ...fact, values: [], isOptional: true, expected: "" } }];
    if (fact.kind !== "number" || moment.run.isStatements) return [];
    // "Total after discount" may well repeat the total where there is no discount, and "Celsius" what was typed.
    const printed = slotsAt(moment).flatMap(({ values }) => values.get(moment)?.map(numberOf) ?? []);
    const typed = moment.given.flatMap((line) => line.split(/\s+/).map(Number.parseFloat));
    const alsoRight = [...printed, ...typed].filter(Number.isFinite);
    return [
      { moment, lines, fact: { ...fact, value: 0, alsoRight, mayGoUnsaid: true, isOptional: true, expected: "" } },
    ];
  });
}

/** With `anyOrder`, the numbers of one line, or of lines that differ only in a count, become one list. */
export function inAnyOrder(lessons: Lesson[]): Lesson[] {
  const numbers = lessons.filter(({ fact }) => fact.kind === "number" && !fact.mayGoUnsaid);
  const kindOf = ({ lines: [line] }: Lesson) =>
    line.parts
      .flatMap(({ kind, text }) => (kind === "wording" ? text : []))
      .join(" ")
      .toLowerCase()
      .replace(/\d+|\b(first|second|third|other|one|two|larger|smaller|and|or)\b|[^\p{L}]/gu, "");
  const groups = [...grouped(numbers, kindOf)].filter(([, group]) => group.length > 1);
  const lists = groups.map(([called, group]): Lesson => {
    const facts = group.flatMap(({ fact }) => (fact.kind === "number" ? fact : []));
    const [values, decimals] = [facts.map(({ value }) => value), Math.max(...facts.map((fact) => fact.decimals ?? 0))];
    const expected = `${facts.map((fact) => fact.expected.split(" ").at(-1)).join(", ")}`;
    return {
      moment: group[0].moment,
      lines: group.flatMap(({ lines }) => lines),
      fact: { kind: "list", called, values, decimals, expected },
    };
  });
  const listed = new Set(groups.flatMap(([, group]) => group));
  return [
    ...lessons.filter((lesson) => !listed.has(lesson) && (lesson.fact.kind !== "order" || lesson.fact.isLast)),
    ...lists,
  ].map((lesson) => {
    const { fact } = lesson;
    if (fact.kind !== "list" && fact.kind !== "words") return lesson;
    return {
      ...lesson,
      fact: { ...fact, anyOrder: true, expected: fact.expected && `${fact.expected} (in any order)` },
    };
  });
}
