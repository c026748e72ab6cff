import { render } from "preact";
import { App } from "./app.tsx";
import { serveCalculations } from "./background/calculations.ts";

// The page is one file, so its worker runs this same script.
if (typeof document === "undefined") serveCalculations();
else render(<App />, document.getElementById("app") as HTMLElement);
