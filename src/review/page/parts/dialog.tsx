import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReviewSession } from "../session.ts";

interface Props {
  session: ReviewSession;
  title: string;
  children: ComponentChildren;
}

export const closeDialog = (session: ReviewSession) => session.set({ dialog: undefined, error: "" });

export function Dialog({ session, title, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector("input")?.select();
    // Closing it gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={() => closeDialog(session)}>
      <h2 id="dialog-title">{title}</h2>
      {children}
    </dialog>
  );
}
