import type { Random } from "../programs/random.ts";

const RANGE = /(?<![\d.])(-?\d+(?:\.\d+)?)\.\.(-?\d+(?:\.\d+)?)(?!\d|\.\.)/g;
/** Past this many steps, a double no longer holds each one. */
const MOST_STEPS = 2 ** 52;

/** The first range in a text that no value can be drawn from, such as `9..1`. */
export function badRangeIn(text: string): string | undefined {
  return [...text.matchAll(RANGE)].find(([, from, to]) => {
    const { least, most } = stepsOf(from, to);
    return least > most || Math.max(-least, most) > MOST_STEPS;
  })?.[0];
}

export function hasRange(text: string): boolean {
  return text.search(RANGE) >= 0;
}

/** The text with a value in place of each range, such as `1..9` or `0.5..9.5`, with as many decimals as its ends. */
export function withValuesDrawn(text: string, random: Random): string {
  return text.replace(RANGE, (_, from, to) => {
    const { least, most, decimals } = stepsOf(from, to);
    return (random.between(least, most) / 10 ** decimals).toFixed(decimals);
  });
}

function stepsOf(from: string, to: string) {
  const decimals = Math.max(...[from, to].map((end) => end.split(".")[1]?.length ?? 0));
  const [least, most] = [from, to].map((end) => Math.round(Number(end) * 10 ** decimals));
  return { least, most, decimals };
}
