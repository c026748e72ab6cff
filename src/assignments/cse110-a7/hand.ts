// Works a student's CardList: plants cards in it, calls its methods and looks at the cards again.
import {
  type Finding,
  nameOf,
  review,
  type Step,
  type StudentClass,
  whyUnfinished,
  withEvidence,
} from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { cardsField, type Field, facesOf } from "./faces.ts";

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
  /** Which call it stopped in. */
  stoppedIn?: "deal" | "operation" | "history";
}

export interface Options {
  withHistory?: boolean;
  /** Set by the constructor's own checks. For the others, its faults are no reason to fail. */
  judgesDeal?: boolean;
  /** Set to play on after an operation that crashes now and then. */
  forgivesCrashes?: boolean;
  isBrief?: boolean;
}

/** How often a session starts again after crashes that are charged elsewhere. */
const SPARE_DEALS = 30;
/** No person works one list for longer, so a history that overflows later is no fault of an operation. */
const OPERATIONS_A_DEAL = 10;

export async function play(student: StudentClass, session: Session, options: Options = {}): Promise<Played> {
  const field = await cardsField(student);
  if (!field) {
    return {
      states: [],
      trouble: review("The field that holds the cards was not found. The handout asks for char[] cards."),
    };
  }
  const states: State[] = [];
  for (let seed = 0, crashes = 0; ; seed++) {
    const operations = session.operations.slice(Math.max(0, states.length - 1)).slice(0, OPERATIONS_A_DEAL);
    const played = await playOneDeal(student, field, { ...session, operations }, seed, options);
    states.push(...played.states.slice(states.length > 0 ? 1 : 0));
    const { trouble, stoppedIn } = played;
    if (!trouble && states.length > session.operations.length) return { states };
    if (!trouble) continue;

    const isDealsFault = stoppedIn === "deal" && !options.judgesDeal;
    const mayTryAgain = trouble.trouble === "crash" && (isDealsFault || options.forgivesCrashes);
    if (mayTryAgain && crashes++ < SPARE_DEALS * (1 + states.length)) continue;
    const problem = `This cannot be tried, because the constructor does not work. ${trouble.evidence?.problem}`;
    const finding = isDealsFault ? review({ ...trouble.evidence, problem }) : trouble;
    return { states, stoppedIn, trouble: withEvidence(finding, { input: showSession(session, states.length) }) };
  }
}

async function playOneDeal(
  student: StudentClass,
  field: Field,
  { hand, operations }: Session,
  seed: number,
  options: Options,
): Promise<Played> {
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
  const script = [deal, ...plant, ...look, ...calls];

  const outcome = await student.run(script, { seed, isBrief: options.isBrief });
  const values = outcome.turns.slice(0, -1).map((turn) => turn.value);
  const lookedAt = script.flatMap((step, at) => (step === look[0] && at + history.length < values.length ? at : []));
  const states = lookedAt.map((at) => ({
    cards: facesOf(values[at]),
    history: history.length > 0 ? String(values[at + 1] ?? "") : undefined,
  }));
  if (values.length === script.length) return { states };
  const stoppedIn = values.length === 0 ? "deal" : history.includes(script[values.length]) ? "history" : "operation";
  return { states, stoppedIn, trouble: whyUnfinished(outcome) };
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

/** Whether getHistory() itself adds to the history, so that a new line says nothing of the call before it. */
export async function growsByReading(student: StudentClass): Promise<boolean> {
  const { turns } = await student.run([["new", null, [5]], ...historyStep(student), ...historyStep(student)]);
  return turns[1]?.value !== turns[2]?.value;
}

function historyStep(student: StudentClass): Step[] {
  const method = historyMethod(student);
  return method ? [["call", method, []]] : [];
}

function spelling({ methods }: StudentClass, method: string): string {
  return methods.map(nameOf).find((name) => name.toLowerCase() === method) ?? method;
}
