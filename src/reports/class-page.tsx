import { codePath, gradeOf, isMarked, type Result, statusOf } from "../results/result.ts";
import { count } from "../text.ts";
import { CommonestFaults, Histogram, PassRates } from "./charts.tsx";
import { DoubtList } from "./doubts.tsx";
import { distinctNames } from "./names.ts";
import { renderPage } from "./page.tsx";
import type { ScoredPair } from "./similarity-csv.ts";
import { commonestFaults, histogram, median, tally } from "./statistics.ts";
import { StudentTable } from "./student-table.tsx";
import { CLASS_STYLE } from "./style.ts";
import { linkToStudents, TABLE_SCRIPT } from "./table-script.ts";

const PAIRS_SHOWN = 5;
const LONGEST_OPEN_LIST = 5;

export interface ClassView {
  /** Never empty. */
  results: Result[];
  /** A warning of several lines is a heading and its list. */
  warnings: string[];
  /** The row of decisions.csv that settles a review. */
  rowOf(id: string, criterion: string): number | undefined;
  /** Most alike first. */
  pairs?: ScoredPair[];
}

/** The teaching assistant's view of the whole class. */
export function classPage({ results, warnings, rowOf, pairs = [] }: ClassView): string {
  const { title, assignment } = results[0];
  const marked = results.filter(isMarked);
  const tallies = tally(marked);
  const names = distinctNames(results);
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
        <section id="warnings" class="attention">
          <h2>Warnings</h2>
          <ul>
            {warnings.map((warning) => (
              <Warning key={warning} warning={warning} />
            ))}
          </ul>
        </section>
      )}
      {marked.length > 0 && (
        <div class="columns">
          <div class="stack">
            <Histogram bands={histogram(results, marked[0].max)} />
            <CommonestFaults faults={commonestFaults(marked)} />
          </div>
          <PassRates tallies={tallies} marked={marked.length} />
        </div>
      )}
      <DoubtList tallies={tallies} names={names} rowOf={rowOf} />
      {pairs.length > 0 && <MostAlike pairs={pairs} results={results} names={names} />}
      <StudentTable results={results} names={names} />
    </>
  );
  return renderPage({ title: `Marks: ${title}`, style: CLASS_STYLE, script: TABLE_SCRIPT, body });
}

function Tiles({ results }: { results: Result[] }) {
  const labels = { graded: "graded", review: "waiting for a decision", "not marked": "could not be marked" };
  const middle = median(results.flatMap((result) => gradeOf(result) ?? []));
  return (
    <div class="tiles">
      {Object.entries(labels).map(([status, label]) => (
        <a key={status} class="card" href={linkToStudents({ status })}>
          <span class="figure">{results.filter((result) => statusOf(result) === status).length}</span>{" "}
          <span class="soft">{label}</span>
        </a>
      ))}
      <p class="card">
        <span class="figure">{middle === undefined ? "–" : `${middle} / ${results[0].max ?? "?"}`}</span>{" "}
        <span class="soft">median grade</span>
      </p>
    </div>
  );
}

function Warning({ warning }: { warning: string }) {
  const [heading, ...items] = warning.split("\n");
  if (items.length === 0) return <li>{heading}</li>;
  return (
    <li class="folding">
      <details open={items.length <= LONGEST_OPEN_LIST}>
        <summary>
          {heading.replace(/:$/, "")} <span class="soft">({items.length})</span>
        </summary>
        <ul>
          {items.map((item) => (
            <li key={item}>{item.trim()}</li>
          ))}
        </ul>
      </details>
    </li>
  );
}

function MostAlike({ pairs, results, names }: { pairs: ScoredPair[]; results: Result[]; names: Map<string, string> }) {
  const link = (id: string) => {
    const result = results.find((each) => each.id === id);
    return result && <a href={codePath(result)}>{names.get(id)}</a>;
  };
  return (
    <section id="alike">
      <h2>Most alike</h2>
      <p class="soft">
        Short programs are often alike by chance, and this changes no mark. <code>similarity.csv</code> lists{" "}
        {count(pairs.length, "pair")}, and <code>answerkey review</code> shows what each shares.
      </p>
      <ol class="ranking">
        {pairs.slice(0, PAIRS_SHOWN).map(({ one, other, similarity }) => (
          <li key={`${one} ${other}`}>
            <b>{Math.round(100 * similarity)}%</b> {link(one)} and {link(other)}
          </li>
        ))}
      </ol>
    </section>
  );
}
