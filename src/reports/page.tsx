import { createHash } from "node:crypto";
import type { ComponentChildren } from "preact";
import { render } from "preact-render-to-string";
import { FORMAT } from "../results/result.ts";
import { printable } from "../text.ts";
import { STYLE } from "./style.ts";

interface Page {
  title: string;
  style: string;
  script?: string;
  body: ComponentChildren;
}

/** A page that stands alone: its policy lets it load nothing, and run no script but its own. */
export function renderPage({ title, style, script, body }: Page): string {
  const scripts = script ? `'sha256-${createHash("sha256").update(script).digest("base64")}'` : "'none'";
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src ${scripts}`;
  const html = render(
    <html lang="en" data-format={FORMAT}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE + style }} />
      </head>
      <body>
        <main>{body}</main>
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>,
  );
  return `<!doctype html>\n${printable(html.replaceAll("\r\n", "\n"))}\n`;
}
