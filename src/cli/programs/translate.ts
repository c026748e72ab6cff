import type { Command } from "commander";
import { isRejected } from "../../programs/rejection.ts";
import { translateDialogue } from "../../programs/translate/dialogue.ts";
import { CURRENT_YEAR, parseSentence, restate } from "../../programs/translate/rules.ts";
import { type AnswerOptions, printAnswer, printFileAnswers } from "../answers.ts";
import { talk } from "../dialogue.ts";
import { examples, FILE_OPTION, JSON_OPTION, wantsDialogue, wholeNumberIn } from "../options.ts";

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
    .action(async (words: string[], options: AnswerOptions & { year?: number }, command: Command) => {
      if (wantsDialogue(command)) return talk(translateDialogue(options));
      const now = { year: options.year ?? new Date().getFullYear() };
      const answer = (sentence: string) => {
        const stay = parseSentence(sentence, now);
        if (isRejected(stay)) return stay;
        const text = restate(stay);
        return { text, json: { ...stay, text } };
      };
      if (options.file !== undefined) return printFileAnswers(options.file, answer, options);
      printAnswer(answer(words.join(" ")), options);
    });
}
