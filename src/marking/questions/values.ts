import type { Value } from "../../java/jvm.ts";

/** A value as it would stand in Java, near enough. */
export function showValue(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(showValue).join(", ")}]`.replace(/^(.{300}).+/s, "$1…");
  return typeof value === "string" ? JSON.stringify(value.slice(0, 300)) : String(value ?? null);
}

export function showCall(name: string, args: readonly Value[]): string {
  return `${name}(${args.map(showValue).join(", ")})`;
}

/** Whole numbers must be equal. Others may differ in their last bits, as two right sums can, or a float. */
export function isSameValue(actual: Value | undefined, expected: Value): boolean {
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((item, at) => isSameValue(actual[at], item))
    );
  }
  if (
    typeof actual === "number" &&
    typeof expected === "number" &&
    !(Number.isInteger(actual) && Number.isInteger(expected))
  ) {
    return (
      Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected)) ||
      Math.fround(actual) === Math.fround(expected)
    );
  }
  return (actual ?? null) === expected;
}
