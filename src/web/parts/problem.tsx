import { isRejected } from "../../programs/index.ts";

export function problemOf(outcome: unknown): string | undefined {
  return isRejected(outcome) ? outcome.reason : undefined;
}

/** Stays on the page when empty: a screen reader announces only the changes to a region that it knows. */
export function Problem({ name, text }: { name: string; text?: string }) {
  return (
    <p class="problem" id={`${name}-problem`} aria-live="polite">
      {text}
    </p>
  );
}
