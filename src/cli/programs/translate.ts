import type { Command } from "commander";
import { isRejected } from "../../programs/rejection.ts";
import { translateDialogue } from "../../programs/translate/dialogue.ts";
import { CURRENT_YEAR, parseSentence, restate } from "../../programs/translate/rules.ts";
import { talk } from "../dialogue.ts";
import { printEachLine } from "../file-option.ts";
import { examples, FILE_OPTION, JSON_OPTION, wantsDialogue, wholeNumberIn } from "../options.ts";
import { type PrintOptions, printResult } from "../printing.ts";

export function addTranslate(program: Command): void {
  program
    .command("translate")
    .description('restate "Name came to City, Country in Year."')
    .argument("[words...]", "the sentence")
    .option("--year <year>", "count the years to this one (default: the current year)", wholeNumberIn(CURRENT_YEAR))
    .option(...FILE_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(
      "after",
      examples("translate", 'translate "Robin came to Montreal, Canada in 2009." --year 2020', "translate --file -"),
    )
    .action(async (words: string[], options: PrintOptions & { year?: number }, command: Command) => {
      if (wantsDialogue(command)) return talk(translateDialogue(options));
      const now = { year: options.year ?? new Date().getFullYear() };
      const solve = (sentence: string) => {
        const stay = parseSentence(sentence, now);
        if (isRejected(stay)) return stay;
        const text = restate(stay);
        return { text, json: { ...stay, text } };
      };
      if (options.file !== undefined) return printEachLine(options.file, solve, options);
      const lines = words
        .join(" ")
        .trim()
        .split(/[\r\n]\s*/);
      for (const line of lines) printResult(solve(line), options);
    });
}
