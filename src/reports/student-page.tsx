import { type DecidedCriterion, isMarked, type Marked, type Result, statusOf } from "../results/result.ts";
import { count } from "../text.ts";
import { renderPage } from "./page.tsx";
import { STUDENT_STYLE } from "./style.ts";
import { Check } from "./views/check.tsx";

const SIGNS = { pass: "✓", fail: "✗", review: "?" };

/** One student's feedback. It is sent to them, so it names and links nothing of the class. */
export function studentPage(result: Result): string {
  const body = (
    <>
      <header class="spread">
        <div>
          <h1>{result.student}</h1>
          <p class="soft">{result.title}</p>
        </div>
        <p class="figure">{isMarked(result) ? `${result.points} / ${result.max}` : "No grade"}</p>
      </header>
      {isMarked(result) ? (
        <Feedback result={result} />
      ) : (
        <section class="attention">
          <h2>This submission could not be marked</h2>
          <p>{result.problem}</p>
        </section>
      )}
    </>
  );
  return renderPage({ title: `${result.student}: ${result.title}`, style: STUDENT_STYLE, body });
}

function Feedback({ result }: { result: Marked }) {
  const remarks = [
    ...Object.entries(result.answeredBy).map(([question, file]) => `${file} was marked as the answer to ${question}.`),
    ...result.notes,
  ];
  return (
    <>
      {statusOf(result) === "review" && (
        <p class="card attention">
          This mark is not final: a person has yet to decide on {count(result.undecided, "more point")}.
        </p>
      )}
      <section>
        <h2>Criteria</h2>
        {result.criteria.map((criterion) => (
          <Criterion key={criterion.id} criterion={criterion} />
        ))}
      </section>
      {remarks.length > 0 && (
        <section>
          <h2>Notes, which cost nothing</h2>
          <ul>
            {remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function Criterion({ criterion }: { criterion: DecidedCriterion }) {
  const { title, verdict, points, max, checks, decision } = criterion;
  const faults = verdict === "pass" ? [] : checks.filter((check) => check.verdict !== "pass");
  return (
    <div class="criterion">
      <div class="spread">
        <h3>
          <span class={`sign ${verdict}`} role="img" aria-label={verdict}>
            {SIGNS[verdict]}
          </span>
          {title}
        </h3>
        <span class={verdict === "pass" ? "soft" : verdict}>
          {verdict === "review" ? "?" : points} / {max}
        </span>
      </div>
      {decision && (
        <p class="decision lines">
          <span class="soft">
            {decision.by === "person" ? "Decided by a person." : "Given the benefit of the doubt."}
          </span>{" "}
          {decision.comment}
        </p>
      )}
      {faults.map((check) => (
        <Check key={check.label} check={check} />
      ))}
    </div>
  );
}
