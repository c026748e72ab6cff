// The library: what `import ... from "answerkey"` gives.

export { arraysDialogue } from "./arrays/dialogue.ts";
export type { Drill, DrillName, DrillResult, SolvedDrill } from "./arrays/drills.ts";
export { DRILLS, formatDrillResult, parseDrill, runDrill } from "./arrays/drills.ts";
export { formatArray, parseArray } from "./arrays/notation.ts";
export { commonEnd, countEvens, fix34, sum13, swapEnds } from "./arrays/rules.ts";
export { playCards } from "./cards/commands.ts";
export { cardsDialogue } from "./cards/dialogue.ts";
export { CardList, FACES } from "./cards/rules.ts";
export { type Dialogue, holdDialogue, type Io } from "./conversation.ts";
export { groceryDialogue } from "./grocery/dialogue.ts";
export { billSentence, parseBasket, receiptLines } from "./grocery/notation.ts";
export type { Bill, DiscountBand, GroceryReading } from "./grocery/rules.ts";
export { GROCERY_BANDS, GROCERY_ITEMS, priceBasket } from "./grocery/rules.ts";
export { letterDialogue } from "./letter/dialogue.ts";
export { type LetterFacts, letterFacts, letterSentences } from "./letter/rules.ts";
export { isRejected, type Rejected } from "./rejection.ts";
export { translateDialogue } from "./translate/dialogue.ts";
export { parseSentence, restate, type Stay } from "./translate/rules.ts";
export { decodeUbbi } from "./ubbi/decode.ts";
export { ubbiDialogue } from "./ubbi/dialogue.ts";
export { explainUbbi, type UbbiPiece } from "./ubbi/explain.ts";
export { encodeUbbi, UBBI_RULES, type UbbiReading, type UbbiRule } from "./ubbi/rules.ts";
export { unoDialogue } from "./uno/dialogue.ts";
export type { UnoCard, UnoResult } from "./uno/rules.ts";
export { describeUnoCard, parseUnoCard, UNO_CARDS, unoDeck, unoSentence } from "./uno/rules.ts";
