import type { Command } from "commander";
import { decodeUbbi } from "../../programs/ubbi/decode.ts";
import { ubbiDialogue } from "../../programs/ubbi/dialogue.ts";
import { encodeUbbi } from "../../programs/ubbi/rules.ts";
import { talk } from "../dialogue.ts";
import { printEachLine, printEachWord } from "../file-option.ts";
import { examples, FILE_OPTION, JSON_OPTION, wantsDialogue } from "../options.ts";
import { type PrintOptions, printResult } from "../printing.ts";

export function addUbbi(program: Command): void {
  program
    .command("ubbi")
    .description("translate a sentence into Ubbi dubbi, or back")
    .argument("[words...]", "the sentence")
    .option("--decode", "translate back from Ubbi dubbi")
    .option(...FILE_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", examples("ubbi", "ubbi hello world", "ubbi --decode hubellubo", "ubbi --file story.txt"))
    .action(async (words: string[], options: PrintOptions & { decode?: boolean }, command: Command) => {
      if (wantsDialogue(command)) return talk(ubbiDialogue(options));
      const translate = options.decode ? decodeUbbi : encodeUbbi;
      const solve = (input: string) => {
        const text = translate(input);
        return { text, json: { kind: "translation", input, text } };
      };
      if (options.file === undefined) return printResult(solve(words.join(" ").trim()), options);
      if (options.json) return printEachLine(options.file, solve, options);
      return printEachWord(options.file, translate);
    });
}
