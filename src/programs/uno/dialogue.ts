import { banner, type Dialogue } from "../conversation.ts";
import { parseUnoCard, UNO_COLOURS, UNO_WILDS, unoSentence } from "./rules.ts";

const NOTATION = `Type a card as its value and then its colour, such as 5R.
Values:  0 to 9, D (Draw 2), S (Skip), V (Reverse)
Colours: ${listed(UNO_COLOURS)}
Without a colour: ${listed(UNO_WILDS)}
`;

export const unoDialogue: Dialogue = {
  welcome: banner("Welcome to the Uno Card Reader"),
  async talk(user) {
    user.say(NOTATION);
    const answer = await user.ask("What is your card? ", parseUnoCard);
    user.answer(unoSentence(answer));
    if (answer.kind !== "card" && answer.hint) user.hint(answer.hint);
  },
  closing: "\nThanks for using the Uno card reader.",
};

function listed(meanings: Record<string, string>): string {
  return Object.entries(meanings)
    .map(([code, meaning]) => `${code} (${meaning})`)
    .join(", ");
}
