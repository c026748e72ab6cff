/** With thousands commas; with a decimal comma; or plain. A minus sign counts only where it cannot be a dash. */
export const NUMBER =
  /(?:(?<![\w.)-])-)?(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|(?<![,\d])\d+,\d\d(?![,\d])|\d+(?:\.\d+)?(?:E-?\d+)?|(?<![\w.])\.\d+)/g;

/** Each number of a line with the word before it, which tells the 2 of "Step 2" from a 2 that is an answer. */
export function numberKeys(line: string): string[] {
  const gaps = line.split(NUMBER);
  return Array.from(line.matchAll(NUMBER), ([number], at) => `${gaps[at].trim().split(/\s+/).at(-1)} ${number}`);
}
