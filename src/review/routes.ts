import { readFileSync } from "node:fs";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod/mini";
import { assetPath } from "../assets.ts";
import type { OutFolder } from "../cohort/out-folder.ts";
import { explain, Failure } from "../failure.ts";
import { VIEWS_STYLE } from "../reports/views/style.ts";
import type { Desk } from "./desk.ts";
import { LONGEST_COMMENT } from "./limits.ts";
import type { Status } from "./protocol.ts";
import type { Publisher } from "./publisher.ts";

const LARGEST_REQUEST_BYTES = 20_000_000;

const points = z.nullable(z.number());
const Edits = z.array(
  z.object({
    id: z.string(),
    version: z.string(),
    subject: z.string().check(z.trim(), z.maxLength(1000)),
    from: z.object({ points, comment: z.string() }),
    to: z.object({ points, comment: z.string().check(z.trim(), z.maxLength(LONGEST_COMMENT)) }),
  }),
);

interface Parts {
  out: OutFolder;
  desk: Desk;
  publisher: Publisher;
  status(): Status;
}

/** The page and all that it asks for. `server.ts` decides who may ask. */
export function routes({ out, desk, publisher, status }: Parts): Hono {
  const [html, script, style] = ["index.html", "page.js", "page.css"].map((name) =>
    readFileSync(assetPath(`review/${name}`), "utf8"),
  );
  return new Hono()
    .get("/", (c) => c.html(html))
    .get("/page.js", (c) => c.body(script, 200, { "Content-Type": "text/javascript; charset=utf-8" }))
    .get("/page.css", (c) => c.body(VIEWS_STYLE + style, 200, { "Content-Type": "text/css; charset=utf-8" }))
    .get("/status", (c) => c.json(status()))
    .get("/class", (c) => c.json(desk.overview()))
    .get("/work", (c) => c.json(desk.work(c.req.query("id") ?? "")))
    .get("/pair", (c) => c.json(desk.pair(c.req.query("one") ?? "", c.req.query("other") ?? "")))
    .post("/decisions", bodyLimit({ maxSize: LARGEST_REQUEST_BYTES }), async (c) => {
      const edits = Edits.safeParse(await c.req.json().catch(() => undefined));
      return edits.success ? c.json(desk.save(edits.data)) : c.text("That is not a list of decisions.", 400);
    })
    .get("/files/:name", async (c) => {
      const name = c.req.param("name");
      // A file that lacks the latest decisions must never be uploaded.
      desk.refresh();
      await publisher.flush();
      if (publisher.problem) throw new Failure(publisher.problem);
      const bytes = publisher.outcome?.files.includes(name) ? out.read(name) : undefined;
      if (!bytes) return c.notFound();
      const headers = { "Content-Type": "application/octet-stream", "Content-Disposition": "attachment" };
      return c.body(new Uint8Array(bytes), 200, headers);
    })
    .onError((error, c) => c.text(explain(error), error instanceof Failure ? 409 : 500));
}
