import type { Evidence } from "../../marking/report.ts";
import { printable } from "../../text.ts";
import type { ShownCheck } from "../outline.ts";
import { shorten } from "../shorten.ts";
import { Listing } from "./listing.tsx";

const HEADINGS = { pass: "Passed:", fail: "Failed:", review: "Unsure:", skipped: "Not tried:" };

interface Props {
  check: ShownCheck;
  /** Set once a person has decided, so that the marker's doubt is no longer called open. */
  isDecided?: boolean;
  /** Shows the whole run without a click. */
  isOpen?: boolean;
}

/** A check with its evidence: what was expected beside what was printed. */
export function CheckView({ check: { label, verdict, evidence, isSameRun }, isDecided, isOpen }: Props) {
  const isSettled = isDecided && verdict === "review";
  return (
    <div class="check">
      <p>
        <span class={isSettled ? "soft" : verdict}>{isSettled ? "Looked at:" : HEADINGS[verdict]}</span>{" "}
        <b>{printable(label)}</b>
        {isSameRun && <span class="soft"> (in the same run)</span>}
      </p>
      {evidence && verdict !== "skipped" && <Proof evidence={evidence} isOpen={isOpen} />}
    </div>
  );
}

function Proof({ evidence, isOpen }: { evidence: Evidence; isOpen?: boolean }) {
  const { input, expected, printed, problem, source, hint, terminal } = evidence;
  const half = expected !== undefined && printed !== undefined ? "half" : undefined;
  return (
    <>
      {problem && (problem.includes("\n") ? <pre>{printable(shorten(problem))}</pre> : <p>{printable(problem)}</p>)}
      <dl class="evidence">
        <Verbatim term="Input" text={input} />
        <Verbatim term="Expected" text={expected} width={half} />
        <Verbatim term={input === undefined ? "Seen" : "Printed"} text={printed} width={half} />
        {source && (
          <div>
            <dt>{printable(`${source.file}, line ${source.line}`)}</dt>
            <dd class="unnumbered">
              <Listing text={source.text} />
            </dd>
          </div>
        )}
      </dl>
      {terminal && (
        <details open={isOpen}>
          <summary>The whole run</summary>
          <Terminal terminal={terminal} />
        </details>
      )}
      {hint && <p class="soft">Hint: {printable(hint)}</p>}
    </>
  );
}

/** A run as a terminal showed it, with what was typed standing out. Each piece carries its own line ends. */
function Terminal({ terminal }: { terminal: NonNullable<Evidence["terminal"]> }) {
  return (
    <pre class="terminal">
      {terminal.map(({ text, isTyped }, at) => {
        const shown = printable(text.replaceAll("\r\n", "\n"));
        return isTyped ? <kbd key={at}>{shown}</kbd> : shown;
      })}
    </pre>
  );
}

function Verbatim({ term, text, width }: { term: string; text?: string; width?: string }) {
  if (text === undefined) return null;
  return (
    <div class={width}>
      <dt>{term}</dt>
      <dd>
        <pre>{printable(shorten(text.replaceAll("\r\n", "\n"))) || <i class="soft">nothing</i>}</pre>
      </dd>
    </div>
  );
}
