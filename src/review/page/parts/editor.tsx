import { useRef, useState } from "preact/hooks";
import { type Decision, isSameDecision, UNDECIDED } from "../../../cohort/decisions/decision.ts";
import { roundPoints } from "../../../marking/report.ts";
import { printable } from "../../../text.ts";
import { LONGEST_COMMENT } from "../../limits.ts";
import type { ReviewSession } from "../session.ts";
import { closeDialog, Dialog } from "./dialog.tsx";

const MOST_OFFERS = 6;

export interface Form {
  title: string;
  about: string;
  /** Absent for a comment on a line. */
  points?: { label: string; least: number; most: number };
  commentLabel: string;
  needsComment?: boolean;
  start: Decision;
  /** Comments that can be used again. */
  earlier: string[];
  save(decision: Decision): Promise<void>;
}

/** The one form of the page: points, a comment or both. */
export function Editor({ session, form }: { session: ReviewSession; form: Form }) {
  const pointsField = useRef<HTMLInputElement>(null);
  const commentField = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState("");
  const offersFor = (text: string) =>
    form.earlier.filter((comment) => comment.toLowerCase().includes(text.trim().toLowerCase())).slice(0, MOST_OFFERS);
  /** What was typed before an arrow key put an earlier comment in its place. */
  const search = useRef("");

  function use(comment: string): void {
    if (!commentField.current) return;
    commentField.current.value = comment;
    commentField.current.focus();
  }
  function onKey(event: KeyboardEvent): void {
    const field = event.currentTarget as HTMLTextAreaElement;
    const offers = offersFor(search.current);
    const at = offers.indexOf(field.value);
    const isAtEnd = field.selectionStart === field.value.length;
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) field.form?.requestSubmit();
    else if (event.key === "ArrowDown" && isAtEnd && offers[at + 1]) use(offers[at + 1]);
    else if (event.key === "ArrowUp" && isAtEnd && at >= 0) use(offers[at - 1] ?? search.current);
    else return;
    event.preventDefault();
  }
  // If Enter was pressed twice, the form is gone by the second.
  const save = (decision: () => Decision) => session.keys.run(() => session.dialog === form && form.save(decision()));
  function submit(event: Event): void {
    event.preventDefault();
    save(() => read(form, pointsField.current?.value ?? "", commentField.current?.value ?? ""));
  }

  const offers = offersFor(typed);
  return (
    <Dialog session={session} title={form.title}>
      <form onSubmit={submit}>
        <p class="soft">{form.about}</p>
        {form.points && (
          <label>
            {form.points.label}
            <input ref={pointsField} class="points" autocomplete="off" defaultValue={String(form.start.points ?? "")} />
          </label>
        )}
        <label>
          {form.commentLabel}
          <textarea
            ref={commentField}
            rows={3}
            maxLength={LONGEST_COMMENT}
            defaultValue={form.start.comment}
            onKeyDown={onKey}
            onInput={({ currentTarget: { value } }) => {
              search.current = value;
              setTyped(value);
            }}
          />
        </label>
        {offers.length > 0 && (
          <div class="offers">
            <p class="soft">
              Use a comment again <kbd>↓</kbd>
            </p>
            {offers.map((comment) => (
              <button key={comment} type="button" tabIndex={-1} onClick={() => use(comment)}>
                {printable(comment)}
              </button>
            ))}
          </div>
        )}
        <p class="fail" role="alert">
          {session.error}
        </p>
        <div class="actions">
          <button type="submit" class="chief">
            <kbd aria-hidden>Enter</kbd> Save
          </button>
          <button type="button" onClick={() => closeDialog(session)}>
            <kbd aria-hidden>Esc</kbd> Cancel
          </button>
          {!isSameDecision(form.start, UNDECIDED) && (
            <button type="button" class="quiet" onClick={() => save(() => UNDECIDED)}>
              Remove
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

function read(form: Form, pointsText: string, commentText: string): Decision {
  const comment = commentText.trim();
  if (!form.points) return { points: null, comment };
  const { least, most } = form.points;
  const number = pointsText.trim().replace(",", ".").replace("−", "-");
  const points = /^[-+]?(\d+|\d*\.\d+)$/.test(number) ? Number(number) : Number.NaN;
  if (!(points >= least && points <= most)) throw new Error(`Give a number from ${least} to ${most}.`);
  if (form.needsComment && !comment) throw new Error("Give a reason. The student sees it.");
  return { points: roundPoints(points), comment };
}
