// No command: the thread in which `review` writes the gradebook, the feedback and the reports.
import { parentPort } from "node:worker_threads";
import { DecisionsRestored } from "../../cohort/decide.ts";
import { FILES, OutFolder } from "../../cohort/out-folder.ts";
import { publish } from "../../cohort/publish.ts";
import { explain } from "../../failure.ts";
import type { Publication } from "../../review/protocol.ts";
import type { ThreadMessage } from "../../review/publisher.ts";

async function outcomeOf(out: OutFolder): Promise<Publication> {
  const { warnings, notices, uploads } = await publish(out);
  return {
    lines: [...(uploads?.summary ?? []), `Marks: ${out.path(FILES.marks)}`, `Report: ${out.path(FILES.index)}`],
    notices,
    warnings,
    files: [...(uploads?.files ?? []), FILES.marks],
  };
}

parentPort?.on("message", async (folder: string) => {
  const answer: ThreadMessage = await outcomeOf(new OutFolder(folder)).then(
    (outcome) => ({ outcome }),
    (error) => (error instanceof DecisionsRestored ? { loss: error.repair } : { problem: explain(error) }),
  );
  parentPort?.postMessage(answer);
});
