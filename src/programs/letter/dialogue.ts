import { banner, type Dialogue } from "../conversation.ts";
import { letterFacts, letterSentences } from "./rules.ts";

export const letterDialogue: Dialogue = {
  welcome: banner("Welcome to the Letter Code Program"),
  async talk(user) {
    const facts = await user.ask("Please enter a letter from a to z: ", letterFacts);
    user.answer(letterSentences(facts).join("\n"));
  },
  closing: "\nThanks for using the letter code program.",
};
