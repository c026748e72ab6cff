import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";

const LOOPBACK = "127.0.0.1";

const HEADERS = {
  "Content-Security-Policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

export interface Server {
  /** Whoever has it can read and decide everything. */
  address: string;
  /** Leads to `address` once. A browser is started with this one, since other users can read a command line. */
  ticket: string;
  close(): void;
}

const newSecret = () => randomBytes(16).toString("hex");

function isSecret(text: string, secret: string | undefined): boolean {
  const [given, wanted] = [Buffer.from(text), Buffer.from(secret ?? "")];
  return secret !== undefined && given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** Serves `app` under a secret path, on a free port, to this computer alone. */
export async function serve(app: Hono): Promise<Server> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;
  const secret = newSecret();
  const address = `${origin}/${secret}/`;
  let ticket: string | undefined = newSecret();

  function answer(request: Request): Response | Promise<Response> {
    const { pathname, search } = new URL(request.url);
    const [, first, ...rest] = pathname.split("/");
    // Another site can make a browser call this port, and can point a name of its own at it.
    const isOurs = request.headers.get("Host") === host && (request.headers.get("Origin") ?? origin) === origin;
    if (isOurs && isSecret(first, ticket)) {
      ticket = undefined;
      return Response.redirect(address);
    }
    if (!isOurs || !isSecret(first, secret)) {
      return new Response("Open the whole address that answerkey review printed.", { status: 403 });
    }
    if (rest.length === 0) return Response.redirect(address);
    const { method, headers, body } = request;
    const inner = { method, headers, body, duplex: "half" };
    return app.fetch(new Request(`${origin}/${rest.join("/")}${search}`, inner));
  }

  const listener = getRequestListener(answer, { overrideGlobalObjects: false });
  server.on("request", (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    listener(request, response);
  });
  return {
    address,
    ticket: `${origin}/${ticket}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
