import { render } from "preact";
import { App } from "./app.tsx";
import { serveJobs } from "./background/jobs.ts";

// The page is one file, so its worker runs this same script.
if (typeof document === "undefined") serveJobs();
else render(<App />, document.getElementById("app") as HTMLElement);
