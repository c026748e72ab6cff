// Works an object that keeps a list in a field: makes it, plants items in it, calls its methods and looks at the list.
import type { Step } from "../../java/job.ts";
import type { Value } from "../../java/jvm.ts";
import { type Finding, review, withEvidence } from "../finding.ts";
import { type Call, ownNameFor, type StudentClass } from "./student-class.ts";
import { whyUnfinished } from "./trouble.ts";

export interface Session {
  /** The constructor's argument: how many items to make. */
  size: number;
  /** The items to put in their place, so that each can be followed. */
  planted?: string[];
  calls: Call[];
}

export interface Trace {
  /** The list once the object is made, and then after each call that finished. */
  lists: string[][];
  /** What each of those calls returned. */
  results: (Value | undefined)[];
  /** The session up to a call, as a student can repeat it. */
  shown(calls?: number): string;
  /** Why it stopped early. `isUnmade` is set if that was in the constructor. */
  trouble?: Finding;
  isUnmade?: boolean;
}

const LIST_TYPE = /^(char|int|Character|String)\[\]$|List<\w+>$|^String$/;
const PROBE_SIZE = 4;

export async function trace(
  student: StudentClass,
  session: Session,
  options: Parameters<StudentClass["run"]>[1],
): Promise<Trace> {
  const { size, planted, calls } = session;
  const field = await listField(student);
  const start = [`new ${student.name}(${size})`, ...(planted ? [`${field?.name} = {${planted.join(", ")}}`] : [])];
  const shown = (count = calls.length) =>
    [...start, ...calls.slice(0, count).map(([name, ...args]) => `${name}(${args})`)].join("; ");
  if (!field)
    return { lists: [], results: [], shown, trouble: review(`No field of ${student.name} was seen to hold its list.`) };

  const look: Step = ["get", field.name];
  const plant: Step[] = planted ? [["set", field.name, field.type === "String" ? planted.join("") : planted]] : [];
  const steps = calls.flatMap((call): Step[] => [["call", ownNameFor(student, call), call.slice(1)], look]);
  const script: Step[] = [["new", null, [size]], ...plant, look, ...steps];
  const outcome = await student.run(script, options);
  const values = outcome.turns
    .slice(0, -1)
    .map(({ value }) => value)
    .slice(1 + plant.length);
  const lists = values.filter((_, at) => at % 2 === 0).map(itemsOf);
  const seen = { lists, results: values.filter((_, at) => at % 2 === 1), shown };
  if (outcome.turns.length > script.length) return seen;
  return {
    ...seen,
    trouble: withEvidence(whyUnfinished(outcome), { input: shown(lists.length) }),
    isUnmade: outcome.turns.length === 1,
  };
}

export function itemsOf(value: Value | undefined): string[] {
  return (typeof value === "string" ? [...value] : Array.isArray(value) ? value : []).map(String);
}

/** The field that holds as many items as the constructor was asked for, or else the likeliest by its type. */
async function listField(student: StudentClass): Promise<StudentClass["fields"][number] | undefined> {
  const lists = student.fields.filter(({ type }) => LIST_TYPE.test(type));
  const { turns } = await student.run([["new", null, [PROBE_SIZE]], ...lists.map(({ name }): Step => ["get", name])]);
  const missOf = (at: number) => {
    const items = itemsOf(turns[at + 1]?.value);
    // A constant table of all possible items is far too long, and a list that was never filled has none.
    return (
      Math.min(Math.abs(items.length - PROBE_SIZE), items.length === 0 ? 2 : 3) +
      (/^(char\[|\w*List)/.test(lists[at].type) ? 0 : 1.5)
    );
  };
  return lists.map((field, at) => ({ field, miss: missOf(at) })).sort((one, other) => one.miss - other.miss)[0]?.field;
}
