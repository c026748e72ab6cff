import type { ReviewSession } from "../session.ts";
import { closeDialog, Dialog } from "./dialog.tsx";

const KEYS = [
  ["F H N", "Full, half or no points"],
  ["P", "Other points, or points with a comment"],
  ["⇧F ⇧H ⇧N ⇧P", "The same, for every equal doubt"],
  ["X", "Clear a decision"],
  ["U", "Undo"],
  ["J K", "Next and previous"],
  ["↓ ↑", "Move through the code"],
  ["T", "The next file"],
  ["C", "Comment on the line"],
  ["S", "The student's whole work"],
  ["G A", "Set or adjust that student's grade"],
  ["/", "Find a student"],
  ["1 2 3 4", "Doubts, students, similar work, finish"],
];

export function KeyHelp({ session }: { session: ReviewSession }) {
  return (
    <Dialog session={session} title="Keys">
      <dl class="keys">
        {KEYS.map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <button type="button" onClick={() => closeDialog(session)}>
        <kbd aria-hidden>Esc</kbd> Close
      </button>
    </Dialog>
  );
}
