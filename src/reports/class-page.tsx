import { codePath, gradeOf, isMarked, pagePath, type Result, statusOf } from "../results/result.ts";
import { count } from "../text.ts";
import { CommonestFaults, Histogram, PassRates } from "./charts.tsx";
import { renderPage } from "./page.tsx";
import { faults, histogram, median, type Tally, tally } from "./statistics.ts";
import { SORT_SCRIPT, StudentTable } from "./student-table.tsx";
import { CLASS_STYLE } from "./style.ts";
import { Check } from "./views/check.tsx";

export interface ClassView {
  /** Never empty. */
  results: Result[];
  warnings: string[];
  /** The row of decisions.csv that settles a review. */
  rowOf(id: string, criterion: string): number | undefined;
}

/** The teaching assistant's view of the whole class. */
export function classPage({ results, warnings, rowOf }: ClassView): string {
  const { title, assignment } = results[0];
  const marked = results.filter(isMarked);
  const tallies = tally(marked);
  const doubtful = tallies.filter(({ students }) => students.review.length > 0);
  const body = (
    <>
      <header>
        <h1>{title}</h1>
        <p class="soft">
          {assignment} · {count(results.length, "submission")}
        </p>
      </header>
      <Tiles results={results} />
      {warnings.length > 0 && (
        <section class="attention">
          <h2>Warnings</h2>
          <ul>
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </section>
      )}
      {marked.length > 0 && (
        <div class="columns">
          <div class="stack">
            <Histogram bands={histogram(marked)} />
            <CommonestFaults faults={faults(tallies)} />
          </div>
          <PassRates tallies={tallies} marked={marked.length} />
        </div>
      )}
      {doubtful.length > 0 && (
        <section id="doubts" class="attention">
          <h2>Doubtful verdicts</h2>
          <p class="soft">
            Put the points for each in its row of <code>decisions.csv</code>, and run <code>mark</code> again.
          </p>
          {doubtful.map((one) => (
            <Doubts key={one.id} tally={one} rowOf={rowOf} />
          ))}
        </section>
      )}
      <StudentTable results={results} />
    </>
  );
  return renderPage({ title: `Marks: ${title}`, style: CLASS_STYLE, script: SORT_SCRIPT, body });
}

function Tiles({ results }: { results: Result[] }) {
  const having = (status: string) => results.filter((result) => statusOf(result) === status).length;
  const middle = median(results.flatMap((result) => gradeOf(result) ?? []));
  const tiles = {
    graded: having("graded"),
    "waiting for a decision": having("review"),
    "could not be marked": having("not marked"),
    "median grade": middle === undefined ? "–" : `${middle} / ${results[0].max}`,
  };
  return (
    <div class="tiles">
      {Object.entries(tiles).map(([label, figure]) => (
        <p key={label} class="card">
          <span class="figure">{figure}</span> <span class="soft">{label}</span>
        </p>
      ))}
    </div>
  );
}

/** The doubts about one criterion stand together, so that like cases get like points. */
function Doubts({ tally: { id, title, students }, rowOf }: { tally: Tally; rowOf: ClassView["rowOf"] }) {
  return (
    <details open>
      <summary>
        <b>{title}</b> <code class="soft">{id}</code>{" "}
        <span class="soft">
          · out of {students.review[0].criterion.max} · {count(students.review.length, "student")}
        </span>
      </summary>
      <div class="cards">
        {students.review.map(({ result, criterion }) => (
          <article key={result.id} class="card">
            <h3 class="spread">
              <a href={pagePath(result)}>{result.student}</a>
              <span class="key">
                <a href={codePath(result)}>code</a> · row {rowOf(result.id, id)}
              </span>
            </h3>
            {criterion.checks.map((check) => check.verdict !== "pass" && <Check key={check.label} check={check} />)}
          </article>
        ))}
      </div>
    </details>
  );
}
