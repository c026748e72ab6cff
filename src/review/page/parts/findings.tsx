import type { CheckResult, CriterionResult } from "../../../marking/report.ts";
import { withoutRepeats } from "../../../reports/outline.ts";
import { CheckView } from "../../../reports/views/check.tsx";
import { printable } from "../../../text.ts";
import type { Standing } from "../../protocol.ts";

/** What the marker saw of one criterion, what would pass, and what a person has said. */
export function Findings({ criterion: { checks, max }, decision }: { criterion: CriterionResult; decision: Standing }) {
  const { points, comment, outdated } = decision;
  const telling = checks.filter(({ verdict }) => verdict === "fail" || verdict === "review");
  return (
    <div class="findings">
      {outdated && <p class="remark">Decide this again: {outdated}</p>}
      {(points !== null || comment) && (
        <p class="remark">
          {points !== null && <b>{`You gave ${points} of ${max}. `}</b>}
          {printable(comment)}
        </p>
      )}
      {checks.length > 1 && telling.length > 0 && <p class="soft tally">{tallyOf(checks)}</p>}
      {withoutRepeats(telling.map(withoutHintAndLine)).map((check, at) => (
        <CheckView key={check.label} check={check} isDecided={points !== null} isOpen={at === 0} />
      ))}
      <p class="heading">What would pass</p>
      <ul class="wanted">
        {checks.map(({ label, verdict, evidence }) => (
          <li key={label}>
            <Sign verdict={verdict} />
            <span>
              {printable(label)}
              {verdict !== "pass" && evidence?.hint && <span class="soft hint">{printable(evidence.hint)}</span>}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The hint stands under "What would pass", and the line in the code beside it. */
function withoutHintAndLine(check: CheckResult): CheckResult {
  return { ...check, evidence: check.evidence && { ...check.evidence, hint: undefined, source: undefined } };
}

const SIGNS = { pass: ["✓", "passed"], fail: ["✗", "failed"], review: ["?", "in doubt"], skipped: ["–", "not tried"] };

/** The points are for the whole criterion, so whoever gives them must see at once how much of it passed. */
function tallyOf(checks: CheckResult[]): string {
  const parts = Object.entries(SIGNS).flatMap(([kind, [, meaning]]) => {
    const { length } = checks.filter(({ verdict }) => verdict === kind);
    return length > 0 ? `${length} ${meaning}` : [];
  });
  return `${checks.length} checks: ${parts.join(", ")}`;
}

export function Sign({ verdict }: { verdict: CheckResult["verdict"] }) {
  const [sign, meaning] = SIGNS[verdict];
  return (
    <span class={`sign ${verdict}`} role="img" aria-label={meaning}>
      {sign}
    </span>
  );
}
