import { arraysDialogue } from "../programs/arrays/dialogue.ts";
import { cardsDialogue } from "../programs/cards/dialogue.ts";
import { banner, type Dialogue } from "../programs/conversation.ts";
import { groceryDialogue } from "../programs/grocery/dialogue.ts";
import { letterDialogue } from "../programs/letter/dialogue.ts";
import { reject } from "../programs/rejection.ts";
import { translateDialogue } from "../programs/translate/dialogue.ts";
import { ubbiDialogue } from "../programs/ubbi/dialogue.ts";
import { unoDialogue } from "../programs/uno/dialogue.ts";
import { quote } from "../text.ts";

/** Offers the seven programs, and goes on into the one that is chosen. */
export function menu(describe: (command: string) => string): Dialogue {
  const programs = Object.entries({
    uno: unoDialogue,
    ubbi: ubbiDialogue(),
    arrays: arraysDialogue,
    cards: cardsDialogue(),
    letter: letterDialogue,
    grocery: groceryDialogue(),
    translate: translateDialogue(),
  });
  const choose = (text: string) => {
    if (text.toLowerCase() === "q") return "quit";
    const chosen = programs.find(([name], at) => text.toLowerCase() === name || text === String(at + 1));
    return chosen?.[1] ?? reject(`${quote(text)} is not on the menu.`);
  };
  return {
    welcome: banner("answerkey"),
    async talk(user) {
      for (const [at, [name]] of programs.entries()) user.say(`${at + 1}  ${name.padEnd(11)}${describe(name)}`);
      user.say("");
      const chosen = await user.ask(`Which program? (1 to ${programs.length}, or q to quit) `, choose);
      if (chosen === "quit") return;
      user.say("");
      user.say(chosen.welcome, "banner");
      await chosen.talk(user);
      user.say(chosen.closing, "banner");
    },
    closing: "\nFor the other commands, run answerkey --help.",
  };
}
