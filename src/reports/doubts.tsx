import { codePath, pagePath, statusOf } from "../results/result.ts";
import { count } from "../text.ts";
import { withoutRepeats } from "./outline.ts";
import type { CriterionTally } from "./statistics.ts";
import { CheckView } from "./views/check.tsx";

/** More doubts than this would push the students far down the page, so they start folded. */
const MOST_UNFOLDED = 12;

interface Props {
  tallies: CriterionTally[];
  names: Map<string, string>;
  /** The row of decisions.csv that settles a review. */
  rowOf(id: string, criterion: string): number | undefined;
}

/** The doubts about one criterion stand together, so that like cases get like points. */
export function DoubtList({ tallies, names, rowOf }: Props) {
  const groups = tallies
    .map(({ id, title, students }) => {
      return { id, title, open: students.review.filter(({ result }) => statusOf(result) === "review") };
    })
    .filter(({ open }) => open.length > 0);
  const total = groups.reduce((sum, { open }) => sum + open.length, 0);
  if (total === 0) return null;
  return (
    <section id="doubts" class="attention">
      <h2>Doubtful verdicts</h2>
      <p class="soft">
        To settle them with a key each, run <code>answerkey review</code> on this folder. Or put their points in{" "}
        <code>decisions.csv</code>, and run <code>mark</code> again.
      </p>
      {groups.map(({ id, title, open }) => (
        <details key={id} open={total <= MOST_UNFOLDED}>
          <summary>
            <b>{title}</b> <code class="soft">{id}</code>{" "}
            <span class="soft">
              · out of {open[0].criterion.max} · {count(open.length, "student")}
            </span>
          </summary>
          <div class="cards">
            {open.map(({ result, criterion }) => (
              <article key={result.id} class="card">
                <h3 class="spread">
                  <a href={pagePath(result)}>{names.get(result.id)}</a>
                  <span class="key">
                    <a href={codePath(result)}>code</a> · row {rowOf(result.id, id)}
                  </span>
                </h3>
                {withoutRepeats(criterion.checks.filter(({ verdict }) => verdict !== "pass")).map((check) => (
                  <CheckView key={check.label} check={check} />
                ))}
              </article>
            ))}
          </div>
        </details>
      ))}
    </section>
  );
}
