// Judges a yes or a no. Behaviour says whether a program tells the cases apart, and words say which way round.
import { type Finding, fail, PASS, review } from "../finding.ts";
import { type Statement, statementReader } from "../reading/statements.ts";
import { MISSING, NOT_UNDERSTOOD, WRONG, whenConstant } from "./binding.ts";
import { Contrast } from "./contrast.ts";
import type { Judge, Sighting, WhetherFact } from "./facts.ts";
import { Wordings } from "./wordings.ts";

/** What one reply says, sorted by whether it agrees with the right answer. */
interface Heard {
  sighting: Sighting<WhetherFact>;
  fact: WhetherFact;
  supporting: Statement[];
  against: Statement[];
  /** What it says for every input. */
  constant: Statement[];
  isSupported: boolean;
}

const YES_OR_NO = /^(y|yes|true|n|no|false)$/;

const isPlain = ({ strength }: Statement) => strength === "plain";
const isHint = ({ strength }: Statement) => strength === "hint";

export function judgeWhether(all: Sighting<WhetherFact>[]): Judge<WhetherFact> {
  const isOptional = all.some(({ fact }) => fact.mayGoUnsaid);
  const read = statementReader({ ...all[0].fact, isOptional }, all[0].reply.habits.tokensOf);
  const wordings = new Wordings(all.map(({ fact, reply }) => ({ isSo: fact.isSo, said: read(reply) })));
  const contrast = new Contrast(all, ({ isSo }) => String(isSo));

  return (sighting) => {
    const { fact, reply } = sighting;
    const said = read(reply).filter((each) => !wordings.isConstant(each));
    const supporting = said.filter(({ isSo }) => isSo === fact.isSo);
    // The "not" of "-3 is not prime" is no refusal of -3, where the program says the same of 8.
    const isMostlyFor = (each: Statement) =>
      !wordings.split && wordings.shareOf(!fact.isSo, each) < wordings.shareOf(fact.isSo, each) / 2;
    const heard = {
      sighting,
      fact,
      supporting,
      against: said.filter(({ isSo }) => isSo !== fact.isSo),
      constant: read(reply).filter((each) => wordings.isConstant(each)),
      isSupported: supporting.some((each) => isPlain(each) || wordings.isKeptFor(fact.isSo, each) || isMostlyFor(each)),
    };
    const finding =
      contradiction(heard) ?? constantContradiction(heard) ?? support(heard) ?? silence(heard) ?? unknownWords(heard);
    const isUnfounded =
      finding.verdict === "fail" && !fact.about && !heard.against.some(isPlain) && reply.ownLines.length > 0;
    return isUnfounded && contrast.isSpoiltByOthers(sighting) ? NOT_UNDERSTOOD : finding;
  };

  function contradiction({
    sighting,
    fact: { isSo, about },
    supporting,
    against,
    isSupported,
  }: Heard): Finding | undefined {
    // Where other words give every yes, a list that comes with a no too is a heading: "Factors among 2, 3, 5, 7".
    const isHeading = (each: Statement) => each.isSo && each.isInList && wordings.isUnderstood(true);
    const plain = against.filter((each) => isPlain(each) && !isHeading(each));
    // A sentence that is true of the other cases, printed for this one, is wrong in any language.
    const misplaced = plain.find((each) => wordings.shareOf(!isSo, each) >= wordings.shareOf(isSo, each) / 3);
    // A yes beside the right no may be about something else: "Correct format: yes. Valid card: no".
    if (misplaced?.isSo && !about && supporting.some(isPlain))
      return wordings.isUnderstood(false) ? undefined : NOT_UNDERSTOOD;
    // Where other words give every yes, these may be about something else.
    if (misplaced?.isSo && about && wordings.isUnderstood(true) && wordings.shareOf(true, misplaced) < 1)
      return NOT_UNDERSTOOD;
    if (misplaced) return isSupported ? fail(`It also says: ${misplaced.text}`) : WRONG;
    // A debug line's "true" does not outweigh a sentence that is the wrong way round every time.
    if (
      plain.length > 0 &&
      !about &&
      !supporting.some(isPlain) &&
      wordings.isReversed(true) &&
      wordings.isReversed(false)
    )
      return WRONG;
    if (plain.length === 0 || (isSupported && !about && wordings.isUnderstood(!isSo))) return undefined;
    // A line that is kept for this answer, where the other needs none, is more likely misread than the wrong way round.
    const isInverted =
      wordings.isReversed(isSo) && !wordings.isUnderstood(!isSo) && (about || !isOptional || sighting.fact.mayGoUnsaid);
    return !isSupported && (isInverted || contrast.isAmbiguous(sighting))
      ? WRONG
      : review(`Is this what is expected? ${plain[0].text}`);
  }

  /** Behaviour takes what is said for every input for a banner. A missing `break` makes such a line too. */
  function constantContradiction({ sighting, fact, constant, isSupported }: Heard): Finding | undefined {
    const always = constant.find((each) => isPlain(each) && each.isSo !== fact.isSo);
    if (!always) return undefined;
    if (!isSupported && contrast.isAmbiguous(sighting)) return WRONG;
    const isOfInput = !fact.about && !always.isConstant && !/([:?]|\.\.)$/.test(always.text);
    // Beside a yes or a no, the words may be the question that it answers, as at the head of a column.
    const hasYesOrNo = sighting.reply.ownLines.some(({ tokens }) => tokens.some(({ text }) => YES_OR_NO.test(text)));
    if (!isSupported && isOfInput) return hasYesOrNo ? review(`Is this what is expected? ${always.text}`) : WRONG;
    return always.isSo || /[:?]$/.test(always.text)
      ? undefined
      : review(`It says this for every input: ${always.text}`);
  }

  function support({ fact, supporting, isSupported }: Heard): Finding | undefined {
    if (!isSupported) return undefined;
    return fact.mayGoUnsaid || !supporting.every(isHint) ? PASS : NOT_UNDERSTOOD;
  }

  /** Nothing that is understood speaks for the right answer. That is wrong if the other answer gets the same reply. */
  function silence({ sighting, fact, against, constant }: Heard): Finding | undefined {
    const { isSo } = fact;
    const hasOthersWords = against.some(
      (each) => !isHint(each) && wordings.shareOf(!isSo, each) > wordings.shareOf(isSo, each),
    );
    if (hasOthersWords && (fact.about || !fact.mayGoUnsaid) && !wordings.split && contrast.isAmbiguous(sighting))
      return WRONG;
    if (fact.mayGoUnsaid) {
      const mayBeInverted =
        fact.about && against.some((each) => wordings.isKeptFor(isSo, each)) && !wordings.isUnderstood(!isSo);
      // The other answer may hide in a word with its spaces missing: "isoddnumber".
      const others = fact.about || fact.hints ? [] : isSo ? fact.opposites : fact.words;
      const isHidden =
        others.length > 0 && contrast.ownWords(sighting).some((word) => others.some((other) => word.includes(other)));
      return mayBeInverted || isHidden ? NOT_UNDERSTOOD : PASS;
    }
    const isAlwaysSaid = constant.some((each) => isPlain(each) && each.isSo === isSo);
    const isAmbiguous = contrast.isAmbiguous(sighting);
    if (isAlwaysSaid) return isAmbiguous || !wordings.hasBothAnswers ? whenConstant(all) : NOT_UNDERSTOOD;
    if (isAmbiguous) return against.length > 0 ? WRONG : MISSING;
    return undefined;
  }

  /** The program tells the answers apart, in words of its own. A person decides if they could be the other way round. */
  function unknownWords({ sighting, fact, supporting, against, constant }: Heard): Finding {
    const hasOwnWords = contrast.ownWords(sighting).some((word) => !against.some(({ wording }) => wording === word));
    if (fact.about)
      return wordings.isEverUnderstood && !hasOwnWords && against.length === 0 && !contrast.hasOwnLine(sighting)
        ? MISSING
        : NOT_UNDERSTOOD;
    if (fact.hints && hasOwnWords && against.every(isHint) && contrast.givesReasons(sighting)) return PASS;
    if (against.length > 0) return hasOwnWords || !against.every(isHint) ? NOT_UNDERSTOOD : WRONG;

    const isOtherSaid = wordings.isUnderstood(!fact.isSo) && !isOptional;
    if (isOtherSaid && (hasOwnWords || contrast.hasOwnLine(sighting))) return PASS;
    if (isOtherSaid) return contrast.saysNoMore(sighting) ? MISSING : NOT_UNDERSTOOD;
    // "2: no, 3: no" shares each of its lines with other replies, and yet has a no for everything.
    if (
      !fact.hints &&
      !fact.objections &&
      [...supporting, ...constant].some((each) => !each.isConstant && each.isSo === fact.isSo)
    )
      return PASS;
    return contrast.saysNoMore(sighting) ? MISSING : NOT_UNDERSTOOD;
  }
}
