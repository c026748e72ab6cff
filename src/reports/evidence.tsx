import type { CheckResult } from "../marking/report.ts";

/** A check that did not pass, with what was expected beside what was printed. */
export function Check({ check: { label, evidence = {} } }: { check: CheckResult }) {
  const { input, expected, printed, problem, source, hint } = evidence;
  const half = expected !== undefined && printed !== undefined ? "half" : undefined;
  return (
    <div class="check">
      <p>
        <b>{label}</b>
      </p>
      <dl class="evidence">
        <Verbatim term="Input" text={input} />
        <Verbatim term="Expected" text={expected} width={half} />
        <Verbatim term="Printed" text={printed} width={half} />
        {problem?.includes("\n") ? <Verbatim term="Found" text={problem} /> : <Prose term="Found" text={problem} />}
        {source && <Verbatim term={`${source.file}, line ${source.line}`} text={source.text} />}
        <Prose term="Hint" text={hint} />
      </dl>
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

function Prose({ term, text }: { term: string; text?: string }) {
  if (!text) return null;
  return (
    <div>
      <dt>{term}</dt>
      <dd>{text}</dd>
    </div>
  );
}
