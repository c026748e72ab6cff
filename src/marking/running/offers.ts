/** The ways that a prompt offers two answers: "1 for yes, 0 for no", "yes: 1, no: 2", "(true/false)". */
const OFFERS = [
  /\b(\d)\b\D{1,8}yes\D+?(\d)/i,
  /yes\W+(\d)\W+(?:or )?no\W+(\d)/i,
  /\b(yes|y|true|oui|o)\b[^;]{1,30}?\b(no|n|false|non)\b/i,
];

/** Y or N, in the words that a program's own question on a topic offers. `code` is the program's. */
export function yesOrNoAsOffered(isYes: boolean, topic: string, code: string): string {
  const question = new RegExp(String.raw`print\w*\s*\("[^;]{0,200}${topic}[^;]*(;\s*System\.out[^;]*){0,2}`, "gi");
  const asked = String(code.match(question)).replaceAll("\\n", " ");
  return OFFERS.map((offer) => offer.exec(asked)).find(Boolean)?.[isYes ? 1 : 2] ?? (isYes ? "Y" : "N");
}
