import { Failure } from "../../failure.ts";
import { startReview } from "../../review/review.ts";
import { printable } from "../../text.ts";
import { openInBrowser } from "../browser.ts";
import { warn, write } from "../output.ts";

export async function review(folder: string, { open }: { open: boolean }): Promise<void> {
  const { address, ticket, status, close } = await startReview(folder, new URL("review-thread.js", import.meta.url));
  const stopped = new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  });
  write(`${address}\n`);
  warn("Each decision is saved at once. Press Ctrl-C here when you have finished.");
  const { loss } = status();
  if (loss) warn(`warning: ${loss}`);
  if (open && !(await openInBrowser(ticket))) warn("No browser could be started. Open that address in one yourself.");

  await stopped;
  // Nothing is lost if a second Ctrl-C cuts the writing short: the next review or mark does it.
  process.on("SIGINT", () => process.exit(130));
  await close();
  const { problem, outcome } = status();
  if (problem)
    throw new Failure(`${problem}\nYour decisions are saved, but the gradebook and the reports lack the latest.`);
  for (const text of [...(outcome?.notices ?? []), ...(outcome?.lines ?? [])]) write(printable(`${text}\n`));
  for (const warning of outcome?.warnings ?? []) warn(`warning: ${warning}`);
}
