// Works a student's CardList: plants cards in it, calls its methods and looks at the cards again.
import {
  type Finding,
  fail,
  nameOf,
  review,
  type Step,
  type StudentClass,
  troubleIn,
  type Value,
  withEvidence,
} from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";

export const CARD_LIST = { name: "CardList", methods: ["flip", "shift", "shuffle", "change", "getHistory"] };

export type Operation = [method: "flip" | "shift" | "shuffle"] | [method: "change", count: number];

export interface Session {
  /** The cards to plant before each operation, or just how many to deal. */
  hand: string[] | number;
  operations: Operation[];
}

export interface State {
  cards: string[];
  history: string | undefined;
}

export interface Played {
  /** After the deal, and then after each operation that finished. */
  states: State[];
  /** Why the session stopped early, or could not start. */
  trouble?: Finding;
}

/** A constructor that crashes now and then is charged once, under its own criterion. The others try again. */
const SPARE_DEALS = 12;

export async function play(
  student: StudentClass,
  session: Session,
  options: { withHistory?: boolean; spareDeals?: number; isBrief?: boolean } = {},
): Promise<Played> {
  const { hand, operations } = session;
  const field = cardsField(student);
  if (!field)
    return {
      states: [],
      trouble: review("The field that holds the cards was not found. The handout asks for char[] cards."),
    };

  const history = options.withHistory ? historyStep(student) : [];
  const look: Step[] = [["get", field.name], ...history];
  const plant: Step[] =
    typeof hand === "number" ? [] : [["set", field.name, field.type === "String" ? hand.join("") : hand]];
  const deal: Step = ["new", null, [typeof hand === "number" ? hand : hand.length]];
  const calls = operations.flatMap(([method, ...args]): Step[] => [
    ...plant,
    ["call", spelling(student, method), args],
    ...look,
  ]);

  for (let attempt = 0; ; attempt++) {
    // Runs are seeded by their steps, so one more step makes a new deal.
    const script: Step[] = [deal, ...Array<Step>(attempt).fill(look[0]), ...plant, ...look, ...calls];
    const outcome = await student.run(script, { isBrief: options.isBrief });
    const values = outcome.turns.slice(0, -1).map((turn) => turn.value);
    if (values.length === 0 && outcome.ending === "crashed" && attempt < (options.spareDeals ?? SPARE_DEALS)) continue;

    const lookedAt = script.flatMap((step, at) =>
      step === look[0] && at > attempt && at + history.length < values.length ? at : [],
    );
    const states = lookedAt.map((at) => ({
      cards: facesOf(values[at]),
      history: history.length > 0 ? String(values[at + 1] ?? "") : undefined,
    }));
    if (values.length === script.length) return { states };
    const trouble = troubleIn(outcome) ?? fail("It exits, or waits for input.");
    return { states, trouble: withEvidence(trouble, { input: showSession(session, states.length) }) };
  }
}

/** The session up to an operation, as a student can repeat it. */
export function showSession({ hand, operations }: Session, upTo = operations.length): string {
  const calls = operations.slice(0, upTo).map(([method, ...args]) => `${method}(${args})`);
  if (typeof hand === "number") return [`new CardList(${hand})`, ...calls].join("; ");
  return [`cards = ${formatArray(hand)}`, ...calls.slice(-1)].join("; ");
}

export function historyMethod(student: Pick<StudentClass, "methods">): string | undefined {
  return student.methods.map(nameOf).find((name) => isHistoryMethod(name));
}

/** The handout itself spells it getHisotry once. */
export function isHistoryMethod(name: string): boolean {
  return /^get_?his[to]{2}ry$/i.test(name);
}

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

function cardsField({ fields }: StudentClass) {
  const lists = fields.filter(({ type }) => /^(char|Character|String)\[\]$|List<(Character|String)>$/.test(type));
  const named = (field: { name: string }) => /^cards$/i.test(field.name);
  const dealt = lists.filter((field) => !field.hasValue);
  const asText = fields.find((field) => named(field) && field.type === "String");
  return (
    dealt.find(named) ??
    asText ??
    dealt[0] ??
    lists.find(named) ??
    lists.findLast((field) => field.name !== field.name.toUpperCase())
  );
}

function historyStep(student: StudentClass): Step[] {
  const method = historyMethod(student);
  return method ? [["call", method, []]] : [];
}

function spelling({ methods }: StudentClass, method: string): string {
  return methods.map(nameOf).find((name) => name.toLowerCase() === method) ?? method;
}
