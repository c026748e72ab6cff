import type { ComponentChildren } from "preact";
import type { ShownText } from "../shown-text.ts";

interface Props {
  /** What the program prints. There is none while the input is bad. */
  answer: ShownText | undefined;
  busy?: boolean;
  /** The explanation. */
  children: ComponentChildren;
}

export function AnswerPanel({ answer, busy = false, children }: Props) {
  const whole = answer?.whole;
  // On a phone a long answer scrolls, and the keyboard must be able to scroll it.
  const mayScroll = (answer?.shown.length ?? 0) > 60;
  return (
    <section class="panel answer" aria-label="Answer" aria-busy={busy}>
      <div class="printout">
        <h2 class="caption">Answer</h2>
        <output tabIndex={mayScroll ? 0 : undefined}>{answer?.shown || <i>No answer yet.</i>}</output>
        {whole && (
          <button type="button" onClick={() => save(whole)}>
            Save the whole answer
          </button>
        )}
      </div>
      <div class="why">{children}</div>
    </section>
  );
}

function save(whole: Blob): void {
  const href = URL.createObjectURL(whole);
  Object.assign(document.createElement("a"), { href, download: "answer.txt" }).click();
  // Some browsers read the address only after they have asked where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
