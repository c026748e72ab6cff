import { DENIAL } from "./words.ts";

/** What a text says of a list of things: that it holds of them, or that it does not. */
export interface Claim {
  /** In lower case. */
  items: string[];
  isDenied: boolean;
  /** The words before the list, or else the heading above it. */
  head: string;
  /** The words after the list, less a plain yes or no. */
  tail: string;
  /** Whether a plain yes or no goes with it. */
  isMarked: boolean;
  /** The index of its line. */
  line: number;
}

const YES_OR_NO =
  /^[\s:=?>|.()"'[-]*(?:(?:is )?(yes|true|y|ok|[✓✔✅])|(?:is )?(no|false|n|nope|[✗✘❌]))(?![\p{L}/]| \p{L}{4,}(?! of| by))[)\]]?/iu;
const JOINS_LIST = /^(?:[\s,&/*•-]|\b(?:and|or|nor|also|of|by)\b)*$/i;
const PARTS_CLAUSES = /,|\(|\b(?:and|but|while|whereas|or|so|because|since)\b/gi;

/**
 * Reads what lines say of the things that a pattern matches. It knows lists ("not 2, 3 or 5"), denials on
 * either side ("2 and 3 are not"), marks ("2: yes") and headings above bare lists.
 */
export function claimsIn(lines: string[], item: RegExp): Claim[] {
  const pattern = new RegExp(item.source, "gi");
  let heading = "";
  let begun = "";
  return lines.flatMap((printed, index) => {
    const line = begun + printed;
    // A sentence goes on over a line that ends in a colon: "2 and 7, but not by:".
    begun = line.endsWith(":") && line.search(pattern) >= 0 && index < lines.length - 1 ? `${line} ` : "";
    if (begun) return [];
    if (line.search(pattern) < 0) {
      if (/\p{L}/u.test(line)) heading = line;
      return [];
    }
    const sentences = line.split(/(?<!\.)[.!;](?:\s+|$)/);
    return sentences.flatMap((sentence) => claimsInSentence(sentence, pattern, heading, index));
  });
}

function claimsInSentence(sentence: string, pattern: RegExp, heading: string, line: number): Claim[] {
  const { lists, gaps } = listsIn(sentence, pattern);
  const claims: Claim[] = [];
  let head = lastClause(gaps[0]);
  lists.forEach((items, at) => {
    const gap = gaps[at + 1];
    // The "n" of "invalid n" is a name.
    const [mark = "", , no] = (/^ +[yn]\b/.test(gap) ? null : YES_OR_NO.exec(gap)) ?? [];
    const rest = gap.slice(mark.length);
    const isLast = at === lists.length - 1;
    const end = rest.search(PARTS_CLAUSES);
    // With nothing to part two claims, the words between them go where this claim's words stand.
    const tail = end >= 0 ? rest.slice(0, end) : isLast || (!mark && !/\p{L}/u.test(head)) ? rest : "";
    if (!/\p{L}/u.test(head + tail)) head = `${at > 0 && !mark ? claims[at - 1].head : heading} ${head}`;

    const carriesDenial = at > 0 && claims[at - 1].isDenied && /^\W*or\b/i.test(gaps[at]);
    const isDenied = mark ? no !== undefined : DENIAL.test(head) || DENIAL.test(tail) || carriesDenial;
    claims.push({ items, isDenied, head, tail, isMarked: mark !== "", line });
    head = lastClause(rest.slice(tail.length));
  });
  return claims;
}

/** The lists of items in a sentence, and the text before, between and after them. */
function listsIn(sentence: string, pattern: RegExp): { lists: string[][]; gaps: string[] } {
  const lists: string[][] = [];
  const gaps: string[] = [];
  let end = 0;
  for (const { 0: item, index } of sentence.matchAll(pattern)) {
    const gap = sentence.slice(end, index);
    if (lists.length === 0 || !JOINS_LIST.test(gap)) {
      gaps.push(gap);
      lists.push([]);
    }
    lists[lists.length - 1].push(item.toLowerCase());
    end = index + item.length;
  }
  return { lists, gaps: [...gaps, sentence.slice(end)] };
}

function lastClause(text: string): string {
  return text.split(PARTS_CLAUSES).findLast((clause) => /\S/.test(clause)) ?? "";
}
