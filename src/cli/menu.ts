import type { Command } from "commander";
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

/** Offers the seven programs and goes on into the one that is chosen. It lists the other commands too. */
export function menu(commands: Command[]): Dialogue {
  const descriptions = new Map(commands.map((command) => [command.name(), command.description()]));
  const line = (name: string) => `${name.padEnd(12)}${descriptions.get(name)}`;
  const programs = Object.entries({
    uno: unoDialogue,
    ubbi: ubbiDialogue(),
    arrays: arraysDialogue,
    cards: cardsDialogue(),
    letter: letterDialogue,
    grocery: groceryDialogue(),
    translate: translateDialogue(),
  });
  const tools = [...descriptions.keys()].filter((name) => !programs.some(([program]) => program === name));
  const choose = (text: string) => {
    if (tools.includes(text)) return reject(`Quit first, and then run: answerkey help ${text}`);
    if (text.toLowerCase() === "q") return "quit";
    const chosen = programs.find(([name], at) => text.toLowerCase() === name || text === String(at + 1));
    return chosen?.[1] ?? reject(`${quote(text)} is not on the menu.`);
  };
  return {
    welcome: banner("answerkey"),
    async talk(user) {
      for (const [at, [name]] of programs.entries()) user.say(`${at + 1}  ${line(name)}`);
      user.say("\nThese run from the command line:");
      for (const name of tools) user.say(`   ${line(name)}`);
      user.say("");
      const chosen = await user.ask(`Which program? (1 to ${programs.length}, or q to quit) `, choose);
      if (chosen === "quit") return;
      user.say("");
      user.say(chosen.welcome, "banner");
      await chosen.talk(user);
      user.say(chosen.closing, "banner");
    },
    closing: "\nFor more, run answerkey --help.",
  };
}
