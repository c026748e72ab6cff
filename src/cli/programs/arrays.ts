import type { Command } from "commander";
import { arraysDialogue } from "../../programs/arrays/dialogue.ts";
import { DRILLS, type Drill, formatDrillResult, parseDrill, runDrill } from "../../programs/arrays/drills.ts";
import { parseArray, withoutJava } from "../../programs/arrays/notation.ts";
import { isRejected } from "../../programs/rejection.ts";
import { count, quote } from "../../text.ts";
import { talk } from "../dialogue.ts";
import { examples, JSON_OPTION, wantsDialogue } from "../options.ts";
import { type PrintOptions, printResult } from "../printing.ts";

export function addArrays(program: Command): void {
  program
    .command("arrays")
    .description("solve one of the five array drills")
    .argument("[drill]", DRILLS.map((drill) => drill.name).join(", "))
    .argument("[arrays...]", "1,2,3 or [1, 2, 3]; [] is empty")
    .option(...JSON_OPTION)
    // An array may start with a minus sign: -1,2.
    .allowUnknownOption()
    .addHelpText("after", examples("arrays", "arrays sum13 1,2,13,2", "arrays commonEnd 1,2,3 7,3 --json"))
    .action(async (name: string, operands: string[], options: PrintOptions, command: Command) => {
      const option = command.args.find((operand) => /^-\D/.test(operand));
      if (option) command.error(`error: unknown option ${quote(option)}`);
      if (wantsDialogue(command)) return talk(arraysDialogue);

      const drill = parseDrill(name);
      if (isRejected(drill)) return command.error(`error: ${drill.reason}`);
      const arrays = regroup(operands, drill).map(parseArray);
      if (arrays.length !== drill.arrays) command.error(`error: ${drill.name} takes ${count(drill.arrays, "array")}`);
      const solved = arrays.find(isRejected) ?? runDrill(drill, arrays as number[][]);
      printResult(isRejected(solved) ? solved : { text: formatDrillResult(solved.result), json: solved }, options);
    });
}

/** The shell cuts an unquoted `[1, 2] [3]` at every space. This gives one text for each array. */
function regroup(operands: string[], drill: Drill): string[] {
  const all = withoutJava(operands.join(" ")).trim();
  if (/[\]}]/.test(all)) return all.split(/(?<=[\]}])[\s,]*(?=[^\s,])|(?<=\d)\s+(?=[[{])/);
  if (operands.length === drill.arrays || operands.length === 0) return operands;
  if (drill.arrays === 1 && !all.includes(",")) return [all];
  return all.split(/(?<=\d)\s+(?=[^\s,])/);
}
