import type { Result } from "../results/result.ts";
import { renderPage } from "./page.tsx";
import { CODE_STYLE } from "./style.ts";
import { Listing } from "./views/listing.tsx";

/** A student's code with its line numbers, so that settling a doubt needs no unzipping. */
export function codePage({ student }: Result, files: { path: string; bytes: Uint8Array }[]): string {
  const body = (
    <>
      <h1>{student}</h1>
      {files.map(({ path, bytes }) => (
        <section key={path}>
          <h2>{path}</h2>
          <Listing text={new TextDecoder().decode(bytes)} />
        </section>
      ))}
    </>
  );
  return renderPage({ title: `${student}: code`, style: CODE_STYLE, body });
}
