import fc from "fast-check";
import { holdDialogue } from "../../src/programs/index.ts";

export const RULE = "-".repeat(57);

/** Checks a property on the same cases in every run. */
export function holds(...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), { seed: 248, numRuns: 1000 });
}

export const rejected = (reason) => ({ kind: "rejected", reason });

/** Holds a dialogue as a pipe would, on these lines. */
export async function converse(dialogue, ...lines) {
  let transcript = "";
  const hints = [];
  const write = (text) => {
    transcript += text;
  };
  const answered = await holdDialogue(dialogue, {
    write,
    hint: (line) => hints.push(line),
    async readLine(prompt) {
      write(prompt);
      return lines.length > 0 ? { text: lines.shift(), shown: false } : undefined;
    },
  });
  return { transcript, hints, answered };
}
