import { useLayoutEffect } from "preact/hooks";
import { Pair } from "../../../reports/views/pair.tsx";
import { excerpt } from "../../../text.ts";
import type { Work } from "../../protocol.ts";
import { type Action, ActionBar, Actions } from "../parts/actions.tsx";
import { Link } from "../parts/link.tsx";
import type { Route } from "../route.ts";
import type { ReviewSession, View } from "../session.ts";

const PAIRS_AROUND = 50;

const percent = (share: number) => `${Math.round(share * 100)}%`;
const routeTo = ({ one, other }: { one: string; other: string }): Route => ({ screen: "similar", id: one, other });
const sideOf = ({ result, sources }: Work) => ({ name: `${result.student} (${result.id})`, files: sources });

export function Similar({ session, view: { pair, work, otherWork } }: { session: ReviewSession; view: View }) {
  const { pairs = [] } = session.overview;
  const at = pairs.findIndex(({ one, other }) => one === pair?.one && other === pair.other);
  useLayoutEffect(() => {
    document.querySelector(".pairs [aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [at]);
  const caution = (
    <p class="soft note">
      Short programs are often alike by chance, so read the passages before you conclude anything. Provided code and
      what much of the class shares do not count. Similarity changes no mark, and no student sees it.
    </p>
  );
  if (!pair || !work || !otherWork) {
    return (
      <section class="card narrow">
        <h1>{session.overview.pairs ? "No two submissions are alike" : "Run mark again to compare the submissions"}</h1>
        {caution}
      </section>
    );
  }

  const nameOf = (id: string) => excerpt(session.student(id)?.name ?? id);
  const move = (keys: string[], label: string, step: number): Action => ({
    keys,
    label,
    tone: "quiet",
    isOff: !pairs[at + step],
    run: () => session.go(routeTo(pairs[at + step]), "replace"),
  });
  const open = (key: string, id: string): Action => ({
    keys: [key],
    label: nameOf(id),
    run: () => session.go({ screen: "student", id }),
  });
  return (
    <>
      <div class="similar">
        <nav class="card pairs" aria-label="Pairs, most alike first">
          {pairs.slice(Math.max(at - PAIRS_AROUND, 0), at + PAIRS_AROUND).map((each) => (
            <Link
              key={`${each.one} ${each.other}`}
              session={session}
              to={routeTo(each)}
              isCurrent={each === pairs[at]}
              replaces
            >
              <span>
                {nameOf(each.one)}
                <br />
                {nameOf(each.other)}
              </span>
              <b>{percent(each.similarity)}</b>
            </Link>
          ))}
        </nav>
        <section class="card" aria-labelledby="subject">
          <p class="soft">
            Pair {at + 1} of {pairs.length}
          </p>
          <h1 id="subject">{percent(pair.similarity)} of their own code is alike</h1>
          {caution}
          <h2 class="heading">The passages that they share</h2>
          <Pair one={sideOf(work)} other={sideOf(otherWork)} passages={pair.passages} />
        </section>
      </div>
      <ActionBar session={session}>
        <Actions
          session={session}
          actions={[move(["k", "ArrowLeft"], "Previous", -1), move(["j", "ArrowRight"], "Next", 1)]}
        />
        <Actions session={session} actions={[open("s", pair.one), open("o", pair.other)]} />
      </ActionBar>
    </>
  );
}
