import { isRejected, type Rejected } from "../programs/rejection.ts";
import { warn, write } from "./output.ts";

/** What a program makes of one input, in words and for `--json`. */
export interface Rendering {
  text: string;
  json: object;
  /** Set where bad input still has a result: an invalid Uno card, or a change of too many cards. */
  fault?: { hint?: string };
}

export interface PrintOptions {
  json?: boolean;
  file?: string;
}

export function printResult(result: Rendering | Rejected, options: PrintOptions): void {
  write(render(result, options));
  const complaint = isRejected(result) ? result.reason : result.fault?.hint;
  if (complaint) warn(complaint);
  if (isRejected(result) || result.fault) process.exitCode = 1;
}

export function render(result: Rendering | Rejected, { json }: PrintOptions): string {
  if (json) return `${JSON.stringify(isRejected(result) ? result : result.json)}\n`;
  return isRejected(result) ? "" : `${result.text}\n`;
}
