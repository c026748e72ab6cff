// When a printed number counts as an expected one.
import type { PlacedNumber } from "../reading/number-slots.ts";
import { type Fact, type Tolerance, valuesIn } from "./facts.ts";

export function agrees(
  printed: { value: number; text?: string },
  expected: number,
  { within, decimals }: Tolerance,
): boolean {
  const areWhole = Number.isInteger(printed.value) && Number.isInteger(expected) && Math.abs(expected) < 2 ** 53;
  const gap = Math.abs(printed.value - expected) - (areWhole ? 0 : 1e-9 * Math.max(1, Math.abs(expected)));
  if (within !== undefined || decimals === undefined || gap <= 0) return gap <= (within ?? 0);
  const shown = printed.text === undefined ? decimals : decimalsOf(printed.text);
  // Past six digits, a float and a double part ways.
  const slack = Math.max(0.5 * 10 ** -Math.min(shown, decimals), decimals > 5 ? 1e-6 * Math.abs(expected) : 0);
  return shown >= Math.min(2, decimals) && gap <= slack;
}

function decimalsOf(text: string): number {
  return /[.,](\d+)$/.exec(text)?.[1].length ?? 0;
}

/** Whether a printed number is this value, however far it was rounded and whichever its sign. */
export function isRoughly({ token, value }: PlacedNumber, other: number): boolean {
  return Math.abs(Math.abs(value) - Math.abs(other)) < Math.max(0.011, 10 ** -decimalsOf(token.text));
}

/** A loose test for each number that these facts expect. */
export function numberTests(facts: Fact[], slack = 0): ((value: number) => boolean)[] {
  return facts.flatMap((fact) => {
    if (fact.kind !== "number" && fact.kind !== "list") return [];
    const within = fact.within ?? (fact.decimals ? 0.51 * 10 ** -Math.min(2, fact.decimals) : 0);
    return valuesIn([fact]).map(
      (expected) => (value: number) => agrees({ value }, expected, { within: Math.max(within, slack) }),
    );
  });
}
