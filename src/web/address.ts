import type { Inputs, Program } from "./program.ts";
import { PROGRAMS } from "./programs/index.ts";

/** Browsers refuse an address of a megabyte or two. */
const LONGEST_ADDRESS = 500_000;

/** Reads `#uno?card=5r`. What it does not know, it leaves out. */
export function readAddress(hash: string): { program: Program; inputs: Inputs } {
  const [, id, query] = /^#?([^?]*)(.*)/s.exec(hash) ?? [];
  const program = PROGRAMS.find((each) => each.id === id) ?? PROGRAMS[0];
  const known = [...new URLSearchParams(query)].filter(([name]) => Object.hasOwn(program.samples[0].inputs, name));
  return { program, inputs: Object.fromEntries(known) };
}

/** Gives `undefined` if the inputs are too long for an address. */
export function addressOf(program: Program, inputs: Inputs): string | undefined {
  const address = `#${program.id}?${new URLSearchParams(inputs)}`;
  return address.length <= LONGEST_ADDRESS ? address : undefined;
}
