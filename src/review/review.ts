import { OutFolder } from "../cohort/out-folder.ts";
import { explain } from "../failure.ts";
import { Desk } from "./desk.ts";
import type { Status } from "./protocol.ts";
import { Publisher } from "./publisher.ts";
import { routes } from "./routes.ts";
import { type Server, serve } from "./server.ts";

const WATCH_MS = 1000;

export interface Review extends Pick<Server, "address" | "ticket"> {
  status(): Status;
  /** Stops taking decisions, and brings the files up to date with those that were taken. */
  close(): Promise<void>;
}

/** Serves the page for a folder that `mark` wrote. `publishScript` runs in a thread: see `Publisher`. */
export async function startReview(folder: string, publishScript: URL): Promise<Review> {
  const out = new OutFolder(folder);
  const publisher = new Publisher(publishScript, folder, (loss) => {
    desk.loss = loss;
  });
  const desk: Desk = new Desk(out, () => publisher.soon());
  // This also publishes what an earlier review had decided when it was killed.
  desk.refresh();

  let mistake: string | undefined;
  function catchUp(): void {
    try {
      desk.refresh();
      mistake = undefined;
    } catch (error) {
      mistake = explain(error);
    }
  }
  const status = (): Status => ({
    revision: desk.revision,
    isPublished: publisher.isUpToDate && !mistake,
    outcome: publisher.outcome,
    problem: mistake ?? publisher.problem,
    loss: desk.loss,
  });

  const server = await serve(routes({ out, desk, publisher, status }));
  const watch = setInterval(catchUp, WATCH_MS);
  return {
    address: server.address,
    ticket: server.ticket,
    status,
    async close() {
      clearInterval(watch);
      server.close();
      catchUp();
      await publisher.close();
    },
  };
}
