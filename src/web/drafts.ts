// The address is rewritten only at a pause in typing. So that Back or Reload loses no key, what is typed is also kept
// at once, for this entry of the browser's history and until its tab closes.
import type { Inputs } from "./tab.ts";

export function saveDraft(inputs: Inputs): void {
  if (typeof history.state !== "string") history.replaceState(`answerkey ${Math.random()}`, "");
  try {
    // If the new draft does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(history.state);
    sessionStorage.setItem(history.state, JSON.stringify(inputs));
  } catch {
    // Storage is full or forbidden. The address still has all but the last keys.
  }
}

export function savedDraft(): Inputs | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(history.state) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
