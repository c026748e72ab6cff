import type { Command } from "commander";
import { letterDialogue } from "../../programs/letter/dialogue.ts";
import { letterFacts, letterSentences } from "../../programs/letter/rules.ts";
import { type AnswerOptions, answerWith, printAnswer, printFileAnswers } from "../answers.ts";
import { talk } from "../dialogue.ts";
import { examples, FILE_OPTION, JSON_OPTION, wantsDialogue } from "../options.ts";

export function addLetter(program: Command): void {
  program
    .command("letter")
    .description("give a letter's ASCII number and its divisors")
    .argument("[letters...]", "letters from a to z")
    .option(...FILE_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", examples("letter", "letter x", "letter a e --json", "letter --file letters.txt"))
    .action(async (letters: string[], options: AnswerOptions, command: Command) => {
      if (wantsDialogue(command)) return talk(letterDialogue);
      if (options.file !== undefined) return printFileAnswers(options.file, answer, options);
      for (const letter of letters) printAnswer(answer(letter), options);
    });
}

function answer(letter: string) {
  return answerWith(letterFacts(letter), (facts) => letterSentences(facts).join("\n"));
}
