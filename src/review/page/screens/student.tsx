import { useLayoutEffect } from "preact/hooks";
import { ADJUSTMENT, type Decision, WHOLE_GRADE } from "../../../cohort/decisions/decision.ts";
import type { CriterionResult } from "../../../marking/report.ts";
import { WHOLE_SUBMISSION } from "../../../reports/outline.ts";
import { isMarked } from "../../../results/result.ts";
import { excerpt, printable } from "../../../text.ts";
import type { Student } from "../../protocol.ts";
import { type Action, ActionBar, Actions } from "../parts/actions.tsx";
import { Code } from "../parts/code.tsx";
import { Findings, Sign } from "../parts/findings.tsx";
import { Link } from "../parts/link.tsx";
import { Name } from "../parts/name.tsx";
import { verdictActions } from "../parts/verdict-actions.ts";
import { commentsOn, decisionOn, isDecided } from "../queue.ts";
import { editOf, type ReviewSession, type View } from "../session.ts";
import { Grade } from "./students.tsx";

const signed = (points: number | null) => `${points !== null && points > 0 ? "+" : ""}${points}`;

export function OneStudent({ session, view: { route, work } }: { session: ReviewSession; view: View }) {
  const student = session.student(route.id);
  useLayoutEffect(() => {
    if (route.criterion) document.querySelector(".criteria li[data-cursor]")?.scrollIntoView({ block: "nearest" });
  }, [route.criterion]);
  if (!student || !work) return null;

  const { result } = work;
  const criteria: CriterionResult[] = result.criteria;
  const criterion =
    criteria.find(({ id }) => id === route.criterion) ??
    criteria.find(({ verdict }) => verdict !== "pass") ??
    criteria.at(0);
  const move = (keys: string[], label: string, step: number): Action => {
    const next = criterion && criteria[criteria.indexOf(criterion) + step];
    return {
      keys,
      label,
      tone: "quiet",
      isOff: !next,
      run: () => session.go({ ...route, criterion: next?.id }, "replace"),
    };
  };
  const back: Action = {
    keys: ["Escape"],
    label: "Back",
    tone: "quiet",
    run: () => session.go(session.cameFrom),
  };

  return (
    <>
      <div class="beside">
        <section class={criterion ? "card" : "card narrow"} aria-labelledby="subject">
          <div class="pinned">
            <div class="who">
              <h1 id="subject">
                <Name student={student} />
              </h1>
              <p class="grade">
                <Grade student={student} />
                {student.grade !== null && <span class="soft"> / {result.max}</span>}
              </p>
            </div>
            <Regrade student={student} subject={WHOLE_GRADE} words={(points) => `You set the grade to ${points}.`} />
            <Regrade
              student={student}
              subject={ADJUSTMENT}
              words={(points) => `You adjusted it by ${signed(points)}.`}
            />
          </div>
          {student.members && <p class="soft note">The team: {printable(student.members.join(", "))}</p>}
          {!isMarked(result) && <p class="note">{printable(result.problem)}</p>}
          <Actions session={session} actions={[...gradeActions(session, student, result.max), back]} />
          {criterion && (
            <ul class="criteria">
              {criteria.map((each, at) => (
                <li key={each.id} data-cursor={each === criterion ? "" : undefined}>
                  {(at === 0 || each.question !== criteria[at - 1].question) && (
                    <h2>
                      {each.question ?? (criteria.some(({ question }) => question) ? WHOLE_SUBMISSION : "Criteria")}
                    </h2>
                  )}
                  <Link session={session} to={{ ...route, criterion: each.id }} isCurrent={each === criterion} replaces>
                    <Verdict student={student} criterion={each} />
                  </Link>
                  {each === criterion && <Findings criterion={each} decision={decisionOn(student, each.id)} />}
                </li>
              ))}
            </ul>
          )}
          {isMarked(result) &&
            result.notes.map((note) => (
              <p key={note} class="soft note">
                {printable(note)}
              </p>
            ))}
        </section>
        {work.sources.length > 0 && (
          <Code
            key={`${student.id} ${student.version} ${criterion?.id}`}
            session={session}
            student={student}
            work={work}
            criterion={criterion}
          />
        )}
      </div>
      <ActionBar session={session}>
        {criterion && (
          <>
            <Actions session={session} actions={verdictActions({ session, students: [student], criterion })} />
            <Actions
              session={session}
              actions={[move(["k", "ArrowLeft"], "Previous", -1), move(["j", "ArrowRight"], "Next", 1)]}
            />
          </>
        )}
      </ActionBar>
    </>
  );
}

function Verdict({ student, criterion }: { student: Student; criterion: CriterionResult }) {
  const { id, title, max } = criterion;
  const { points: given, outdated } = decisionOn(student, id);
  const markers = outdated ? "review" : criterion.verdict;
  const verdict = given === null ? markers : given === max ? "pass" : "fail";
  return (
    <>
      <Sign verdict={verdict} />
      <span class="title">
        {title} <span class="id">{id}</span> {given !== null && <span class="badge">yours</span>}
      </span>
      <span class="number">
        {verdict === "review" ? "?" : (given ?? criterion.points)} / {max}
      </span>
    </>
  );
}

function Regrade({ student, subject, words }: { student: Student; subject: string; words(points: number): string }) {
  const { points, comment } = decisionOn(student, subject);
  if (points === null) return null;
  return (
    <p class="remark">
      <b>{words(points)}</b> {printable(comment)}
    </p>
  );
}

function gradeActions(session: ReviewSession, student: Student, max: number | null): Action[] {
  if (max === null) return [];
  const name = excerpt(student.name, 60);
  const open = (subject: string, title: string, label: string, least: number) => () => {
    const save = (decision: Decision) =>
      session.decide([editOf(student, subject, decision)], `${name}: ${subject} ${decision.points ?? "removed"}.`);
    session.set({
      dialog: {
        title,
        about: name,
        points: { label, least, most: max },
        commentLabel: "Reason, which the student sees",
        needsComment: true,
        start: decisionOn(student, subject),
        earlier: commentsOn(session.overview.students, (each) => each === subject),
        save,
      },
    });
  };
  return [
    {
      keys: ["a"],
      label: "Adjust grade…",
      isOff: student.status === "not marked" && !isDecided(student, ADJUSTMENT),
      run: open(ADJUSTMENT, "Adjust the grade", "Points to add, such as -2 for late work", -max),
    },
    { keys: ["g"], label: "Set grade…", run: open(WHOLE_GRADE, "Set the whole grade", `Grade, from 0 to ${max}`, 0) },
  ];
}
