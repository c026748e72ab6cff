import type { ComponentChildren } from "preact";
import { type KeyBinding, useKeys } from "../keys.ts";
import type { ReviewSession } from "../session.ts";

/** A button and its keys, of which it shows the first. */
export interface Action extends KeyBinding {
  label: string;
  tone?: "full" | "half" | "none" | "quiet";
  isOff?: boolean;
}

const KEY_CAPS: Record<string, string> = { Escape: "Esc", Enter: "Enter" };

export function Actions({ session: { keys }, actions }: { session: ReviewSession; actions: Action[] }) {
  useKeys(
    keys,
    actions.filter(({ isOff }) => !isOff),
  );
  function click({ detail: clicks, currentTarget }: MouseEvent, { run, once }: Omit<KeyBinding, "keys">): void {
    // If the button kept the focus, the space bar would press it again, where the user means to scroll.
    if (clicks > 0) (currentTarget as HTMLElement).blur();
    // The second half of a double click would decide the next doubt unseen.
    if (!(once && clicks > 1)) keys.run(run);
  }
  return (
    <div class="actions">
      {actions.map(({ keys: [key], label, tone = "", isOff, once, run }) => (
        <button
          key={key}
          type="button"
          class={tone}
          disabled={isOff}
          aria-keyshortcuts={key}
          onClick={(event) => click(event, { run, once })}
        >
          <kbd aria-hidden>{KEY_CAPS[key] ?? key.toUpperCase().replace("SHIFT+", "⇧")}</kbd> {label}
        </button>
      ))}
    </div>
  );
}

/** Stays at the foot of the window, with a screen's actions and what the last one did. */
export function ActionBar({ session, children }: { session: ReviewSession; children?: ComponentChildren }) {
  const undo: Action = { keys: ["u"], label: "Undo", tone: "quiet", once: true, run: () => session.undo() };
  return (
    <div class="bar">
      {children}
      <div class="last">
        <p role="status" class="soft">
          {session.done}
        </p>
        <Actions session={session} actions={[{ ...undo, isOff: !session.canUndo }]} />
      </div>
    </div>
  );
}
