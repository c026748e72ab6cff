import type { Result } from "../results/result.ts";
import { renderPage } from "./page.tsx";
import { CODE_STYLE } from "./style.ts";

/** A student's code with its line numbers, so that settling a doubt needs no unzipping. */
export function codePage({ student }: Result, files: { path: string; bytes: Uint8Array }[]): string {
  const body = (
    <>
      <h1>{student}</h1>
      {files.map(({ path, bytes }) => (
        <section key={path}>
          <h2>{path}</h2>
          <pre class="listing">
            {new TextDecoder()
              .decode(bytes)
              .trimEnd()
              .split(/\r\n|\r|\n/)
              .map((line) => (
                <span key={line}>{`${line}\n`}</span>
              ))}
          </pre>
        </section>
      ))}
    </>
  );
  return renderPage({ title: `${student}: code`, style: CODE_STYLE, body });
}
