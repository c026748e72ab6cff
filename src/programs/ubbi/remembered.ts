/** Asks a slow question about each code point only once. The answer must be from 0 to 254. */
export function remembered(ask: (symbol: string) => number): (codePoint: number) => number {
  let answers: Uint8Array | undefined;
  return (codePoint) => {
    answers ??= new Uint8Array(0x110000);
    // One more than the answer is kept, so that 0 means "not asked yet".
    answers[codePoint] ||= ask(String.fromCodePoint(codePoint)) + 1;
    return answers[codePoint] - 1;
  };
}
