import { count } from "../text.ts";
import type { Band, CommonFault, CriterionTally } from "./statistics.ts";
import { linkToStudents } from "./table-script.ts";

const TALLEST_BAR_REM = 8;
const FAULTS_SHOWN = 5;
const VERDICTS = ["pass", "review", "fail"] as const;

export function Histogram({ bands }: { bands: Band[] }) {
  const most = Math.max(1, ...bands.map(({ graded, review }) => graded + review));
  const height = (students: number) => `height:${((students / most) * TALLEST_BAR_REM).toFixed(2)}rem`;
  return (
    <section>
      <h2 class="spread">
        Marks <Key entries={{ graded: "final", review: "so far" }} />
      </h2>
      <ol class="histogram">
        {bands.map(({ from, graded, review }, band) => (
          <li key={from} aria-label={`${count(graded + review, "student")} from ${from} points`}>
            <b>{graded + review || ""}</b>
            <span class="is-review" style={height(review)} />
            <span class="is-graded" style={height(graded)} />
            <small>{band < bands.length - 1 ? `${from}+` : from}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function PassRates({ tallies, marked }: { tallies: CriterionTally[]; marked: number }) {
  return (
    <section>
      <h2 class="spread">
        Pass rates <Key entries={{ pass: "pass", review: "review", fail: "fail" }} />
      </h2>
      <table class="rates">
        {tallies.map(({ id, title, students }) => {
          const spoken = VERDICTS.map((verdict) => `${students[verdict].length} ${verdict}`).join(", ");
          return (
            <tr key={id}>
              <th scope="row" title={title}>
                <code>{id}</code>
              </th>
              <td>
                <div class="bar" role="img" aria-label={spoken} title={spoken}>
                  {VERDICTS.map((verdict) => (
                    <span key={verdict} class={`is-${verdict}`} style={`flex:${students[verdict].length}`} />
                  ))}
                </div>
              </td>
              <td class="number">{percent(students.pass.length, marked)}</td>
            </tr>
          );
        })}
      </table>
    </section>
  );
}

/** Rounds, but never up to 100% while somebody is missing from it. */
function percent(part: number, whole: number): string {
  return `${Math.min(Math.round((100 * part) / whole), part < whole ? 99 : 100)}%`;
}

export function CommonestFaults({ faults }: { faults: CommonFault[] }) {
  return (
    <section>
      <h2>Commonest faults</h2>
      {faults.length === 0 && <p class="soft">No check failed.</p>}
      <ol class="ranking faults">
        {faults.slice(0, FAULTS_SHOWN).map(({ id, title, students, usual }) => (
          <li key={id}>
            <p class="spread">
              <span>
                {title} <code class="soft">{id}</code>
              </span>
              <a href={linkToStudents({ fault: id })}>{count(students, "student")}</a>
            </p>
            {usual && usual.label !== title && (
              <p class="key">
                {usual.students} failed “{usual.label}”
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Key({ entries }: { entries: Record<string, string> }) {
  return (
    <span class="key" aria-hidden="true">
      {Object.entries(entries).map(([kind, label]) => (
        <span key={kind}>
          <i class={`is-${kind}`} />
          {label}
        </span>
      ))}
    </span>
  );
}
