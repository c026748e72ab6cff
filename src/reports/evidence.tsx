import type { CheckResult } from "../marking/report.ts";

/** A check that did not pass, with what was expected beside what was printed. */
export function Check({ check: { label, verdict, evidence = {} } }: { check: CheckResult }) {
  const { input, expected, printed, problem, source, hint } = evidence;
  const half = expected !== undefined && printed !== undefined ? "half" : undefined;
  return (
    <div class="check">
      <p>
        <span class={verdict}>{verdict === "fail" ? "Failed:" : "Unsure:"}</span> <b>{label}</b>
      </p>
      {problem?.includes("\n") ? <pre>{problem}</pre> : <p>{problem}</p>}
      <dl class="evidence">
        <Verbatim term="Input" text={input} />
        <Verbatim term="Expected" text={expected} width={half} />
        <Verbatim term={input === undefined ? "Seen" : "Printed"} text={printed} width={half} />
        {source && <Verbatim term={`${source.file}, line ${source.line}`} text={source.text} />}
      </dl>
      {hint && <p class="soft">Hint: {hint}</p>}
    </div>
  );
}

function Verbatim({ term, text, width }: { term: string; text?: string; width?: string }) {
  if (text === undefined) return null;
  return (
    <div class={width}>
      <dt>{term}</dt>
      <dd>
        <pre>{text || <i class="soft">nothing</i>}</pre>
      </dd>
    </div>
  );
}
