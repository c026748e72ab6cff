// The places where a list may stand in a reply: a row of numbers, a column of them, or all those of some wordings.
import { claimsIn } from "../reading/claims.ts";
import { grouped, isEcho, type PlacedNumber } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Line, Reply } from "../reading/reply.ts";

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

/** Its marks, and where its words and numbers stand: "Paper Moon, 58" and "Jaws, 7" have one shape. */
export function shapeOf({ tokens }: Line): string {
  return tokens
    .map(({ kind, text }) => (kind === "mark" ? text : kind[0]))
    .join("")
    .replace(/w+/g, "w");
}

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

  /** These are known by their shape alone. Any line with two numbers looks like a row, so they show no list that should be empty. */
  shapesIn({ numbers }: Reply): Map<string, PlacedNumber[]> {
    const lines = [...grouped(numbers, ({ line }) => line)];
    const places = lines.flatMap(([line, row]) =>
      row.map((number, at) => ({ number, place: `${shapeOf(line)}@${at}` })),
    );
    return new Map([
      ...[...grouped(places, ({ place }) => place)].map(
        ([place, each]) => [place, each.map(({ number }) => number)] as const,
      ),
      ...tableColumns(numbers),
      ...lines.flatMap(([, row]) => columnsInLine(row)),
      ...grouped(numbers.filter(isBare), () => "bare"),
    ]);
  }
}

/** The rows of a table may each have other words, such as who won the round, but they have as many numbers. */
function tableColumns(numbers: PlacedNumber[]): [string, PlacedNumber[]][] {
  const rows = [...grouped(numbers, ({ line }) => line).values()].filter(({ length }) => length > 1);
  return [...grouped(rows, ({ length }) => length)].flatMap(([width, alike]) =>
    alike[0].map((_, at): [string, PlacedNumber[]] => [`column ${at}/${width}`, alike.map((row) => row[at])]),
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
