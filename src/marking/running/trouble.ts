// What kept code from answering, as a finding.
import type { CompileError } from "../../java/compiler.ts";
import { isHang, type Outcome } from "../../java/job.ts";
import { lineOf } from "../../java/source.ts";
import { type Finding, fail, review } from "../finding.ts";

const HANGS: Partial<Record<Outcome["ending"], string>> = {
  looped: "It does not finish: it seems to be in an endless loop.",
  "timed-out": "It does not finish within its time limit.",
  flooded: "It prints without end.",
};

export function compileFailure({ source, line, message, isDoubtful }: CompileError): Finding {
  return (isDoubtful ? review : fail)({ problem: `It does not compile: ${message}`, source: lineOf(source, line) });
}

/** What went wrong with a run, if anything did. */
export function troubleIn(outcome: Outcome): Finding | undefined {
  const { ending, crash, stack } = outcome;
  const [innermost] = stack;
  const source = innermost && lineOf(innermost.source, innermost.line);
  if (ending === "refused") return review({ problem: crash?.message, source });
  if (ending === "not-run") return review(`This case was not run: ${crash?.message}`);
  if (ending === "unfit") return { ...fail(`${crash?.message}.`), trouble: "crash", cause: crash?.message };
  const hasFilledHeap = crash?.exception === "OutOfMemoryError";
  if (isHang(outcome) || hasFilledHeap) {
    // A loop may be stopped at any of its lines, so the call that led to it tells one hang from another.
    const outermost = stack.at(-1);
    const cause = `hang in ${outermost?.source.path}:${outermost && methodLineAt(outermost)}`;
    return {
      ...fail({
        problem: HANGS[ending] ?? "It runs out of memory (OutOfMemoryError): it seems to be in an endless loop.",
        source,
      }),
      trouble: "hang",
      cause,
    };
  }
  if (ending !== "crashed") return undefined;
  const problem = `It crashes: ${[crash?.exception, crash?.message].filter(Boolean).join(": ")}`;
  return {
    ...fail({ problem, source }),
    trouble: "crash",
    cause: `${crash?.exception} at ${source?.file}:${source?.line}`,
  };
}

/** Why a script stopped before its last step. */
export function whyUnfinished(outcome: Outcome): Finding {
  return troubleIn(outcome) ?? { ...fail("It exits, or waits for input."), trouble: "crash", cause: "exit" };
}

function methodLineAt({ source, line }: Outcome["stack"][number]): number | undefined {
  return source.tree.all("method_declaration", "constructor_declaration").findLast((method) => method.line <= line)
    ?.line;
}
