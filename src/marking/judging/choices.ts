// Judges a choice among named options: by the options that stand in the slot that it is bound to.
import { fail, PASS, review } from "../finding.ts";
import { grouped } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Line, Reply } from "../reading/reply.ts";
import { endsClause, type Token } from "../reading/tokens.ts";
import { DENIAL, isSlipOf, Vocabulary } from "../reading/words.ts";
import { AMONG_OTHERS, Binding, MISSING, NOT_UNDERSTOOD, WRONG, whenConstant } from "./binding.ts";
import { Contrast } from "./contrast.ts";
import { type ChoiceFact, type Judge, ofKind, type Sighting } from "./facts.ts";

const LONGEST_WORDING = 3;

export function judgeChoices(all: Sighting<ChoiceFact>[]): Judge<ChoiceFact> {
  const [{ fact: first, reply: anyReply }] = all;
  const { tokensOf } = anyReply.habits;
  // Other choices' words are known too, so that "Five Red" is one stretch of terms whichever the colour.
  const others = new Set(all.flatMap(({ siblings }) => ofKind("choice", siblings)).map(({ options }) => options));
  const otherWords = [...new Set([...others].flatMap((options) => Object.values(options).flat()))];
  const ownWords = Object.values(first.options).flat();
  const vocabulary = new Vocabulary<string | undefined>(
    [...Object.entries(first.options), [undefined, otherWords.filter((word) => !ownWords.includes(word))]],
    tokensOf,
  );
  const spelling = new Set(
    [...ownWords, ...otherWords].flatMap((phrase) =>
      tokensOf(phrase).flatMap(({ kind, text }) => (kind === "word" ? text : [])),
    ),
  );
  const mended = remembering((text: string) => {
    const tidy = text.replace(/\p{L}{3,}/gu, (word) => mend(word, spelling));
    return { text: tidy, tokens: tokensOf(tidy) };
  });
  const termsIn = remembering((text: string) =>
    stretchesIn(mended(text), vocabulary, Object.keys(first.options).length),
  );
  const slotsIn = remembering((reply: Reply) =>
    slotsOfTerms(reply.ownLines.flatMap((line) => termsIn(withoutEcho(line)))),
  );

  const named = all.filter(({ fact }) => fact.options[fact.chosen].length > 0);
  const isRightIn = ({ reply, fact }: Sighting<ChoiceFact>, slot: string) =>
    String(slotsIn(reply).get(slot)) === fact.chosen;
  const binding = new Binding(
    named.map((each) => ({ slots: slotsIn(each.reply).keys(), isRight: (slot) => isRightIn(each, slot) })),
  );
  const contrast = new Contrast(all, ({ chosen }) => chosen);
  const isTrusted = (slot: string) => binding.tallyOf(slot).right > Math.max(1, binding.tallyOf(slot).seen / 2);
  const unknownWordsOf = (each: Sighting<ChoiceFact>) => contrast.ownWords(each).filter((word) => !spelling.has(word));

  return (sighting) => {
    const { reply, fact } = sighting;
    const slots = slotsIn(reply);
    const slot = binding.slotIn(slots);
    const naming = (options: string[] = []) => `It names ${options.map((option) => `"${option}"`).join(" and ")}.`;
    if (slot !== undefined && isRightIn(sighting, slot)) {
      // A slot that is mostly wrong, or that says the same for every input, is right here by chance.
      const options = new Set(named.flatMap((each) => slotsIn(each.reply).get(slot) ?? []));
      const isIdle =
        options.size === 1 && named.some((each) => each.fact.chosen !== fact.chosen && slotsIn(each.reply).has(slot));
      if (isIdle && contrast.isAmbiguous(sighting)) return AMONG_OTHERS;
      const rival = [...slots].find(([other, options]) => isTrusted(other) && !options.includes(fact.chosen));
      return rival ? review(`${naming([fact.chosen, ...rival[1]])} Which is its answer?`) : PASS;
    }
    const options = slots.get(slot ?? "");
    const hasWords = fact.options[fact.chosen].length > 0;
    if (!hasWords && (!options || !isTrusted(slot ?? ""))) {
      if (binding.slots.length > 0 || named.length === 0) return PASS;
      return contrast.isAmbiguous(sighting) ? MISSING : NOT_UNDERSTOOD;
    }
    if (contrast.isAmbiguous(sighting)) return options ? WRONG : isInBanner(sighting) ? whenConstant(all) : MISSING;
    if (options?.includes(fact.chosen)) return (isTrusted(slot ?? "") ? fail : review)(naming(options));
    if ([...slots].some(([other]) => isRightIn(sighting, other) && binding.isNeverWrong(other)))
      return review(`${naming([...(options ?? []), fact.chosen])} Which is its answer?`);
    // A word that the program keeps for this answer may be its own name for it.
    const unknown = unknownWordsOf(sighting);
    const terms = fact.options[fact.chosen].flatMap((phrase) => tokensOf(phrase).map(({ text }) => text));
    const isMisspelt = unknown.some((word) => terms.some((term) => isSlipOf(term, word)));
    // Of two options, one in unknown words cannot be the wrong way round if the other is understood.
    const isOnlyOther =
      Object.keys(fact.options).length === 2 &&
      all.every(
        (each) => each.fact.chosen === fact.chosen || isRightIn(each, binding.slotIn(slotsIn(each.reply)) ?? ""),
      );
    if (unknown.length > 0)
      return (isMisspelt || (isOnlyOther && binding.slots.length > 0)) && !options ? PASS : NOT_UNDERSTOOD;
    if (options || slots.size > 0) return WRONG;
    if (isInBanner(sighting)) return whenConstant(all);
    return contrast.hasOwnLine(sighting) && binding.slots.length === 0 ? NOT_UNDERSTOOD : MISSING;
  };

  function isInBanner({ reply, fact }: Sighting<ChoiceFact>): boolean {
    return reply.lines.some(
      (line) => line.isConstant && termsIn(withoutEcho(line)).some(({ options }) => String(options) === fact.chosen),
    );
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
      const wording = words.length > 0 || stretches.length === 0 ? words.join(" ") : `${stretches.at(-1)?.wording} (`;
      stretches.push({ wording, options: [], isDenied: DENIAL.test(words.at(-1) ?? "") });
    }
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
function mend(word: string, spelling: Set<string>): string {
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
