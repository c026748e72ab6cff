import { render } from "preact";
import { explain } from "../../failure.ts";
import { api } from "./api.ts";
import { ReviewPage } from "./app.tsx";
import { routeOf } from "./route.ts";
import { ReviewSession } from "./session.ts";

const POLL_MS = 1000;

async function start(root: HTMLElement): Promise<void> {
  const session: ReviewSession = new ReviewSession(await api.overview(), () =>
    render(<ReviewPage session={session} />, root),
  );
  const followAddress = () => session.keys.run(() => session.go(routeOf(location.hash), "replace"));
  addEventListener("popstate", followAddress);
  addEventListener("keydown", (event) => session.keys.press(event));
  followAddress();
  for (;;) {
    await session.poll();
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

const root = document.getElementById("page") as HTMLElement;
start(root).catch((error) => render(<p role="alert">{explain(error)}</p>, root));
