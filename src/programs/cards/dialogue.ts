import type { Conversation, Dialogue } from "../conversation.ts";
import { isRejected } from "../rejection.ts";
import { type AfterCommand, type CardCommand, CardTable, parseCardCommand, parseChangeCount } from "./commands.ts";
import { CardList } from "./rules.ts";

const MENU = `Command Options
-----------------------------------
a: Create new cards
b: flip the cards
c: shift the cards
d: shuffle the cards
e: change the cards
?: Display the menu again
q: Quit this program`;

const ECHOES = {
  a: "Create new cards",
  b: "flip the cards",
  c: "shift the cards",
  d: "shuffle the cards",
  e: "Change the cards",
};

export function cardsDialogue(options: { seed?: number } = {}): Dialogue {
  return {
    welcome: "*** Start of Program ***\n",
    async talk(user) {
      const table = new CardTable(options.seed);
      let command: CardCommand = "?";
      while (command !== "q") {
        if (command === "?") user.say(MENU);
        else show(user, await carryOut(command, table, user));
        user.say("");
        command = await user.askWord("Please enter a command or type ? ", parseCardCommand);
      }
    },
    closing: "*** End of Program ***",
  };
}

async function carryOut(command: keyof typeof ECHOES, table: CardTable, user: Conversation) {
  if (command !== "a" && isRejected(table.list)) return table.list;
  user.say(`    ${command} [${ECHOES[command]}]`);
  switch (command) {
    case "a":
      return user.askWord("    [Input the size of cards]: ", (size) => table.create(size));
    case "b":
      return table.flip();
    case "c":
      return table.shift();
    case "d":
      return table.shuffle();
    case "e":
      return table.change(await user.askWord("    [Input the number of cards to change]:", parseChangeCount));
  }
}

function show(user: Conversation, outcome: AfterCommand): void {
  if (outcome instanceof CardList) user.answer(outcome.getHistory());
  else user.say(outcome.reason, "problem");
}
