import { ADJUSTMENT, WHOLE_GRADE } from "../../../cohort/decisions/decision.ts";
import { count } from "../../../text.ts";
import { ActionBar } from "../parts/actions.tsx";
import { isDecided } from "../queue.ts";
import type { ReviewSession } from "../session.ts";
import { FILTERS } from "./students.tsx";

export function Finish({ session }: { session: ReviewSession }) {
  const { overview, queue, status } = session;
  const { students } = overview;
  const graded = students.filter(({ grade }) => grade !== null).length;
  const doubts = queue.filter(({ isOpen }) => isOpen).length;
  const unmarked = students.filter(FILTERS["Not marked"]).length;
  const late = students.filter((one) => one.late && !isDecided(one, ADJUSTMENT) && !isDecided(one, WHOLE_GRADE)).length;

  const list = (filter: string) => () => {
    session.search = { text: "", filter, at: 0 };
    return session.go({ screen: "students" });
  };
  const left = [
    { amount: doubts, text: `${count(doubts, "doubt")} to settle`, show: () => session.go({ screen: "doubts" }) },
    { amount: unmarked, text: `${count(unmarked, "submission")} that could not be marked`, show: list("Not marked") },
    { amount: late, text: `${count(late, "late submission")} with no penalty`, show: list("Late") },
  ].filter(({ amount }) => amount > 0);

  const outcome = status?.outcome;
  const remarks = outcome ? [...outcome.warnings, ...outcome.notices] : [];
  return (
    <>
      <section class="card narrow finish">
        <h1>
          {graded} of {count(students.length, "student")} {graded === 1 ? "has" : "have"} a grade
        </h1>
        {left.length > 0 && <h2 class="heading">Left to look at</h2>}
        {left.map(({ text, show }) => (
          <button key={text} type="button" class="left" onClick={() => session.keys.run(show)}>
            {text}
          </button>
        ))}
        <h2 class="heading">The files</h2>
        {outcome ? (
          <div aria-busy={!status.isPublished}>
            <div class="actions">
              {outcome.files.map((name) => (
                <a key={name} class="button" href={`files/${name}`} download={name}>
                  {name}
                </a>
              ))}
            </div>
            {outcome.lines.map((line) => (
              <Listed key={line} text={line} />
            ))}
            {outcome.files.length === 1 && (
              <p class="note">For a file to upload, run mark again with --gradebook. Your decisions stay.</p>
            )}
            {remarks.length > 0 && <h2 class="heading">Before you upload</h2>}
            {remarks.map((remark) => (
              <Listed key={remark} text={remark} />
            ))}
          </div>
        ) : (
          <p>They are being written.</p>
        )}
        <p class="soft note">Everything is saved. When you have finished, press Ctrl-C in the terminal.</p>
      </section>
      <ActionBar session={session} />
    </>
  );
}

/** A message for the terminal: a sentence, and perhaps a list under it. */
function Listed({ text }: { text: string }) {
  const [sentence, ...items] = text.split("\n");
  return (
    <div class="note">
      <p>{sentence}</p>
      {items.length > 0 && (
        <ul class="soft">
          {items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
