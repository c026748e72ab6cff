import type { Evidence } from "../marking/report.ts";

/**
 * A run from its first typed line on, which leaves out the banner. Unlike `printed`, it keeps the lines that are the
 * same for every input, such as the heading of a table.
 */
export function runAfterInput({ terminal }: Evidence): string | undefined {
  const firstTyped = terminal?.findIndex(({ isTyped }) => isTyped) ?? 0;
  return terminal
    ?.slice(Math.max(firstTyped, 0))
    .map(({ text }) => text)
    .join("");
}
