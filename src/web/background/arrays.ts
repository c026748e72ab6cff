import { parseArrayFor } from "../../programs/arrays/drills.ts";
import { formatDrillResult, isRejected, parseDrill } from "../../programs/index.ts";
import { type ShownText, shownText } from "../shown-text.ts";
import type { Inputs } from "../tab.ts";
import { type DrawnArray, rowsFor } from "./drill-rows.ts";

interface DrawnDrill {
  answer?: ShownText;
  rows?: DrawnArray[];
  /** What is wrong, under the name of the input that it is wrong with. */
  problems?: Partial<Inputs>;
}

export function solveAndLayOut(inputs: Inputs): DrawnDrill {
  const drill = parseDrill(inputs.drill);
  if (isRejected(drill)) return { problems: { drill: drill.reason } };

  const arrays: number[][] = [];
  for (const name of ["array", "second"].slice(0, drill.arrays)) {
    const nums = parseArrayFor(drill, inputs[name]);
    if (isRejected(nums)) return { problems: { [name]: nums.reason } };
    arrays.push(nums);
  }
  const result = drill.solve(...arrays);
  return { answer: shownText(formatDrillResult(result)), rows: rowsFor(drill.name, arrays, result) };
}
