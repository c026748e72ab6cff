// How a basket is typed: as the handout shows, or else as the program's own prompts ask.
import type { Basket } from "./grocery-baskets.ts";

const yesOrNo = ({ member }: Basket) => (member ? "Y" : "N");
/** The ways that a prompt offers two answers: "(yes/no)", "y or n", "1 for yes, 0 for no". */
const OFFERS = [
  /\b(\d)\b\D{1,8}yes\D+?(\d)/i,
  /yes\W+(\d)\W+(?:or )?no\W+(\d)/i,
  /\b(yes|y|true)\b[^;]{1,30}?\b(no|n|false)\b/i,
];

/** The answer in the words that the program's own question about membership offers. */
function asOffered(basket: Basket, code: string): string {
  const questions = (code.match(/print\w*\s*\("[^;]*member[^;]*(;\s*System\.out[^;]*){0,2}/gi) ?? [])
    .join(";")
    .replaceAll("\\n", " ");
  const offer = OFFERS.map((pattern) => pattern.exec(questions)).find(Boolean);
  return offer?.[basket.member ? 1 : 2] ?? yesOrNo(basket);
}

export const TYPING = {
  type: (basket: Basket) => [basket.quantities.join(" "), yesOrNo(basket)],
  otherLayouts: [
    (basket: Basket) => [...basket.quantities.map(String), yesOrNo(basket)],
    (basket: Basket, code: string) => [basket.quantities.join(" "), asOffered(basket, code)],
    (basket: Basket, code: string) => [...basket.quantities.map(String), asOffered(basket, code)],
    (basket: Basket, code: string) => [basket.quantities.join(/split\(" ?,/.test(code) ? "," : " "), yesOrNo(basket)],
    (basket: Basket) => [yesOrNo(basket), basket.quantities.join(" ")],
    (basket: Basket) => [yesOrNo(basket), ...basket.quantities.map(String)],
  ],
};
