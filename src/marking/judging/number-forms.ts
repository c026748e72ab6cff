// Ways to give a number without printing it as the reference does: in words, with a sign of its own, or on another scale.
import { type Finding, PASS, review } from "../finding.ts";
import { isEcho, type PlacedNumber } from "../reading/number-slots.ts";
import type { Line } from "../reading/reply.ts";
import { DENIAL, isFormOf } from "../reading/words.ts";
import { agrees } from "./agreement.ts";
import { Contrast } from "./contrast.ts";
import type { NumberFact, Sighting } from "./facts.ts";

type Seen = Sighting<NumberFact>;

/** The denials that count things. "Not found" does not. */
const NONE = /\b(no|none|never|nothing)\b/i;
/** A discount may be shown as a minus, and a share or a price in hundredths. */
const SCALES = [-1, 100, 0.01];

/** For a reply that lacks a 0 or a 1, which often gets a sentence of its own: "no frost days", "a single letter". */
export function judgeInWords(sighting: Seen, bound: PlacedNumber | undefined, all: Seen[]): Finding | undefined {
  const { reply, fact } = sighting;
  if (fact.mayGoUnsaid || (fact.value !== 0 && fact.value !== 1)) return undefined;
  const contrast = new Contrast(all, ({ value, mayGoUnsaid }) => `${value} ${mayGoUnsaid}`);
  const ownWords = contrast.ownWords(sighting);
  const said = bound ? [bound.line] : reply.ownLines;
  if (fact.value === 0 && said.some(({ text }) => DENIAL.test(text))) {
    const saysNone = ({ tokens }: Line) =>
      tokens.some(({ text }) => NONE.test(text) && ownWords.includes(text)) &&
      tokens.some(({ text }) => fact.words?.some((word) => isFormOf(word, text)));
    const isCount = !fact.decimals && all.some((each) => each.fact.value > 0);
    return isCount && !bound && said.some(saysNone)
      ? PASS
      : review("It gives no 0, but has a denial. Does that mean 0?");
  }
  return !bound && ownWords.length > 0
    ? review("It has other words than usual here, and no number. Do they mean what is expected?")
    : undefined;
}

/** For a program that gives every answer of several with one and the same change. */
export function judgeRescaled(all: Seen[]): Finding | undefined {
  const due = all.filter(({ fact }) => !fact.mayGoUnsaid && fact.value !== 0);
  if (due.length === 0 || due.some(({ fact }) => fact.value < 0)) return undefined;
  const gives = (scale: number) => (each: Seen) => {
    const { value, decimals = 2 } = each.fact;
    const tolerance = { within: 0.5 * Math.abs(scale) * 10 ** -Math.min(2, decimals) };
    return each.reply.varyingNumbers.some((number) => !isEcho(number) && agrees(number, value * scale, tolerance));
  };
  const scale = SCALES.find((each) => due.every(gives(each)));
  return scale === undefined
    ? undefined
    : review(`Its numbers are the expected ones times ${scale}. Is that a fair way to give them?`);
}
