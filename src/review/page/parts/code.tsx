import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { commentedLine, lineSubject } from "../../../cohort/decisions/decision.ts";
import type { CriterionResult } from "../../../marking/report.ts";
import { Listing } from "../../../reports/views/listing.tsx";
import { excerpt, printable } from "../../../text.ts";
import type { Student, Work } from "../../protocol.ts";
import { inQuestion, type Place } from "../in-question.ts";
import { useKeys } from "../keys.ts";
import { commentsOn, decisionOn } from "../queue.ts";
import { editOf, type ReviewSession } from "../session.ts";
import { Actions } from "./actions.tsx";

const LINES_A_PAGE = 20;

interface Props {
  session: ReviewSession;
  student: Student;
  work: Work;
  criterion?: CriterionResult;
}

/** A student's code at the lines in question, with a cursor to comment on any line. Give it a new `key` to start afresh. */
export function Code({ session, student, work, criterion }: Props) {
  const { sources } = work;
  const { file: firstFile, places } = useMemo(() => inQuestion(work, criterion), [work, criterion]);
  const startOf = (file: string): Place => places.find((place) => place.file === file) ?? { file, line: 1 };
  const sourceOf = (file?: string) => sources.find(({ path }) => path === file) ?? sources[0];
  // A ref, since the next key may come before the next drawing.
  const cursor = useRef(startOf(sourceOf(firstFile).path));
  const [, redraw] = useState(cursor.current);
  const moveTo = (place: Place) => {
    cursor.current = place;
    redraw(place);
  };
  const linesOf = (file: string) => sourceOf(file).text.trimEnd().split("\n");
  const moveBy = (lines: number) => () => {
    const { file, line } = cursor.current;
    moveTo({ file, line: Math.min(Math.max(line + lines, 1), linesOf(file).length) });
  };
  function nextFile(): void {
    const at = sources.indexOf(sourceOf(cursor.current.file));
    moveTo(startOf(sources[(at + 1) % sources.length].path));
  }

  function comment(place: Place): void {
    moveTo(place);
    const subject = lineSubject(place.file, place.line);
    const where = `${excerpt(place.file, 80)}, line ${place.line}`;
    session.set({
      dialog: {
        title: where,
        about: excerpt(linesOf(place.file)[place.line - 1]?.trim() ?? "", 160),
        commentLabel: "Comment for the student",
        start: decisionOn(student, subject),
        earlier: commentsOn(session.overview.students, (subject) => commentedLine(subject) !== undefined),
        save: (decision) =>
          session.decide(
            [editOf(student, subject, decision)],
            `${excerpt(student.name, 60)}: ${decision.comment ? "a" : "no"} comment on ${where}.`,
          ),
      },
    });
  }
  useKeys(session.keys, [
    { keys: ["ArrowDown"], run: moveBy(1) },
    { keys: ["ArrowUp"], run: moveBy(-1) },
    { keys: ["PageDown"], run: moveBy(LINES_A_PAGE) },
    { keys: ["PageUp"], run: moveBy(-LINES_A_PAGE) },
    { keys: ["t"], run: nextFile },
  ]);

  const { file, line } = cursor.current;
  const listing = useMemo(() => {
    const marked = places.filter((place) => place.file === file).map(({ line }) => ({ from: line, to: line }));
    function below(line: number) {
      const text = decisionOn(student, lineSubject(file, line)).comment;
      return text && <p class="remark">{printable(text)}</p>;
    }
    return (
      <Listing text={sourceOf(file).text} marked={marked} below={below} onLine={(line) => comment({ file, line })} />
    );
  }, [file, student, places]);
  const pane = useCursorIn(file, line);

  return (
    <section class="code" aria-label="Code">
      <div class="files">
        {sources.map(({ path }) => (
          <button key={path} type="button" aria-pressed={path === file} onClick={() => moveTo(startOf(path))}>
            {printable(path)}
          </button>
        ))}
        <Actions
          session={session}
          actions={[
            { keys: ["c"], label: `Comment on line ${line}`, tone: "quiet", run: () => comment(cursor.current) },
          ]}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: What scrolls must be in reach of the keyboard. */}
      <div class="pane" ref={pane} tabIndex={0}>
        {listing}
      </div>
    </section>
  );
}

/** Marks a line and scrolls its pane to it, without drawing a long file again for each step. */
function useCursorIn(file: string, line: number) {
  const pane = useRef<HTMLDivElement>(null);
  const shownFile = useRef("");
  useLayoutEffect(() => {
    const box = pane.current;
    const row = box?.querySelector<HTMLElement>(`.line[data-line="${line}"]`);
    if (!box || !row) return;
    const [top, height] = [row.offsetTop, box.clientHeight];
    const margin = height / 6;
    const nearest = Math.min(Math.max(box.scrollTop, top + margin - height), top - margin);
    box.scrollTop = shownFile.current === file ? nearest : top - height / 4;
    shownFile.current = file;
    row.toggleAttribute("data-cursor", true);
    return () => row.removeAttribute("data-cursor");
  }, [file, line]);
  return pane;
}
