import type { CheckResult, CriterionResult } from "../../../marking/report.ts";
import { Check } from "../../../reports/views/check.tsx";
import { printable } from "../../../text.ts";
import type { Standing } from "../../protocol.ts";

/** What the marker saw of one criterion, what would pass, and what a person has said. */
export function Findings({ criterion: { checks, max }, decision }: { criterion: CriterionResult; decision: Standing }) {
  const { points, comment, outdated } = decision;
  const unpassed = checks.filter(({ verdict }) => verdict !== "pass");
  return (
    <div class="findings">
      {outdated && <p class="remark">Decide this again: {outdated}</p>}
      {(points !== null || comment) && (
        <p class="remark">
          {points !== null && <b>{`You gave ${points} of ${max}. `}</b>}
          {printable(comment)}
        </p>
      )}
      {unpassed.map((check) => (
        <Check key={check.label} check={withoutRepeats(check)} isDecided={points !== null} isOpen />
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
function withoutRepeats(check: CheckResult): CheckResult {
  return { ...check, evidence: check.evidence && { ...check.evidence, hint: undefined, source: undefined } };
}

const SIGNS = { pass: ["✓", "passed"], fail: ["✗", "failed"], review: ["?", "in doubt"], skipped: ["–", "not tried"] };

export function Sign({ verdict }: { verdict: CheckResult["verdict"] }) {
  const [sign, meaning] = SIGNS[verdict];
  return (
    <span class={`sign ${verdict}`} role="img" aria-label={meaning}>
      {sign}
    </span>
  );
}
