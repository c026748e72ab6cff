// Applies a criterion's `ignore`, `only`, `anyOrder` and `within` to what was learnt from one run.
import { grouped } from "../../marking/reading/number-slots.ts";
import { linesOf } from "../../marking/reading/tokens.ts";
import { itemsOf } from "../items.ts";
import { type Conveyed, isRequired } from "../key.ts";
import type { Advice } from "../plan.ts";
import type { Lesson } from "./lesson.ts";
import { type ModelRun, turnOf } from "./moments.ts";
import { inAnyOrder } from "./values.ts";

export function advised(lessons: Lesson[], advice: Advice, hasTurns: boolean): Conveyed[] {
  const { anyOrder, within } = advice;
  const isIgnored = ({ lines, fact }: Lesson) =>
    lines[fact.kind === "labels" ? "some" : "every"](({ text }) => isLeftOut(text, advice));
  return [...grouped(lessons, ({ moment }) => moment)]
    .sort(([one], [other]) => one.turn - other.turn)
    .flatMap(([moment, all]) => {
      const judged = all.filter((lesson) => !isIgnored(lesson));
      const placeOf = ({ lines }: Lesson) => moment.lines.indexOf(lines[0]);
      const facts = (anyOrder ? inAnyOrder(judged) : judged)
        .sort((one, other) => placeOf(one) - placeOf(other))
        .map(({ fact }) => fact);
      const tolerant = facts.map((fact) => withTolerance(fact, within));
      const asides = all
        .filter((lesson) => isIgnored(lesson) && isRequired(lesson.fact))
        .map(({ fact }) => asAside(fact));
      const contrasts = all
        .filter((lesson) => isIgnored(lesson) && !isRequired(lesson.fact) && /whether|choice/.test(lesson.fact.kind))
        .map(({ fact }): Conveyed => ({ ...fact, isUnjudged: true }));
      return [...tolerant, ...asides, ...contrasts].map((fact) =>
        hasTurns ? { ...fact, turn: turnOf(moment) } : fact,
      );
    });
}

export function isLeftOut(line: string, { ignore, only }: Advice): boolean {
  const plain = (text: string) => text.toLowerCase().replace(/\s+/g, " ");
  const has = (part: string) => plain(line).includes(plain(part));
  return ignore.some(has) || (only !== undefined && !only.some(has));
}

function withTolerance(fact: Conveyed, within: number | undefined): Conveyed {
  if (within === undefined) return fact;
  if (fact.kind === "order")
    return { ...fact, items: fact.items.map((item) => (typeof item === "string" ? item : { ...item, within })) };
  return fact.kind === "number" || fact.kind === "list" ? { ...fact, within } : fact;
}

/** The values that the model wrote to a file must be in the student's file, and not just on the screen. */
export function fileFacts({ written }: ModelRun, lessons: Lesson[], advice: Advice): Conveyed[] {
  return Object.entries(written).flatMap(([file, text]): Conveyed[] => {
    const judged = new Set(linesOf(text).filter((line) => !isLeftOut(line, advice)));
    const facts = lessons
      .filter(({ lines, fact }) => isRequired(fact) && lines.every((line) => judged.has(line.text)))
      .map(({ fact }) => withTolerance(fact, advice.within));
    const expected = `in ${file}: ${facts.map((fact) => fact.expected).join(", ") || "some text"}`;
    return judged.size > 0 ? [{ kind: "order", called: file, file, items: facts.flatMap(itemsOf), expected }] : [];
  });
}

/** What is not judged here is still there to be seen, and must not be taken for another answer. */
function asAside(fact: Conveyed): Conveyed {
  const values = fact.kind === "number" ? [fact.value] : fact.kind === "list" ? fact.values : [];
  return {
    kind: "aside",
    isPartial: true,
    called: fact.called,
    values,
    ...(fact.kind === "text" && { texts: fact.ways }),
    words: (fact.kind === "number" && fact.words) || [],
    expected: "",
  };
}
