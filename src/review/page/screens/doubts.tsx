import { useLayoutEffect } from "preact/hooks";
import { count, excerpt } from "../../../text.ts";
import { type Action, ActionBar, Actions } from "../parts/actions.tsx";
import { Code } from "../parts/code.tsx";
import { Findings } from "../parts/findings.tsx";
import { Link } from "../parts/link.tsx";
import { Name } from "../parts/name.tsx";
import { verdictActions } from "../parts/verdict-actions.ts";
import { decisionOn, nextOpen, type QueuedDoubt } from "../queue.ts";
import type { Route } from "../route.ts";
import type { ReviewSession, View } from "../session.ts";

const MOST_NAMES = 5;

const routeTo = (doubt?: QueuedDoubt): Route => ({
  screen: "doubts",
  id: doubt?.student.id,
  criterion: doubt?.criterion,
});

export function Doubts({ session, view: { route, work } }: { session: ReviewSession; view: View }) {
  const { queue } = session;
  const place = session.placeInQueue(route);
  const criterion = work?.result.criteria.find(({ id }) => id === route.criterion);
  if (!work || !criterion || place < 0) return <AllSettled session={session} />;

  const { student, likeness } = queue[place];
  const others = queue.filter((doubt) => doubt.likeness === likeness && doubt.isOpen && doubt.student !== student);
  const show = (doubt?: QueuedDoubt) => session.go(routeTo(doubt), "replace");
  const after = () => show(nextOpen(session.queue, session.placeInQueue(route)));
  const moves: Action[] = [
    { keys: ["k", "ArrowLeft"], label: "Previous", isOff: place === 0, run: () => show(queue[place - 1]) },
    { keys: ["j", "ArrowRight"], label: "Next", isOff: place === queue.length - 1, run: () => show(queue[place + 1]) },
  ];
  const whole = { keys: ["s"], label: "Whole work", run: () => session.go({ ...route, screen: "student" }) };

  return (
    <>
      <Criteria session={session} current={criterion.id} />
      <div class="beside">
        <section class="card" aria-labelledby="subject">
          <p class="soft">
            Doubt {place + 1} of {queue.length}
            {criterion.question && ` · ${criterion.question}`} · {criterion.id}
          </p>
          <h1 id="subject">{criterion.title}</h1>
          <div class="who">
            <p>
              <Name student={student} />
            </p>
            <Actions session={session} actions={[{ ...whole, tone: "quiet" }]} />
          </div>
          {others.length > 0 && (
            <div class="equal">
              <p>
                <b>The marker saw the same for {count(others.length, "other student")}:</b> {namesOf(others)}. Decide
                for them too:
              </p>
              <Actions
                session={session}
                actions={verdictActions({
                  session,
                  students: [student, ...others.map(({ student }) => student)],
                  criterion,
                  after,
                })}
              />
            </div>
          )}
          <Findings criterion={criterion} decision={decisionOn(student, criterion.id)} />
          {session.overview.passReviews && queue[place].isOpen && (
            <p class="soft note">It has full points unless you decide, since mark ran with --review pass.</p>
          )}
        </section>
        {work.sources.length > 0 && (
          <Code
            key={`${student.id} ${student.version} ${criterion.id}`}
            session={session}
            student={student}
            work={work}
            criterion={criterion}
          />
        )}
      </div>
      <ActionBar session={session}>
        <Actions session={session} actions={verdictActions({ session, students: [student], criterion, after })} />
        <Actions session={session} actions={moves.map((move) => ({ ...move, tone: "quiet" }))} />
      </ActionBar>
    </>
  );
}

function namesOf(doubts: QueuedDoubt[]): string {
  const names = doubts.slice(0, MOST_NAMES).map(({ student }) => excerpt(student.name));
  return doubts.length > MOST_NAMES ? `${names.join(", ")} and ${doubts.length - MOST_NAMES} more` : names.join(", ");
}

/** Each criterion that has doubts, with how many are open. */
function Criteria({ session, current }: { session: ReviewSession; current?: string }) {
  useLayoutEffect(() => {
    document.querySelector(".chips [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current]);
  return (
    <nav class="chips" aria-label="Criteria with doubts">
      {session.overview.criteria.map(({ id }) => {
        const doubts = session.queue.filter(({ criterion }) => criterion === id);
        const open = doubts.filter(({ isOpen }) => isOpen);
        return (
          doubts.length > 0 && (
            <Link key={id} session={session} to={routeTo(open[0] ?? doubts[0])} isCurrent={id === current} replaces>
              {id} <span class="count">{open.length > 0 ? open.length : "✓"}</span>
            </Link>
          )
        );
      })}
    </nav>
  );
}

function AllSettled({ session }: { session: ReviewSession }) {
  const { queue } = session;
  const finish: Action = { keys: ["Enter"], label: "Finish", run: () => session.go({ screen: "finish" }) };
  const back: Action = {
    keys: ["k", "ArrowLeft"],
    label: "Look back",
    tone: "quiet",
    run: () => session.go(routeTo(queue.at(-1)), "replace"),
  };
  return (
    <>
      {queue.length > 0 && <Criteria session={session} />}
      <section class="card narrow settled">
        <h1>{queue.length > 0 ? "Every doubt is settled" : "The marker had no doubts"}</h1>
        <p class="soft">You can still overrule any verdict under Students.</p>
        <Actions session={session} actions={queue.length > 0 ? [finish, back] : [finish]} />
      </section>
      <ActionBar session={session} />
    </>
  );
}
