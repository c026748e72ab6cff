import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf, type ParsedAddress, readAddress } from "./address.ts";
import { saveDraft, savedDraft } from "./drafts.ts";
import type { Inputs, Tab } from "./tab.ts";

/** Browsers stop a page that rewrites its address at every key. */
const PAUSE_IN_TYPING_MS = 300;

function whereWeAre(): ParsedAddress {
  const link = readAddress(location.hash);
  const draft = savedDraft();
  return draft ? { tab: link.tab, inputs: { ...link.inputs, ...draft } } : link;
}

/** The tab on show and its inputs, kept in step with the address. */
export function useTabs() {
  const [shown, setShown] = useState(whereWeAre);
  const [fitsAddress, setFitsAddress] = useState(true);
  /** Each tab keeps its inputs while another is shown. */
  const lastInputs = useRef(new Map<Tab, Inputs>()).current;

  useLayoutEffect(() => {
    const follow = () => setShown(whereWeAre());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  useLayoutEffect(() => {
    const { tab, inputs, mistake } = shown;
    // A mistyped link stays as it is, to be corrected.
    if (mistake) return;
    lastInputs.set(tab, inputs);
    saveDraft(inputs);
    const timer = setTimeout(() => {
      const address = addressOf(tab, inputs);
      history.replaceState(history.state, "", address ?? `#${tab.id}`);
      setFitsAddress(address !== undefined);
    }, PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return {
    ...shown,
    fitsAddress,
    change(changes: Inputs) {
      // A draft belongs to the program that the address names, so a mistyped name goes at once.
      if (shown.mistake) history.replaceState(null, "", `#${shown.tab.id}`);
      setShown(({ tab, inputs }) => ({ tab, inputs: { ...inputs, ...changes } }));
    },
    switchTo(tab: Tab) {
      history.pushState(null, "", `#${tab.id}`);
      setShown({ tab, inputs: lastInputs.get(tab) ?? tab.samples[0].inputs });
    },
  };
}
