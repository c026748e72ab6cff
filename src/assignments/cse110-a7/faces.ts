// Finds cards: in a text, in a value, and among the fields of a class.
import type { Step, StudentClass, Value } from "../../marking/index.ts";

/** Whether a text lists these cards in this order, in any format. */
export function listsCards(text: string, cards: string[]): boolean {
  return cardsPattern(cards).test(text);
}

export function cardsPattern(cards: string[]): RegExp {
  const faces = cards.map((face) => (face === "0" ? "1?0" : face.replace(/\W/g, "\\$&")));
  return new RegExp(faces.join("[^A-Za-z0-9\\n]*"));
}

export function facesOf(value: Value | undefined): string[] {
  const items = typeof value === "string" ? [...value] : Array.isArray(value) ? value : [];
  return items.map((face) => String(face).replace(/^10$/, "0"));
}

export type Field = StudentClass["fields"][number];
const cardsFields = new WeakMap<StudentClass, Field | undefined>();

/** The field that the handout names, or else the one that holds as many cards as were asked for. */
export async function cardsField(student: StudentClass): Promise<Field | undefined> {
  const lists = student.fields.filter(({ type }) =>
    /^(char|Character|String)\[\]$|List<(Character|String)>$|^String$/.test(type),
  );
  const asInHandout = lists.find(({ name, type, hasValue }) => name === "cards" && type === "char[]" && !hasValue);
  if (asInHandout || cardsFields.has(student)) return asInHandout ?? cardsFields.get(student);

  const { turns } = await student.run([["new", null, [4]], ...lists.map(({ name }): Step => ["get", name])]);
  const holdsCards = (at: number, slack: number) => {
    const faces = facesOf(turns[at + 1]?.value);
    return Math.abs(faces.length - 4) <= slack && faces.every((face) => face.length === 1);
  };
  const field =
    lists.find((_, at) => holdsCards(at, 0)) ??
    lists.find((_, at) => holdsCards(at, 1)) ??
    lists.find(({ name }) => name === "cards");
  cardsFields.set(student, field);
  return field;
}
