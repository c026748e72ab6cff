// The places where a list may stand in a reply: a row of numbers, a column of them, or all those of some wordings.
import { claimsIn } from "../reading/claims.ts";
import { grouped, isEcho, type PlacedNumber } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Line, Reply } from "../reading/reply.ts";

const MOST_COLUMNS = 40;

/** A colon or an equals sign parts a row: in "Factors of 12: 2, 3" the list starts after it. */
function partOf({ wording, column, line, at }: PlacedNumber): string {
  let parts = 0;
  for (let back = at - 1, numbersLeft = column; numbersLeft > 0; back--) {
    if (line.tokens[back].value !== undefined) numbersLeft--;
    else if (":=".includes(line.tokens[back].text)) parts++;
  }
  return `${wording}:${parts}`;
}

/** The numbers that a line denies, as the 7 of "It is divisible by 2 and 3, but not by 7". */
function deniedIn({ text }: Line): string[] {
  return claimsIn([text], /\d+(?:\.\d+)?/).flatMap(({ items, isDenied }) => (isDenied ? items : []));
}

export const isBare = ({ line }: PlacedNumber) => !/\p{L}/u.test(line.text);

export class ListSlots {
  readonly #partOf = remembering(partOf);
  readonly #deniedIn = remembering(deniedIn);
  readonly #partsOfItems: Set<string>;
  readonly #saysWhatIsLeftOut: boolean;

  /** `seen` has every number of every reply, and whether it is an item of that reply's list. */
  constructor(seen: { number: PlacedNumber; isItem: boolean }[]) {
    // "The first root is 2 and the second is 3": wordings that mostly hold items make one slot together.
    const parts = [...grouped(seen, ({ number }) => this.#partOf(number))];
    this.#partsOfItems = new Set(
      parts.flatMap(([part, each]) => (each.filter(({ isItem }) => isItem).length > each.length * 0.7 ? part : [])),
    );
    this.#saysWhatIsLeftOut = seen.some(({ number, isItem }) => !isItem && this.isDenied(number));
  }

  isDenied({ line, token }: PlacedNumber): boolean {
    return this.#deniedIn(line).includes(token.text);
  }

  /** Every list may start alike, as the primes do, so constant numbers count here. */
  slotsIn({ numbers }: Reply): Map<string, PlacedNumber[]> {
    const isAffirmed = (number: PlacedNumber) => !this.isDenied(number) && !isEcho(number);
    const items = numbers.filter((number) => this.#partsOfItems.has(this.#partOf(number)));
    return new Map([
      ...(this.#saysWhatIsLeftOut ? [["affirmed", numbers.filter(isAffirmed)] as const] : []),
      ...grouped(numbers, ({ wording, column }) => `${wording}@${column}`),
      ...grouped(numbers, this.#partOf),
      ...this.#joinedRows(numbers),
      ...grouped(items, () => "items"),
    ]);
  }

  /** The last item may follow a word: "2, 3, 5 or 7". */
  #joinedRows(numbers: PlacedNumber[]): Map<string, PlacedNumber[]> {
    let part = "";
    return grouped(numbers, (number) => {
      const isJoined = /^(and|or)$/.test(number.wording) && numbers[number.index - 1]?.line === number.line;
      if (!isJoined) part = `${this.#partOf(number)} joined`;
      return part;
    });
  }

  /** Any line with two numbers looks like a row, so these slots are no evidence against an empty list. */
  shapesIn({ numbers }: Reply): Map<string, PlacedNumber[]> {
    const rows = [...grouped(numbers, ({ line }) => line).values()];
    const beforeWords = numbers.filter(({ line, at }) => line.tokens[at + 1]?.kind === "word");
    return new Map([
      ...columnsOf(rows, ([{ line }]) => shapeOf(line)),
      // The word after a number may tell the rows from another sentence: "Post 3 needs work", "Post 6 is worst".
      ...grouped(beforeWords, ({ wording, line, at }) => `${wording} # ${line.tokens[at + 1].text}`),
      // Rows may each have other words, such as who won the round, but they have as many numbers.
      ...columnsOf(
        rows.filter(({ length }) => length > 1),
        ({ length }) => `${length} numbers`,
      ),
      ...rows.flatMap(columnsInLine),
      ...grouped(numbers.filter(isBare), () => "bare"),
    ]);
  }
}

/** Its marks, and where its words and numbers stand: "Paper Moon, 58" and "Jaws, 7" have one shape. */
function shapeOf({ tokens }: Line): string {
  return tokens
    .map(({ kind, text, value }) => (value !== undefined ? "n" : kind === "word" ? "w" : text))
    .join("")
    .replace(/w+/g, "w");
}

/** The columns of the rows that are of one kind, and so of one width. */
function columnsOf(rows: PlacedNumber[][], kindOf: (row: PlacedNumber[]) => string): [string, PlacedNumber[]][] {
  const narrow = rows.filter(({ length }) => length <= MOST_COLUMNS);
  return [...grouped(narrow, kindOf)].flatMap(([kind, alike]) =>
    alike[0].map((_, at): [string, PlacedNumber[]] => [`column ${at} of ${kind}`, alike.map((row) => row[at])]),
  );
}

/** Whether the same marks part the numbers of each line. In "[16]-[29] 45/90" they do not. */
export function areEvenlyParted(numbers: PlacedNumber[]): boolean {
  const gaps = numbers.flatMap(({ line, token }, at) =>
    numbers[at + 1]?.line === line
      ? line.text.slice(token.end, numbers[at + 1].token.start).replace(/,? and /, ", ")
      : [],
  );
  return new Set(gaps).size <= 1;
}

/** A table may come row after row on one line, with other marks within a row than between two: "5:3 12:2 16:1". */
function columnsInLine(row: PlacedNumber[]): [string, PlacedNumber[]][] {
  return [2, 3].flatMap((width) => {
    if (row.length % width !== 0 || (row.length > width && areEvenlyParted(row))) return [];
    return row
      .slice(0, width)
      .map((_, column): [string, PlacedNumber[]] => [
        `${row[0].wording} ${column} of ${width}`,
        row.filter((_, at) => at % width === column),
      ]);
  });
}
