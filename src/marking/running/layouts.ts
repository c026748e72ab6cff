// Finds the way of typing that a program takes. It reads no prompt: it tries, and sees which way gets answers.
import type { Source } from "../../java/source.ts";
import { linesOf } from "../reading/tokens.ts";
import type { Answer } from "../rubric.ts";
import type { Transcript } from "../transcript.ts";
import { type Extras, isUnfit, type Layout, NO_EXTRAS, type Program, type WatchedTranscript } from "./program.ts";

type Typing<Input> = Omit<Layout<Input>, keyof Extras>;

export interface Search<Input> {
  /** The handout's way first. */
  typings: Typing<Input>[];
  programFor(layout: Layout<Input>): Program<Input>;
  /** How much of the samples' answers these transcripts hold, from 0 to 1. */
  likeness(transcripts: WatchedTranscript[]): number;
  /** Unless it is likely to be the answer, a program's own questions are not worth the trouble. */
  isLikely: boolean;
}

const NOT_STANDARD_INPUT = /\bJOptionPane\b|\bFileDescriptor\b/;
const MAX_OWN_WORDS = 12;

export async function findLayout<Input>(answer: Answer, search: Search<Input>) {
  const attempt = async (layout: Layout<Input>) => {
    const program = search.programFor(layout);
    const transcripts = await Promise.all(program.samples.map((sample) => program.run(sample)));
    // A program that takes a lead-in for data prompts for nothing after it, or leaves the last line unread.
    const isLedIn = ({ turns, hasReadAll }: Transcript) => hasReadAll && /\S/.test(turns[1].printed);
    const isOwn =
      (layout.leadIn.length === 0 || transcripts.every(isLedIn)) &&
      !transcripts.some((each) => isMoreData(each, layout));
    const likeness = isOwn ? search.likeness(transcripts) : 0;
    const isPlain = layout.leadIn.length + layout.followUp.length === 0;
    return { program, transcripts, likeness, merit: likeness + (isPlain ? soundness(transcripts) / 1000 : 0) };
  };
  const [asInHandout, ...others] = search.typings.map((typing) => ({ ...NO_EXTRAS, ...typing }));
  if (answer.build.kind !== "built") return { program: search.programFor(asInHandout), likeness: 0 };
  const first = await attempt(asInHandout);
  let best = first;
  const consider = async (layouts: Layout<Input>[]) => {
    // No other way of typing helps a program that always hangs, and each would cost more time-outs.
    if (best.likeness === 1 || first.transcripts.every(({ trouble }) => trouble && trouble.trouble !== "crash")) return;
    for (const next of await Promise.all(layouts.map(attempt))) if (next.merit > best.merit) best = next;
  };

  await consider(others);
  const wantsMore = best.transcripts.some((each) => each.isWaiting || isUnfit(each));
  if (search.isLikely && (wantsMore || best.likeness === 0)) {
    const replies = repliesToOwnQuestions(answer.sources);
    const { layout } = best.program;
    if (wantsMore)
      await consider([{ ...layout, settingFor: (input) => ({ ...layout.settingFor(input), endsInput: true }) }]);
    if (wantsMore) await consider(replies.map((line) => ({ ...layout, followUp: [line] })));
    const plain = best.likeness < 0.5 ? [asInHandout, ...others.slice(0, 1)] : [layout];
    await consider(plain.flatMap((each) => replies.map((line) => ({ ...each, leadIn: [line] }))));
  }

  const { program, likeness, transcripts } = best;
  program.usual = transcripts[0];
  for (const line of [...program.layout.leadIn, ...program.layout.followUp]) {
    program.notes.add(`${answer.source.path} asks a question of its own, and was answered "${line}".`);
  }
  if (likeness === 0) program.doubt = doubtAbout(answer, transcripts);
  return { program, likeness };
}

/** An extra line that is asked for as its neighbour is, such as one guess or one score more, would hide a miscount. */
function isMoreData({ turns, start }: Transcript, { leadIn, followUp }: Extras): boolean {
  const promptFor = (turn: number) => turns[turn - 1]?.printed.trim().split("\n").at(-1)?.replace(/\d+/g, "");
  const last = turns.findLastIndex(({ typed }) => typed !== undefined);
  const isFollowedUp = followUp.length > 0 && last > start && turns[last].typed === followUp[0];
  return (
    (leadIn.length > 0 && promptFor(1) === promptFor(2)) || (isFollowedUp && promptFor(last) === promptFor(last - 1))
  );
}

/** What a person might type at a question beyond the handout. No comes first: "Join the club?" must change nothing. */
export function repliesToOwnQuestions(sources: Source[]): string[] {
  const literals = sources.flatMap(({ tree }) => tree.all("string_literal", "character_literal"));
  const compared = literals.filter(({ parent }) => !/print/.test(parent?.parent?.child("name")?.text ?? ""));
  const own = compared.map(({ text }) => text.slice(1, -1)).filter((text) => /^[\w!#-]{1,5}$/.test(text));
  const usual = [String(new Date().getFullYear()), "N", "no", "Y", "yes", "", "1", "2", "3", "Sam"];
  return [...new Set([...usual, ...[...new Set(own)].slice(0, MAX_OWN_WORDS)])];
}

/** Where nothing that it prints is right, the best way of typing is one that it takes whole and answers variously. */
function soundness(transcripts: Transcript[]): number {
  const taken = transcripts.filter(({ hasReadAll, trouble }) => hasReadAll && !trouble);
  const wordings = new Set(taken.map(({ turns }) => turns.at(-1)?.printed.replace(/[\d.,]+/g, "")));
  return taken.length + taken.filter(({ isWaiting }) => !isWaiting).length + wordings.size / 10;
}

function doubtAbout({ sources }: Answer, [sample]: Transcript[]): string | undefined {
  if (sources.some(({ code }) => NOT_STANDARD_INPUT.test(code))) {
    return "It uses windows or opens the console as a file, which the marker cannot work. A person has to run it.";
  }
  // A program that answers one line and then asks its first question again has only gone round its loop.
  const [first, last] = [sample.turns[0], sample.turns[sample.turns.length - 1]].map(({ printed }) => linesOf(printed));
  const hasGoneRound = sample.given.length === 1 && first.length > 0 && last.length > 1 && first.at(-1) === last.at(-1);
  const isStillAsking =
    (sample.isWaiting && !hasGoneRound) || (isUnfit(sample) && sample.turns.length > sample.start + 1);
  return isStillAsking
    ? "It asks for other input than the handout gives, and no answer was seen. A person has to run it."
    : undefined;
}
