import type { Command } from "commander";
import { playCards } from "../../programs/cards/commands.ts";
import { cardsDialogue } from "../../programs/cards/dialogue.ts";
import { SEED } from "../../programs/random.ts";
import { isRejected } from "../../programs/rejection.ts";
import { talk } from "../dialogue.ts";
import { examples, JSON_OPTION, wantsDialogue, wholeNumberIn } from "../options.ts";
import { type PrintOptions, printResult } from "../printing.ts";

export function addCards(program: Command): void {
  program
    .command("cards")
    .description("deal, flip, shift, shuffle and change a list of cards")
    .argument("[commands...]", "a SIZE (deal), b (flip), c (shift), d (shuffle), e COUNT (change)")
    .option("--seed <number>", "make the run repeatable", wholeNumberIn(SEED))
    .option(...JSON_OPTION)
    .addHelpText("after", examples("cards", "cards a 5 b c d e 3", "cards a 8 d --seed 1 --json"))
    .action(async (commands: string[], options: PrintOptions & { seed?: number }, command: Command) => {
      if (wantsDialogue(command)) return talk(cardsDialogue(options));
      const notes = new Set<string>();
      const list = playCards(commands.join(" "), { seed: options.seed, onUnchanged: (reason) => notes.add(reason) });
      if (isRejected(list)) return printResult(list, options);
      const text = list.getHistory();
      const json = { kind: "cards", cards: list.cards, history: text.split("\n") };
      printResult({ text, json, fault: notes.size > 0 ? { hint: [...notes].join("\n") } : undefined }, options);
    });
}
