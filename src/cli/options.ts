import { type Command, InvalidArgumentError } from "commander";
import { parseWholeNumber, type Range } from "../programs/numbers.ts";
import type { PrintOptions } from "./printing.ts";

export const JSON_OPTION = ["--json", "print each result as one line of JSON"] as const;
export const FILE_OPTION = ["--file <path>", "answer each line of a file (- is standard input)"] as const;

export function examples(...calls: string[]): string {
  return `\nExamples:\n${calls.map((call) => `  answerkey ${call}`).join("\n")}`;
}

export function wholeNumberIn(range: Range): (text: string) => number {
  return (text) => {
    const value = parseWholeNumber(text, range);
    if (typeof value !== "number") throw new InvalidArgumentError(value.reason);
    return value;
  };
}

/** Whether the call asks for the dialogue. Refuses a call that mixes its forms. */
export function wantsDialogue(command: Command): boolean {
  const { file, json } = command.opts<PrintOptions>();
  const hasOperands = command.args.length > 0;
  if (hasOperands && file !== undefined) command.error("error: give operands or --file, not both");
  if (hasOperands || file !== undefined) return false;
  if (json) command.error("error: --json needs something to answer: a dialogue has no JSON form");
  return true;
}
