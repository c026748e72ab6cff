/** Writes `word` in place of each misspelling of it: "yelow", "Eigth". The `others` are words in their own right. */
export function respelt(text: string, word: string, others: readonly string[] = []): string {
  const right = word.toLowerCase();
  const slips = right.length >= 6 ? 2 : 1;
  return text.replace(/\p{L}{3,}/gu, (found) => {
    const typed = found.toLowerCase();
    const isOther = others.some((other) => other.toLowerCase() === typed);
    return typed[0] === right[0] && !isOther && isWithin(slips, typed, right) ? word : found;
  });
}

/** A slip is a letter left out, added, changed, or swapped with the next. */
function isWithin(slips: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (Math.abs(one.length - other.length) > slips || slips === 0) return false;
  if (one[0] === other[0]) return isWithin(slips, one.slice(1), other.slice(1));
  const skipping = (ones: number, others: number) => isWithin(slips - 1, one.slice(ones), other.slice(others));
  const isSwapped = one[0] === other[1] && one[1] === other[0];
  return skipping(1, 0) || skipping(0, 1) || skipping(1, 1) || (isSwapped && skipping(2, 2));
}
