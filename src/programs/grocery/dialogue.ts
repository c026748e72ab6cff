import { banner, type Conversation, type Dialogue } from "../conversation.ts";
import { parseWholeNumbers } from "../numbers.ts";
import { isRejected, reject } from "../rejection.ts";
import { billText, parseMembership } from "./notation.ts";
import { GROCERY_ITEMS, priceBasket, QUANTITY, wrongCount } from "./rules.ts";

export function groceryDialogue(options: { receipt?: boolean } = {}): Dialogue {
  return {
    welcome: banner("Grocery Shop Price Calculator"),
    async talk(user) {
      const quantities = await askQuantities(user);
      const member = await user.ask("Do you have a membership? (Y/N) ", parseMembership);
      user.answer(billText(priceBasket(quantities, member), options));
    },
    closing: "\nThanks for shopping! See you next time!",
  };
}

/** The quantities may come on one line or on several. A bad line is dropped whole. */
async function askQuantities(user: Conversation): Promise<number[]> {
  let basket: number[] = [];
  while (basket.length < GROCERY_ITEMS.length) {
    const prompt =
      basket.length === 0
        ? "Please enter the quantities for each item in the list? "
        : `${GROCERY_ITEMS[basket.length].name}? `;
    basket = await user.ask(prompt, (text) => {
      const more = parseWholeNumbers(text, QUANTITY);
      if (isRejected(more)) return more;
      const all = basket.concat(more);
      return all.length > GROCERY_ITEMS.length ? reject(wrongCount(all.length)) : all;
    });
  }
  return basket;
}
