// Values that are right must also be in their places: under their own labels, or else in the model's order.
import { grouped } from "../../marking/reading/number-slots.ts";
import { literalPattern } from "../../text.ts";
import { itemsOf } from "../items.ts";
import type { Lesson } from "./lesson.ts";
import type { Slot } from "./slots.ts";

/** Two texts or two lists with labels of their own, such as the longest word and the shortest. A list goes by its first item. */
export function labelPairs(labelled: { slot: Slot; words: string[] }[]): Lesson[] {
  const all = labelled.filter(({ slot, words }) => words.length > 0 && (slot.kind === "text" || slot.isList));
  const pairs = all.flatMap((one, at) => all.slice(at + 1).map((other) => [one, other]));
  return pairs.flatMap((pair) =>
    [...pair[0].slot.values.keys()].flatMap((moment): Lesson[] => {
      const firsts = pair.flatMap(({ slot }) => slot.values.get(moment)?.[0] ?? []);
      const texts = firsts.map(({ part }, at) => ({ text: part.text, words: pair[at].words }));
      const fact = { kind: "labels", called: "labels", texts, expected: "" } as const;
      return firsts.length === 2 ? [{ moment, fact, lines: firsts.map(({ line }) => line) }] : [];
    }),
  );
}

/** What a method returns is printed after anything that it prints itself, such as a debug line. */
export function returnedValues(lessons: Lesson[]): Lesson[] {
  return lessons.flatMap((lesson): Lesson[] => {
    const { moment, fact } = lesson;
    const isBare = moment.lines.length === 1 && moment.lines[0].parts.length === 1;
    if (fact.kind !== "number" || !moment.run.isStatements || !isBare || !moment.question.startsWith("print"))
      return [];
    return [
      {
        ...lesson,
        fact: {
          kind: "order",
          called: `returned ${fact.called}`,
          items: itemsOf(fact),
          isLast: true,
          expected: fact.expected,
        },
      },
    ];
  });
}

/** Values that no label tells apart, as in "1:02:05" and "Lima is in Peru", are known by their order. */
export function orders(lessons: Lesson[]): Lesson[] {
  const unlabelled = lessons.filter(
    ({ fact }) => (fact.kind === "text" || (fact.kind === "number" && !fact.mayGoUnsaid)) && !fact.words,
  );
  const rows = [
    ...grouped(unlabelled, ({ lines: [line], moment }) => (line.parts.length === 1 ? moment : line)).values(),
  ].flatMap((line) => [
    ...grouped(line, ({ fact }) => (fact.kind === "number" ? Boolean(fact.decimals) : fact.kind)).values(),
  ]);
  return rows.flatMap((row): Lesson[] => {
    const items = [...new Set(row.flatMap(({ fact }) => itemsOf(fact)))];
    const expected = `${items.map((item) => (typeof item === "string" ? item : item.value)).join(", ")} in this order`;
    return items.length > 1
      ? [{ ...row[0], fact: { kind: "order", called: `order of ${row[0].fact.called}`, items, expected } }]
      : [];
  });
}

/** Lines are read with single spaces. Where the input has more, a text's own spaces may be the point. */
export function spacedTexts(slots: Slot[]): Lesson[] {
  return slots.flatMap(({ name, values }) =>
    [...values.values()].flat().flatMap(({ part, line, moment }): Lesson[] => {
      if (part.kind !== "text" || !part.text.includes(" ") || !moment.given.some((typed) => /\S {2,}\S/.test(typed)))
        return [];
      const text = new RegExp(part.text.split(" ").map(literalPattern).join(" +")).exec(line.raw)?.[0] ?? part.text;
      const called = `spaces of ${name}`;
      return [
        {
          moment,
          lines: [line],
          fact: { kind: "order", called, items: [text], keepsSpaces: true, expected: `"${text}"` },
        },
      ];
    }),
  );
}
