// Finds where a reply names the options of a choice, and gives each such place its wording.
import { grouped } from "./number-slots.ts";
import { remembering } from "./remembering.ts";
import type { Line, Reply } from "./reply.ts";
import { endsClause, type Token } from "./tokens.ts";
import { DENIAL, Vocabulary } from "./words.ts";

const LONGEST_WORDING = 3;

export class Terms {
  /** The single words of all the terms. */
  readonly words: Set<string>;
  /** For each wording of a reply, the options that follow it. */
  readonly slotsIn: (reply: Reply) => Map<string, string[]>;
  readonly #stretchesIn: (text: string) => Stretch[];

  /** `neighbours` are other choices' terms, so that "Five Red" is one stretch of terms whichever the colour. */
  constructor(options: Record<string, string[]>, neighbours: string[], tokensOf: (line: string) => Token[]) {
    const own = Object.values(options).flat();
    const others = neighbours.filter((term) => !own.includes(term));
    const vocabulary = new Vocabulary<string | undefined>([...Object.entries(options), [undefined, others]], tokensOf);
    this.words = new Set(
      [...own, ...others].flatMap((term) => tokensOf(term).flatMap(({ kind, text }) => (kind === "word" ? text : []))),
    );
    const parted = remembering((word: string) => partedTerms(word, this.words));
    this.#stretchesIn = remembering((printed) => {
      const text = printed.replace(/\p{L}{6,}/gu, parted);
      return stretchesIn({ text, tokens: tokensOf(text) }, vocabulary, Object.keys(options).length);
    });
    this.slotsIn = remembering(({ lines }) => slotsOfTerms(this.#ownStretches(lines)));
  }

  /** Whether a line that is printed for every input names this option alone. */
  isInBanner({ lines }: Reply, option: string): boolean {
    const stretches = lines.flatMap((line) => (line.isConstant ? this.#stretchesIn(withoutEcho(line)) : []));
    return stretches.some(({ options }) => String(options) === option);
  }

  /** Terms that start their line have the words of the heading above them. */
  #ownStretches(lines: Line[]): Stretch[] {
    let heading = "";
    return lines.flatMap((line) => {
      const stretches = line.isConstant ? [] : this.#stretchesIn(withoutEcho(line));
      const placed = stretches.map((each) => (each.wording === "" ? { ...each, wording: `${heading}\n` } : each));
      if (line.isConstant || line.text.endsWith(":")) heading = line.signature.slice(-20);
      return placed;
    });
  }
}

interface Stretch {
  /** The words that lead to it. */
  wording: string;
  options: string[];
}

/** The stretches of a line that are all terms, such as "Six Seven Red", which a missing `break` prints. */
function stretchesIn(
  line: Pick<Line, "text" | "tokens">,
  vocabulary: Vocabulary<string | undefined>,
  optionCount: number,
): Stretch[] {
  const { tokens } = line;
  const stretches: (Stretch & { isDenied: boolean })[] = [];
  let end = 0;
  for (const { meaning, from, to } of vocabulary.mentionsIn(line)) {
    const gap = tokens.slice(end, Math.max(end, from));
    const parts = (token: Token, at: number) =>
      token.kind === "word" || "()".includes(token.text) || endsClause(tokens, end + at);
    if (stretches.length === 0 || gap.some(parts)) {
      const words = gap
        .filter(({ kind, text }) => kind === "word" && text.length > 1)
        .slice(-LONGEST_WORDING)
        .map(({ text }) => text);
      const marks = gap.map(({ text }) => text).join("");
      const wording = words.join(" ") || `${stretches.at(-1)?.wording ?? ""}${marks}`;
      // The "no." of "card no. 5" denies nothing.
      const isDenied = DENIAL.test(words.at(-1) ?? "") && gap.at(-1)?.kind === "word";
      stretches.push({ wording, options: [], isDenied });
    }
    if (/^\W+(no|false)\W*$/i.test(line.text.slice(tokens[to - 1].end)))
      stretches[stretches.length - 1].isDenied = true;
    if (meaning !== undefined) stretches.at(-1)?.options.push(meaning);
    end = to;
  }
  // A list of nearly all the options is a menu, and names none.
  const isMenu = (options: string[]) => optionCount > 3 && new Set(options).size >= optionCount - 1;
  return stretches.filter(({ options, isDenied }) => options.length > 0 && !isDenied && !isMenu(options));
}

function slotsOfTerms(stretches: Stretch[]): Map<string, string[]> {
  const alike = [...grouped(stretches, ({ wording }) => wording)];
  return new Map(alike.map(([wording, each]) => [wording, [...new Set(each.flatMap(({ options }) => options))]]));
}

function withoutEcho({ text, echo }: Line): string {
  return echo
    .toSorted((one, other) => other.start - one.start)
    .reduce((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
}

/** Parts terms that were run together, as in "fivered". */
function partedTerms(word: string, spelling: Set<string>): string {
  const lower = word.toLowerCase();
  if (spelling.has(lower)) return word;
  const parted = (rest: string): string[] | undefined => {
    if (rest === "") return [];
    const start = [...spelling].find(
      (term) => term.length > 2 && rest.startsWith(term) && parted(rest.slice(term.length)),
    );
    return start ? [start, ...(parted(rest.slice(start.length)) ?? [])] : undefined;
  };
  return (lower.length < 24 && parted(lower)?.join(" ")) || word;
}
