import { useLayoutEffect } from "preact/hooks";

export type Task = () => unknown;

export interface KeyBinding {
  /** As `KeyboardEvent.key` has them, with letters in lower case and perhaps after "Shift+". */
  keys: string[];
  run: Task;
  /** Set for a decision, which a key that is held down must not repeat. */
  once?: boolean;
}

const isTyping = () => document.activeElement?.matches("input, textarea, select, dialog *") ?? false;

/** Runs what keys and clicks ask for, one thing at a time, so that a key pressed during a save acts on what follows it. */
export class Keys {
  readonly #scopes = new Set<KeyBinding[]>();
  #waiting: Task[] = [];
  #isBusy = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  add(bindings: KeyBinding[]): () => void {
    this.#scopes.add(bindings);
    return () => this.#scopes.delete(bindings);
  }

  press(event: KeyboardEvent): void {
    const { key, shiftKey, repeat } = event;
    const pressesAControl = key === "Enter" && document.activeElement?.matches("a, button, summary");
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping() || pressesAControl) return;
    // Shift is read from the event, so that Caps Lock does not turn one decision into many.
    const name = /^[a-z]$/i.test(key) ? `${shiftKey ? "Shift+" : ""}${key.toLowerCase()}` : key;
    const bindingNow = () => [...this.#scopes].flat().find(({ keys }) => keys.includes(name));
    if (bindingNow()) event.preventDefault();
    if (repeat && (this.#isBusy || bindingNow()?.once)) return;
    this.run(() => (isTyping() ? undefined : bindingNow()?.run()));
  }

  async run(task: Task): Promise<void> {
    this.#waiting.push(task);
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) await next();
    } catch (error) {
      // The keys that followed were meant for a screen that never came.
      this.#waiting = [];
      this.onError(error);
    } finally {
      this.#isBusy = false;
    }
  }
}

export function useKeys(keys: Keys, bindings: KeyBinding[]): void {
  useLayoutEffect(() => keys.add(bindings));
}
