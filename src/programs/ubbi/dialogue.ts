import { banner, type Dialogue } from "../conversation.ts";
import { decodeUbbi } from "./decode.ts";
import { encodeUbbi } from "./rules.ts";

export function ubbiDialogue({ decode = false } = {}): Dialogue {
  return {
    welcome: banner("Welcome to the Ubbi Dubbi Translator"),
    async talk(user) {
      const prompt = decode ? "Please enter a sentence in Ubbi dubbi: " : "Please enter a sentence: ";
      const translation = await user.ask(prompt, decode ? decodeUbbi : encodeUbbi);
      user.say(decode ? "Decoded:" : "In Ubbi dubbi:");
      user.answer(translation);
    },
    closing: "\nThanks for using the Ubbi dubbi translator.",
  };
}
