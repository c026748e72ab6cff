import type { Command } from "commander";
import { groceryDialogue } from "../../programs/grocery/dialogue.ts";
import { billText, parseBasket } from "../../programs/grocery/notation.ts";
import { priceBasket } from "../../programs/grocery/rules.ts";
import { isRejected } from "../../programs/rejection.ts";
import { talk } from "../dialogue.ts";
import { examples, JSON_OPTION, wantsDialogue } from "../options.ts";
import { type PrintOptions, printResult } from "../printing.ts";

interface Options extends PrintOptions {
  member?: boolean;
  receipt?: boolean;
}

export function addGrocery(program: Command): void {
  program
    .command("grocery")
    .description("price a basket, with its discount and points")
    .argument("[quantities...]", "how many of fruit, cheese, dairy, meat and seafood")
    .option("--member", "the customer is a member, and gets points")
    .option("--receipt", "add the lines, the discount and the amount due")
    .option(...JSON_OPTION)
    .addHelpText("after", examples("grocery", "grocery 1 2 0 1 1 --member", "grocery 5,3,1,1,0 --receipt"))
    .action(async (quantities: string[], options: Options, command: Command) => {
      if (wantsDialogue(command)) {
        if (options.member)
          command.error("error: --member needs quantities: the dialogue asks about membership itself");
        return talk(groceryDialogue(options));
      }
      const basket = parseBasket(quantities.join(" "));
      if (isRejected(basket)) return printResult(basket, options);
      const bill = priceBasket(basket, options.member ?? false);
      printResult({ text: billText(bill, options), json: bill }, options);
    });
}
