// Judges a choice among named options: by the options that stand in the slot that it is bound to.
import { type Finding, fail, PASS, review } from "../finding.ts";
import { remembering } from "../reading/remembering.ts";
import { Terms } from "../reading/terms.ts";
import { isSlipOf, wordsOf } from "../reading/words.ts";
import { AMONG_OTHERS, Binding, MISSING, NOT_UNDERSTOOD, WRONG, whenConstant } from "./binding.ts";
import { Contrast } from "./contrast.ts";
import { type ChoiceFact, type Judge, ofKind, type Sighting } from "./facts.ts";

type Seen = Sighting<ChoiceFact>;

const listed = (options: string[]) => options.map((option) => `"${option}"`).join(" and ");
const whichOf = (options: string[]) => review(`It seems to name ${listed(options)}. Which is its answer?`);
const ONE_MESSAGE = review("It has one message for two different errors. Does the handout ask for two?");

export function judgeChoices(all: Seen[]): Judge<ChoiceFact> {
  const tables = new Set(all.flatMap(({ siblings }) => ofKind("choice", siblings)).map(({ options }) => options));
  const neighbours = new Set([...tables].flatMap((options) => Object.values(options).flat()));
  const terms = new Terms(all[0].fact.options, [...neighbours], all[0].reply.habits.tokensOf);
  const { slotsIn } = terms;
  const named = all.filter(({ fact }) => fact.options[fact.chosen].length > 0);
  const isRightIn = ({ reply, fact }: Seen, slot: string | undefined) =>
    slot !== undefined && String(slotsIn(reply).get(slot)) === fact.chosen;
  const binding = new Binding(
    named.map((each) => ({ slots: slotsIn(each.reply).keys(), isRight: (slot) => isRightIn(each, slot) })),
  );
  const contrast = new Contrast(all, ({ chosen }) => chosen);
  const optionCount = new Set(named.map(({ fact }) => fact.chosen)).size;
  /** The different things that a slot says, over all the cases. */
  const rangeOf = remembering(
    (slot: string) => new Set(named.flatMap(({ reply }) => slotsIn(reply).get(slot)?.join() ?? [])).size,
  );
  /** A remark has an option's word now and then. A place for the answer is mostly right, or has nearly every option. */
  const isAnswerSlot = (slot: string) =>
    binding.tallyOf(slot).right > Math.max(1, binding.tallyOf(slot).seen / 2) ||
    rangeOf(slot) >= Math.max(2, optionCount * 0.75);

  return (sighting) => {
    const slot = binding.slotIn(slotsIn(sighting.reply));
    if (slot !== undefined && isRightIn(sighting, slot)) return whenRight(sighting, slot);
    const { fact } = sighting;
    const isWordless = fact.options[fact.chosen].length === 0;
    if (!isWordless || (slot !== undefined && isAnswerSlot(slot))) return whenNotNamed(sighting, slot);
    if (binding.slots.length > 0 || named.length === 0) return PASS;
    return contrast.isAmbiguous(sighting) ? MISSING : NOT_UNDERSTOOD;
  };

  function whenRight(sighting: Seen, slot: string): Finding {
    const { reply, fact } = sighting;
    // A slot that says the same whatever the input is right here by chance.
    const saysTheSame = (each: Seen) =>
      !each.reply.printout.isWhole || String(slotsIn(each.reply).get(slot)) === fact.chosen;
    if (all.every(saysTheSame) && contrast.isAmbiguous(sighting)) return AMONG_OTHERS;
    const rival = [...slotsIn(reply)].find(([other, options]) => !options.includes(fact.chosen) && isAnswerSlot(other));
    return rival ? whichOf([fact.chosen, ...rival[1]]) : PASS;
  }

  function whenNotNamed(sighting: Seen, slot: string | undefined): Finding {
    const { reply, fact } = sighting;
    const slots = slotsIn(reply);
    const options = slot === undefined ? undefined : slots.get(slot);
    const unsaid = terms.isInBanner(reply, fact.chosen) ? whenConstant(all) : MISSING;
    if (contrast.isAmbiguous(sighting)) {
      if (!options && reply.ownLines.length > 0 && contrast.isSpoiltByOthers(sighting)) return NOT_UNDERSTOOD;
      const isGeneral = fact.anyWords && !options && reply.lines.length > 0;
      return options ? WRONG : isGeneral ? ONE_MESSAGE : unsaid;
    }
    // "Pige 2" names the Two, but with a word that the program never uses for a Two.
    const isQualified = (option: string) =>
      contrast.wordsNotFor(option, sighting).some((word) => !terms.words.has(word));
    if (slot !== undefined && options?.includes(fact.chosen)) {
      const isPlain = isAnswerSlot(slot) && options.some((option) => option !== fact.chosen && !isQualified(option));
      return isPlain ? fail(`It names ${listed(options)}.`) : whichOf(options);
    }
    const isRightElsewhere = [...slots.keys()].some(
      (other) => isRightIn(sighting, other) && binding.isNeverWrong(other),
    );
    if (isRightElsewhere) return whichOf([...(options ?? []), fact.chosen]);

    if (fact.anyWords && slots.size === 0 && contrast.hasOwnLine(sighting)) return PASS;
    // A word that the program keeps for this answer may be its own name for it.
    // Where nothing is named, a piece of a phrase may be one too: "WIN" for "you win".
    const isPiece = (word: string) =>
      slots.size === 0 && fact.options[fact.chosen].some((way) => wordsOf(way).includes(word));
    const unknown = contrast.ownWords(sighting).filter((word) => !terms.words.has(word) || isPiece(word));
    if (unknown.length > 0) return !options && canOnlyMean(sighting, unknown) ? PASS : NOT_UNDERSTOOD;
    const rivals = [...slots.values()].flat().filter((option) => all.some((each) => each.fact.chosen === option));
    // Where the rows of a table name every option, the answer is one name among them.
    if ([...slots.values()].some((each) => each.length > 2 && each.includes(fact.chosen)))
      return whichOf([...new Set(rivals)]);
    if (slots.size > 0) return rivals.length > 0 && rivals.every(isQualified) ? NOT_UNDERSTOOD : WRONG;
    return unsaid === MISSING && !contrast.isPartOfAnother(sighting) ? NOT_UNDERSTOOD : unsaid;
  }

  /** Unknown words are the right term misspelt or run into its neighbour, or name the one of two options that the others do not. */
  function canOnlyMean({ fact }: Seen, unknown: string[]): boolean {
    const rivals = Object.entries(fact.options).flatMap(([option, ways]) =>
      option === fact.chosen ? [] : ways.flatMap(wordsOf),
    );
    // "You WIN" and a lone "FULL" stand for "you win" and "full sail", but "you lose" does not.
    const isTelling = (term: string, at: number, words: string[]) =>
      at === words.length - 1 || unknown.length === 1 || !unknown.includes(term);
    const right = fact.options[fact.chosen]
      .flatMap((way) => wordsOf(way).filter(isTelling))
      .filter((term) => !unknown.includes(term) || !rivals.includes(term));
    if (
      unknown.some((word) =>
        right.some(
          (term) => isSlipOf(term, word) || (term.length > 2 && (word.startsWith(term) || word.endsWith(term))),
        ),
      )
    )
      return true;
    const others = all.filter((each) => each.fact.chosen !== fact.chosen);
    const areUnderstood =
      others.length > 0 && others.every((each) => isRightIn(each, binding.slotIn(slotsIn(each.reply))));
    return Object.keys(fact.options).length === 2 && areUnderstood;
  }
}
