import { useLayoutEffect } from "preact/hooks";
import type { Tab } from "./tab.ts";
import { TABS } from "./tabs/index.ts";
import { useTabs } from "./use-tabs.ts";

export function App() {
  const { tab, inputs, mistake, fitsAddress, change, switchTo } = useTabs();
  useLayoutEffect(() => {
    document.title = `${tab.title} · answerkey`;
  }, [tab]);

  const choose = (chosen: Tab) => (event: MouseEvent) => {
    // With one of these keys, a click asks the browser for a new window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    switchTo(chosen);
  };

  return (
    <>
      <header>
        <p class="brand">
          answer<b>key</b>
        </p>
        <nav aria-label="Programs">
          {TABS.map((each) => (
            <a
              key={each.id}
              href={`#${each.id}`}
              aria-current={each === tab ? "page" : undefined}
              onClick={choose(each)}
            >
              {each.title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {mistake && (
          <p class="note mistake" role="alert">
            {mistake}
          </p>
        )}
        <hgroup aria-live="polite">
          <p class="hint">{tab.handout}</p>
          <h1>{tab.title}</h1>
          <p>{tab.summary}</p>
        </hgroup>
        <tab.View form={{ inputs, change, samples: tab.samples }} />
      </main>
      <footer>
        {fitsAddress ? "To share this case, copy the page's address." : "This input is too long to share as a link."}{" "}
        The page itself sends nothing anywhere.
      </footer>
    </>
  );
}
