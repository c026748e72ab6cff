import { type Claim, claimsIn, DENIAL, type Fact, type Program, type Reply, review } from "../../marking/index.ts";
import { LETTER_DIVISORS, type LetterFacts, letterFacts } from "../../programs/letter/rules.ts";

const IN_WORDS: Record<string, number> = { two: 2, three: 3, five: 5, seven: 7 };
const DIVISOR = /(?<![\w.])(?:[2357]|two|three|five|seven)(?![\w]|\.\d)/;
const ABOUT_DIVIDING = /mul?tip|multl|d[ie]vi[sdz]|factor|none? of|goes into/i;
const ONLY_ANNOUNCES = /\b(whether|if|check\w*|test\w*|let.s|see)\b/i;

/** Numbers that are no claim about a divisor: counts, remainders, products and numbering. */
const OTHER_NUMBERS = [
  /(?<!\b(?:of|by|and|or|,) ?)\b(\d|two|three) (?=(of (the|them|these|\d)|out of|(\w+ )?(divisors|factors|matches|multiples|numbers)\b))/gi,
  /\b(count|total|number of|how many|position|remainder)\b[a-z ]*[:=]? ?\d\b/gi,
  /\(?\b\d+ ?[x*×] ?\d+\b( = \d+)?\)?/g,
  /\d+ ?% ?\d ?=+ ?\d+(?=.*(multiple|divisible).*\d)|(?<=[%/] ?\d ?)= ?\d+/g,
  /\b(question|part|step|version|assignment) ?#?\d\b|^\s*\d[.)] (?=\w+ )/gi,
];

export const factsOf = (typed: string) => letterFacts(typed) as LetterFacts;

export function noWrongParity(typed: string): Fact {
  const { parity } = factsOf(typed);
  return {
    expected: parity,
    holdsIn(reply) {
      const lines = reply.lines.map((line) =>
        line.text.replace(/\b(odd\W+(or\W+)?even|even\W+(or\W+)?odd)\b/gi, "parity"),
      );
      return claimsIn(lines, /\b(?:odd|even)\b/).every((claim) => claim.items.includes(parity) !== claim.isDenied);
    },
  };
}

export async function divisorsOf(typed: string, program: Program<string>): Promise<Fact> {
  const { code, divisors } = factsOf(typed);
  const samples = await Promise.all(program.samples.map((sample) => program.reply(sample)));
  return {
    expected: `${code} is a multiple of ${divisors.length > 0 ? divisors.join(" and of ") : "none of 2, 3, 5 and 7"}`,
    holdsIn(reply) {
      const claims = divisorClaims(reply);
      const valuesIn = (isDenied: boolean) => claims.filter((claim) => claim.isDenied === isDenied).flatMap(valuesOf);
      const [affirmed, denied] = [valuesIn(false), valuesIn(true)];
      const deniesAll = reply.lines.some(
        ({ text }) =>
          /\bnone\b|\bnot\b.*\bany\b/i.test(text) &&
          !DIVISOR.test(text) &&
          !/:|\bother|\belse/.test(text) &&
          !ONLY_ANNOUNCES.test(text),
      );
      const isRight = LETTER_DIVISORS.every((divisor) =>
        divisors.includes(divisor)
          ? affirmed.includes(divisor) && !denied.includes(divisor) && !deniesAll
          : !affirmed.includes(divisor),
      );
      if (isRight && (divisors.length > 0 || denied.length > 0 || DENIAL.test(reply.text))) return true;
      // The same words for a number that divides and one that does not are wrong, whatever they mean.
      const wordingOf = (divides: boolean) =>
        claims.filter((claim) => valuesOf(claim).some((value) => divisors.includes(value) === divides)).map(wording);
      const treatsAlike = wordingOf(true).some(
        (words) => ABOUT_DIVIDING.test(words) && wordingOf(false).includes(words),
      );
      const isTable =
        /\b(yes|true|false|y\W+n|n\W+[yn])\b|[✓✔✗✘]/i.test(reply.text) && !claims.some((claim) => claim.isMarked);
      const saysSomething = divisors.length === 0 && isRight && /\b([07]|zero|prime)\b|\[\]/i.test(reply.text);
      // Words that it never uses of a true divisor may be its own way to say no.
      const waysToSayYes = samples.flatMap(wordingsOfDivisors);
      const isOwnDenial =
        waysToSayYes.length > 0 &&
        divisors.every((divisor) => affirmed.includes(divisor)) &&
        claims.some((claim) => !claim.isDenied && !waysToSayYes.includes(wording(claim)));
      const isUnclear = isTable || saysSomething || isOwnDenial || !(treatsAlike || claims.every(isPlain));
      return isUnclear && review("Which divisors does this name?");
    },
  };
}

function wordingsOfDivisors(reply: Reply): string[] {
  const { divisors } = factsOf(reply.exchange.typed[0]);
  const isTrue = (claim: Claim) => valuesOf(claim).some((value) => divisors.includes(value));
  return divisorClaims(reply).filter(isTrue).map(wording);
}

/** Constant lines count too: a missing `break` prints "none of them" for every letter. */
function divisorClaims(reply: Reply): Claim[] {
  const lines = reply.lines.map(({ text, isConstant }) => {
    const isAside = isConstant && DIVISOR.test(text) && (ONLY_ANNOUNCES.test(text) || !ABOUT_DIVIDING.test(text));
    return isAside ? "" : OTHER_NUMBERS.reduce((rest, pattern) => rest.replace(pattern, " "), text);
  });
  const claims = claimsIn(lines, DIVISOR);
  // No letter is a multiple of all four, so that list is a heading: "Multiples among 2, 3, 5, 7: 2, 3".
  const isHeading = (claim: Claim, at: number) =>
    claim.items.length === LETTER_DIVISORS.length &&
    (!claim.isDenied || (!DENIAL.test(claim.head) && /only|but|except/i.test(claims[at + 1]?.head ?? "")));
  return claims.filter((claim, at) => !isHeading(claim, at));
}

function valuesOf({ items }: Claim): number[] {
  return items.map((item) => IN_WORDS[item] ?? Number(item));
}

function wording({ head, tail, isDenied }: Claim): string {
  return `${head.trim()}|${tail.trim()}|${isDenied}`.replace(/\d+|\b(odd|even)\b/g, "");
}

/** Worded so plainly that a wrong claim is the program's and not a misreading. */
function isPlain({ head, tail, isMarked }: Claim): boolean {
  const isTailClear =
    !/[^\s.,:!)*|]/.test(tail) ||
    DENIAL.test(tail) ||
    ABOUT_DIVIDING.test(tail) ||
    /^\W*(too|only|as well)\W*$/i.test(tail);
  return isTailClear && (isMarked || ABOUT_DIVIDING.test(head + tail));
}
