import { excerpt, quote } from "../../text.ts";

export const UNO_COLOURS = { R: "Red", B: "Blue", G: "Green", Y: "Yellow" } as const;

export const UNO_VALUES = {
  0: "Zero",
  1: "One",
  2: "Two",
  3: "Three",
  4: "Four",
  5: "Five",
  6: "Six",
  7: "Seven",
  8: "Eight",
  9: "Nine",
  D: "Draw 2",
  S: "Skip",
  V: "Reverse",
} as const;

export const UNO_WILDS = { W: "Wild", W4: "Wild Draw 4" } as const;

type Meaning<Table> = Table[keyof Table];

export interface UnoCard {
  /** The notation, in capitals: `5R`. */
  code: string;
  value: Meaning<typeof UNO_VALUES> | Meaning<typeof UNO_WILDS>;
  /** Wild cards have none. */
  colour?: Meaning<typeof UNO_COLOURS>;
}

/** The handout has a sentence for each of the three, so a bad card is a result and not a rejection. */
export type UnoResult =
  | { kind: "card"; input: string; card: UnoCard }
  | { kind: "invalid-card" | "wrong-format"; input: string; hint?: string };

/** The 54 different cards. */
export const UNO_CARDS: readonly UnoCard[] = [
  ...Object.entries(UNO_COLOURS).flatMap(([letter, colour]) =>
    Object.entries(UNO_VALUES).map(([symbol, value]) => ({ code: symbol + letter, value, colour })),
  ),
  ...Object.entries(UNO_WILDS).map(([code, value]) => ({ code, value })),
].map((card) => Object.freeze(card));

/** The 108 cards of a deck. */
export function unoDeck(): UnoCard[] {
  return UNO_CARDS.flatMap((card) => Array<UnoCard>(copiesInDeck(card)).fill(card));
}

function copiesInDeck(card: UnoCard): number {
  if (!card.colour) return 4;
  return card.value === "Zero" ? 1 : 2;
}

export function parseUnoCard(text: string): UnoResult {
  const input = text.trim();
  const card = findCard(input);
  if (card) return { kind: "card", input, card };
  const kind = /^.{1,2}$/su.test(input) ? "invalid-card" : "wrong-format";
  const hint = hintFor(input);
  return hint ? { kind, input, hint } : { kind, input };
}

export function describeUnoCard({ value, colour }: UnoCard): string {
  return colour ? `${value} ${colour}` : value;
}

export function unoSentence(answer: UnoResult): string {
  const entered = `You entered ${excerpt(answer.input)} which is`;
  switch (answer.kind) {
    case "card":
      return `${entered} ${describeUnoCard(answer.card)}`;
    case "invalid-card":
      return `${entered} not a valid Uno card`;
    case "wrong-format":
      return `${entered} not entered in the required format`;
  }
}

const CARDS_BY_CODE = new Map(UNO_CARDS.map((card) => [card.code, card]));

function findCard(code: string): UnoCard | undefined {
  // Other alphabets stay out: the capital of "ſ" is "S".
  return /^\w\w?$/.test(code) ? CARDS_BY_CODE.get(code.toUpperCase()) : undefined;
}

/** Says what is wrong with a near miss: the colour first, a stray character, half a card, or one wrong half. */
function hintFor(input: string): string | undefined {
  if (input.length > 4) return undefined;
  const symbols = input.replace(/[\s,.-]/g, "");
  const meant = findCard(symbols.slice(0, 2)) ?? findCard([...symbols].reverse().join(""));
  if (meant) return `Did you mean ${meant.code}?`;
  if (/^W[RBGY]$/i.test(symbols)) return "Wild cards have no colour. Did you mean W?";
  const inRed = findCard(`${symbols}R`);
  if (inRed) return `Add a colour, as in ${inRed.code}.`;
  const inColour = findCard(`5${symbols}`);
  if (inColour) return `Put a value first, as in ${inColour.code}.`;

  const [value, colour, extra] = input;
  if (!colour || extra) return undefined;
  if (value.toUpperCase() === "W") return "The wild cards are W and W4.";
  if (findCard(`${value}R`)) return `${quote(colour)} is not a colour. The colours are R, B, G and Y.`;
  return `${quote(value)} is not a value. The values are 0 to 9, D, S and V.`;
}
