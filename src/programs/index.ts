// The library: what `import ... from "answerkey"` gives.

export { arraysDialogue } from "./arrays/dialogue.ts";
export type { Drill, DrillAnswer, DrillName, DrillResult } from "./arrays/drills.ts";
export { DRILLS, formatDrillResult, parseDrill, runDrill } from "./arrays/drills.ts";
export { formatArray, parseArray } from "./arrays/notation.ts";
export { commonEnd, countEvens, fix34, sum13, swapEnds } from "./arrays/rules.ts";
export { playCards } from "./cards/commands.ts";
export { cardsDialogue } from "./cards/dialogue.ts";
export { CardList, FACES } from "./cards/rules.ts";
export { type Dialogue, holdDialogue, type Io } from "./conversation.ts";
export { groceryDialogue } from "./grocery/dialogue.ts";
export { billSentence, parseBasket, receiptLines } from "./grocery/notation.ts";
export type { Band, Bill, GroceryReading } from "./grocery/rules.ts";
export { GROCERY_BANDS, GROCERY_ITEMS, priceBasket } from "./grocery/rules.ts";
export { letterDialogue } from "./letter/dialogue.ts";
export { type LetterFacts, letterFacts, letterSentences } from "./letter/rules.ts";
export { isRejected, type Rejected } from "./rejection.ts";
export { translateDialogue } from "./translate/dialogue.ts";
export { parseSentence, restate, type Stay } from "./translate/rules.ts";
export { decodeUbbi } from "./ubbi/decode.ts";
export { ubbiDialogue } from "./ubbi/dialogue.ts";
export { encodeUbbi } from "./ubbi/encode.ts";
export { explainUbbi, UBBI_RULES, type UbbiPiece } from "./ubbi/explain.ts";
export type { UbbiReading, UbbiRule } from "./ubbi/rules.ts";
export { unoDialogue } from "./uno/dialogue.ts";
export type { UnoAnswer, UnoCard } from "./uno/rules.ts";
export { describeUnoCard, parseUnoCard, UNO_CARDS, unoDeck, unoSentence } from "./uno/rules.ts";
