import { banner, type Dialogue } from "../conversation.ts";
import { parseSentence, restate } from "./rules.ts";

export function translateDialogue(options: { year?: number } = {}): Dialogue {
  const parse = (text: string) => (text.toLowerCase() === "q" ? "quit" : parseSentence(text, options));
  return {
    welcome: banner("Language Translator Program"),
    async talk(user) {
      while (true) {
        const stay = await user.ask("Please enter the input sentence (press q to exit):\n", parse);
        if (stay === "quit") return;
        user.answer(restate(stay));
        user.say("");
      }
    },
    closing: "\nThanks for using translator program.",
  };
}
