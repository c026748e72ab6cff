import type { ComponentChildren } from "preact";
import { hashOf, type Route } from "../route.ts";
import type { ReviewSession } from "../session.ts";

interface Props {
  session: ReviewSession;
  to: Route;
  isCurrent?: boolean;
  /** Set for a move within a screen, which Back should pass over. */
  replaces?: boolean;
  children: ComponentChildren;
}

export function Link({ session, to, isCurrent, replaces, children }: Props) {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    session.keys.run(() => session.go(to, replaces ? "replace" : "push"));
  }
  return (
    <a href={hashOf(to)} aria-current={isCurrent || undefined} onClick={follow}>
      {children}
    </a>
  );
}
