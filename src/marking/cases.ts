import { explain, Failure } from "../failure.ts";
import { type Finding, PASS, review } from "./finding.ts";
import type { Check, Progress } from "./rubric.ts";

export interface Cases<Input> extends Pick<Check<unknown>, "label" | "hint" | "needs"> {
  inputs: readonly Input[];
  /** Smaller inputs to try after a failure, so that the student sees the smallest. */
  simpler?(input: Input): Input[];
  /**
   * Keeps one fault from costing two criteria. Once a criterion named here has failed, a case does not count
   * if it crashes or, where there are `controls`, if one of its controls fails too.
   */
  blame?: string[];
  /** Twins of an input that lack what this check is about. */
  controls?(input: Input): Input[];
}

/** With fewer cases left to count than this, nothing shows that the rule is kept. */
const LEAST_SHARE_COUNTED = 0.25;
const MAX_SHRINKING_TRIES = 40;

/** A check that tries each input, and reports the smallest that fails. */
export function eachCase<Subject, Input>(
  cases: Cases<Input>,
  tryCase: (subject: Subject, input: Input, progress: Progress) => Promise<Finding>,
): Check<Subject> {
  const { label, hint, needs, inputs, simpler, blame = [], controls } = cases;

  async function judge(subject: Subject, progress: Progress): Promise<Finding> {
    const attempt = async (input: Input): Promise<Tried<Input>> => {
      const finding = await tryCase(subject, input, progress);
      return { input, finding, isExcused: finding.verdict === "fail" && (await isExcused(input, finding)) };
    };
    const isExcused = async (input: Input, finding: Finding) => {
      if (!blame.some(progress.hasFailed)) return false;
      if (!controls) return finding.trouble !== undefined;
      for (const control of controls(input)) {
        if ((await tryCase(subject, control, progress)).verdict === "fail") return true;
      }
      return false;
    };

    const tried: Tried<Input>[] = [];
    for (const input of inputs) {
      const result = await attempt(input);
      tried.push(result);
      if (result.finding.trouble === "hang" && !result.isExcused) break;
    }

    const counted = tried.filter((each) => !each.isExcused);
    const failed = tried.filter((each) => each.finding.verdict === "fail");
    const ownFaults = failed.filter((each) => !each.isExcused);
    // Where it gets other cases right, an answer that was taken for a banner may well be an answer.
    if (ownFaults.length > 0 && failed.length < tried.length && ownFaults.every(({ finding }) => finding.looksRight)) {
      const problem = "The answer is there, but so it is for every sample. Is it an answer, or a banner or an echo?";
      return review({ ...smallest(ownFaults).finding.evidence, problem });
    }
    if (ownFaults.length > 0) {
      const { finding } = await shrink(smallest(ownFaults), simpler, attempt);
      return { ...finding, misses: ownFaults.length };
    }
    if (counted.length < inputs.length * LEAST_SHARE_COUNTED)
      return { ...smallest(failed).finding, misses: failed.length, isExcused: true };
    const doubts = counted.filter((each) => each.finding.verdict === "review");
    return doubts.length > 0 ? smallest(doubts).finding : PASS;
  }

  return { label, hint, needs, blame, judge: (subject, progress) => namingCheck(label, judge(subject, progress)) };
}

/** A mistake in an instructor's function shows only when it runs, so its message says which check has it. */
export function namingCheck<Result>(label: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error) => {
    throw new Failure(`The assignment's check "${label}" is faulty: ${explain(error)}`, { cause: error });
  });
}

interface Tried<Input> {
  input: Input;
  finding: Finding;
  isExcused: boolean;
}

function smallest<Input>(tried: Tried<Input>[]): Tried<Input> {
  const size = ({ finding }: Tried<Input>) => (finding.evidence?.input?.length ?? 0) + (finding.looksRight ? 1e6 : 0);
  return tried.reduce((best, each) => (size(each) < size(best) ? each : best));
}

async function shrink<Input>(
  failure: Tried<Input>,
  simpler: Cases<Input>["simpler"],
  attempt: (input: Input) => Promise<Tried<Input>>,
): Promise<Tried<Input>> {
  let best = failure;
  let candidates = simpler?.(best.input) ?? [];
  for (
    let tries = 0;
    candidates.length > 0 && tries < MAX_SHRINKING_TRIES && best.finding.trouble !== "hang";
    tries++
  ) {
    const next = await attempt(candidates[0]);
    const stillFails = next.finding.verdict === "fail" && !next.isExcused && !next.finding.looksRight;
    if (stillFails) best = next;
    candidates = stillFails ? (simpler?.(next.input) ?? []) : candidates.slice(1);
  }
  return best;
}

/** Each way to leave one item out: the usual `simpler` for a list. */
export function withoutOne<Item>(items: readonly Item[]): Item[][] {
  return items.map((_, at) => items.toSpliced(at, 1));
}
