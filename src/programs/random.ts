import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { requireWholeNumber } from "./numbers.ts";

export const SEED = { name: "A seed", min: 0, max: 4_294_967_295 };

/** After the largest seed comes 0. */
export function nextSeed(seed: number): number {
  return (seed + 1) % (SEED.max + 1);
}

/** Random choices that the same seed repeats. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number;
  pick<T>(items: ArrayLike<T>): T;
  shuffled<T>(items: Iterable<T>): T[];
}

export function createRandom(seed = Math.floor(Math.random() * SEED.max)): Random {
  requireWholeNumber(seed, SEED);
  const generator = mersenne(seed);
  const between = (min: number, max: number) => uniformInt(generator, min, max);
  return {
    between,
    pick: (items) => items[between(0, items.length - 1)],
    shuffled(items) {
      const order = [...items];
      for (let last = order.length - 1; last > 0; last--) {
        const other = between(0, last);
        [order[last], order[other]] = [order[other], order[last]];
      }
      return order;
    },
  };
}
