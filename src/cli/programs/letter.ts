import type { Command } from "commander";
import { letterDialogue } from "../../programs/letter/dialogue.ts";
import { letterFacts, letterSentences } from "../../programs/letter/rules.ts";
import { isRejected } from "../../programs/rejection.ts";
import { talk } from "../dialogue.ts";
import { printEachLine } from "../file-option.ts";
import { examples, FILE_OPTION, JSON_OPTION, wantsDialogue } from "../options.ts";
import { type PrintOptions, printResult } from "../printing.ts";

export function addLetter(program: Command): void {
  program
    .command("letter")
    .description("give a letter's ASCII number and its divisors")
    .argument("[letters...]", "letters from a to z")
    .option(...FILE_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", examples("letter", "letter x", "letter a e --json", "letter --file letters.txt"))
    .action(async (letters: string[], options: PrintOptions, command: Command) => {
      if (wantsDialogue(command)) return talk(letterDialogue);
      if (options.file !== undefined) return printEachLine(options.file, solve, options);
      for (const letter of letters) printResult(solve(letter), options);
    });
}

function solve(letter: string) {
  const facts = letterFacts(letter);
  return isRejected(facts) ? facts : { text: letterSentences(facts).join("\n"), json: facts };
}
