import type { Result } from "../results/result.ts";
import { printable } from "../text.ts";
import { spreadsheet } from "./csv.ts";
import { distinctNames } from "./names.ts";

/** Two students by their ids, and how alike their code is, from 0 to 1. */
export interface ScoredPair {
  one: string;
  other: string;
  similarity: number;
}

export function similarityCsv(pairs: ScoredPair[], results: Pick<Result, "id" | "student">[]): string {
  const names = distinctNames(results);
  const name = (id: string) => printable(names.get(id) ?? id);
  const rows = pairs.map(({ one, other, similarity }) => [name(one), name(other), similarity.toFixed(2)]);
  return spreadsheet([["student", "other", "similarity"], ...rows]);
}
