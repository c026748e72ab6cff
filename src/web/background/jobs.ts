import { solveAndLayOut } from "./arrays.ts";
import { playAndLayOut } from "./cards.ts";
import { translateAndExplain } from "./ubbi.ts";

/** The answers that can take longer than a keystroke may. */
export const JOBS = { arrays: solveAndLayOut, cards: playAndLayOut, ubbi: translateAndExplain };
export type JobName = keyof typeof JOBS;

export function serveJobs(): void {
  addEventListener("message", ({ data }) => postMessage(JOBS[data.name as JobName](data.inputs)));
}
