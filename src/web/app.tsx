import { useLayoutEffect } from "preact/hooks";
import { PROGRAMS } from "./programs/index.ts";
import { useCase } from "./use-case.ts";

export function App() {
  const { program, inputs, change, fitsAddress } = useCase();
  useLayoutEffect(() => {
    document.title = `${program.title} · answerkey`;
  }, [program]);

  return (
    <>
      <header>
        <p class="brand">
          answer<b>key</b>
        </p>
        <nav aria-label="Programs">
          {PROGRAMS.map((each) => (
            <a key={each.id} href={`#${each.id}`} aria-current={each === program ? "page" : undefined}>
              {each.title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <hgroup aria-live="polite">
          <p class="hint">{program.handout}</p>
          <h1>{program.title}</h1>
          <p>{program.summary}</p>
        </hgroup>
        <program.View form={{ inputs, change, samples: program.samples }} />
      </main>
      <footer>
        {fitsAddress ? "To share this case, copy the page's address." : "This input is too long to share as a link."}{" "}
        The page itself sends nothing anywhere.
      </footer>
    </>
  );
}
