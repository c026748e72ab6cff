// A converter gives Fahrenheit first for Celsius, and second for Kelvin. So each mode has slots of its own.
import { grouped, type PlacedNumber } from "../reading/number-slots.ts";
import type { Reply } from "../reading/reply.ts";
import type { NumberFact, Sighting } from "./facts.ts";

/** Names each reply by the numbers that it must give. There are no modes where some replies only give more than others. */
export function modesOf(all: Sighting<NumberFact>[]): Map<Reply, string> {
  const namesIn = ({ siblings }: Sighting) =>
    siblings.flatMap((fact) => (fact.kind === "number" && !fact.mayGoUnsaid ? (fact.called ?? []) : []));
  const given = all
    .filter(({ fact }) => !fact.mayGoUnsaid)
    .map((each) => ({ reply: each.reply, names: namesIn(each) }));
  const kinds = [...grouped(given, ({ names }) => names.join()).values()].map(([{ names }]) => names);
  const hasMore = (one: string[], other: string[]) => one.some((name) => !other.includes(name));
  const hasModes = kinds.some((one) => kinds.some((other) => hasMore(one, other) && hasMore(other, one)));
  return new Map(hasModes ? given.map(({ reply, names }) => [reply, names.join()]) : []);
}

export function slotsOfMode({ numberSlots }: Reply, mode: string | undefined): [string, PlacedNumber][] {
  return mode === undefined ? [] : [...numberSlots].map(([slot, number]) => [`${mode}|${slot}`, number]);
}
