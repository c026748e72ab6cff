import type { SimilarPair } from "../../similarity/pairs.ts";
import type { DecisionEdit, Overview, Saved, Status, Work } from "../protocol.ts";

const STOPPED = "answerkey review has stopped. Your earlier decisions are saved. Start it again to go on.";

async function call<Answer>(path: string, query: Record<string, string> = {}, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, init).catch(() => {
    throw new Error(STOPPED);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const api = {
  status: () => call<Status>("status"),
  overview: () => call<Overview>("class"),
  work: (id: string) => call<Work>("work", { id }),
  pair: (one: string, other: string) => call<SimilarPair>("pair", { one, other }),
  save: (edits: DecisionEdit[]) => call<Saved>("decisions", {}, { method: "POST", body: JSON.stringify(edits) }),
};
