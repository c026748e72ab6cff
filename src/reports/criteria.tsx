import type { DecidedCriterion } from "../results/result.ts";
import { outline, type ShownCheck, type ShownCriterion } from "./outline.ts";
import { CheckView } from "./views/check.tsx";

const SIGNS = { pass: "✓", fail: "✗", review: "?" };

interface Props {
  criteria: DecidedCriterion[];
  /** Stands above criteria that name no question. */
  title: string;
  /** Set if a person gave the whole grade, so that no doubt is open any more. */
  isOverruled: boolean;
}

/** A section for each question, with its criteria, their points and the evidence where any were lost. */
export function Criteria({ criteria, title, isOverruled }: Props) {
  return (
    <>
      {outline(criteria).map(({ heading = title, entries }) => (
        <section key={entries[0].criterion.id}>
          <h2>{heading}</h2>
          {entries.map((entry) => (
            <Criterion key={entry.criterion.id} entry={entry} isOverruled={isOverruled} />
          ))}
        </section>
      ))}
    </>
  );
}

function Criterion({ entry, isOverruled }: { entry: ShownCriterion; isOverruled: boolean }) {
  const { criterion, shown, causesUnder, untried } = entry;
  const { id, title, verdict, points, max, checks, decision, hidden } = criterion;
  const isDecided = isOverruled || decision !== undefined;
  const isMoot = isOverruled && verdict === "review";
  return (
    <div class="criterion">
      <div class="spread">
        <h3>
          <span class={`sign ${isMoot ? "soft" : verdict}`} role="img" aria-label={isMoot ? "not counted" : verdict}>
            {isMoot ? "–" : SIGNS[verdict]}
          </span>
          {title} <code class="soft">{id}</code>
        </h3>
        <span class={verdict === "pass" || isMoot ? "soft" : verdict}>
          {isMoot ? "–" : verdict === "review" ? "?" : points} / {max}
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
      {shown.map((check) => (
        <CheckView key={check.label} check={isDecided ? withoutQuestion(check) : check} isDecided={isDecided} />
      ))}
      {causesUnder.length > 0 && (
        <p class="soft">
          {shown.length > 0 ? "Also for" : "For"} the reason under <code>{causesUnder.join(", ")}</code>.
        </p>
      )}
      {untried.length > 0 && <p class="soft">Not tried, because of another fault: {untried.join("; ")}</p>}
      {hidden && verdict !== "pass" && checks.length === 0 && <p class="soft">Its cases are hidden.</p>}
    </div>
  );
}

/** The marker's question about some output was for the person who has now answered it, and would puzzle a student. */
function withoutQuestion(check: ShownCheck): ShownCheck {
  const { verdict, evidence } = check;
  const isQuestion = verdict === "review" && evidence?.expected !== undefined && evidence.problem?.endsWith("?");
  return isQuestion ? { ...check, evidence: { ...evidence, problem: undefined } } : check;
}
