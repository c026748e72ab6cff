import type { Command } from "commander";
import { unoDialogue } from "../../programs/uno/dialogue.ts";
import { parseUnoCard, unoSentence } from "../../programs/uno/rules.ts";
import { talk } from "../dialogue.ts";
import { printEachLine } from "../file-option.ts";
import { examples, FILE_OPTION, JSON_OPTION, wantsDialogue } from "../options.ts";
import { type PrintOptions, printResult, type Rendering } from "../printing.ts";

export function addUno(program: Command): void {
  program
    .command("uno")
    .description("name an Uno card from its short code")
    .argument("[cards...]", "a value (0-9, D, S, V) and a colour (R, B, G, Y); or W or W4")
    .option(...FILE_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", examples("uno", "uno 5r", "uno DG w4 --json", "uno --file cards.txt"))
    .action(async (cards: string[], options: PrintOptions, command: Command) => {
      if (wantsDialogue(command)) return talk(unoDialogue);
      if (options.file !== undefined) return printEachLine(options.file, solve, options);
      for (const card of cards) printResult(solve(card), options);
    });
}

function solve(code: string): Rendering {
  const result = parseUnoCard(code);
  const text = unoSentence(result);
  const fault = result.kind === "card" ? undefined : { hint: result.hint };
  return { text, json: { ...result, text }, fault };
}
