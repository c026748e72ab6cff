import { formatDrillResult, isRejected, parseArray, parseDrill, runDrill } from "../../programs/index.ts";
import { type Printout, printout } from "../printout.ts";
import type { Inputs } from "../program.ts";
import { type Row, rowsFor } from "./drill-rows.ts";

interface Solution {
  answer?: Printout;
  rows?: Row[];
  /** By the name of the input at fault. */
  problems?: Partial<Inputs>;
}

export function solveAndLayOut(inputs: Inputs): Solution {
  const drill = parseDrill(inputs.drill);
  if (isRejected(drill)) return { problems: { drill: drill.reason } };

  const first = parseArray(inputs.array);
  if (isRejected(first)) return { problems: { array: first.reason } };
  // Running the first array against itself keeps its faults beside its own field.
  let solved = runDrill(drill, Array(drill.arrays).fill(first));
  if (isRejected(solved)) return { problems: { array: solved.reason } };

  if (drill.arrays === 2) {
    const second = parseArray(inputs.second);
    solved = isRejected(second) ? second : runDrill(drill, [first, second]);
    if (isRejected(solved)) return { problems: { second: solved.reason } };
  }
  return { answer: printout(formatDrillResult(solved.result)), rows: rowsFor(solved) };
}
