import { solveAndLayOut } from "./arrays.ts";
import { playAndLayOut } from "./cards.ts";
import { restateEachLine } from "./translate.ts";
import { translateAndExplain } from "./ubbi.ts";

/** The answers that can take longer than a keystroke may. */
export const CALCULATIONS = {
  arrays: solveAndLayOut,
  cards: playAndLayOut,
  translate: restateEachLine,
  ubbi: translateAndExplain,
};
export type CalculationName = keyof typeof CALCULATIONS;

export function serveCalculations(): void {
  addEventListener("message", ({ data }) => postMessage(CALCULATIONS[data.name as CalculationName](data.inputs)));
}
