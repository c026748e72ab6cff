// Judges a program's transcripts against the facts that are expected of them, having first seen them all together.
import { type Finding, PASS, review, withEvidence, worstOf } from "../finding.ts";
import { Habits } from "../reading/habits.ts";
import { bestFormat, type NumberFormat } from "../reading/number-formats.ts";
import { grouped } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Printout, Reply } from "../reading/reply.ts";
import { printoutOf, sceneOf } from "../reading/scenes.ts";
import { evidenceOf, type Transcript } from "../transcript.ts";
import { numberTests } from "./agreement.ts";
import { MISSING } from "./binding.ts";
import { judgeChoices } from "./choices.ts";
import type { Fact, Judge, Sighting } from "./facts.ts";
import { judgeLists } from "./lists.ts";
import { NumberJudge } from "./numbers.ts";
import { judgeDrawing, judgeSequence } from "./series.ts";
import { judgeTexts } from "./texts.ts";
import { judgeWhether } from "./whether.ts";

/** What one check expects of one case. */
export interface Expectation {
  transcript: Transcript;
  facts: Fact[];
  /** Facts without a name are bound together if they have the same origin and the same place in their lists. */
  origin: string;
}

/** One fact of an expectation, under the name that it shares with its like in other cases. */
interface NamedFact {
  name: string;
  fact: Fact;
  expectation: Expectation;
}

/** What has been learnt from all the facts of one name. */
interface Lesson {
  habits: Habits;
  judge: Judge<never>;
  numbers?: NumberJudge;
  /** Set if only the cases with one answer finish. That answer then looks like a banner. */
  isBlind: boolean;
}

const MOST_FACTS_SHOWN = 3;
const NOTHING_TO_COMPARE = review("The cases with another answer do not finish. Does this one have its answer?");

export class Reader {
  readonly #expectations: Expectation[];
  /** All that is expected of each case, by any check and under any fair reading. */
  readonly #facts: Map<Transcript, Fact[]>;
  readonly #entries: Map<string, NamedFact[]>;
  readonly #format: NumberFormat;
  readonly #habits: Habits;
  readonly #printoutOf = remembering((transcript: Transcript) => printoutOf(transcript));
  readonly #scenes = remembering((_: Transcript) => new Map<number, Printout>());
  readonly #lessonOn = remembering((name: string) => this.#learn(this.#entries.get(name) ?? []));

  /** `transcripts` are those of all the question's cases, with or without expectations. */
  constructor(transcripts: Transcript[], expectations: Expectation[]) {
    this.#expectations = expectations;
    const byCase = [...grouped(expectations, ({ transcript }) => transcript)];
    this.#facts = new Map(
      byCase.map(([transcript, each]) => [transcript, distinct(each.flatMap(({ facts }) => facts))]),
    );
    this.#entries = grouped(expectations.flatMap(entriesOf), ({ name }) => name);
    this.#format = bestFormat(
      [...this.#facts].map(([transcript, facts]) => ({
        printed: this.#printoutOf(transcript).printed,
        wanted: numberTests(facts),
      })),
    );
    this.#habits = new Habits(transcripts.map(this.#printoutOf), this.#format);
  }

  /** All that the program printed after the first line of its input. */
  replyOf(transcript: Transcript): Reply {
    return this.#habits.read(this.#printoutOf(transcript));
  }

  judge(expectation: Expectation, replyTo: (input: unknown) => Reply): Finding {
    const { transcript } = expectation;
    const judged = entriesOf(expectation).map((entry) => ({
      fact: entry.fact,
      finding: this.#judgeOne(entry, replyTo),
    }));
    const findings = judged.map(({ finding }) => finding);
    // A wrong answer says more than a missing one.
    const finding = findings.find(({ verdict, trouble }) => verdict === "fail" && !trouble) ?? worstOf(findings);
    if (finding.verdict === "pass") return finding;

    const all = judged.map(({ fact }) => fact);
    const missed = judged.flatMap((each) => (each.finding.verdict === finding.verdict ? each.fact : []));
    // In a dialogue, the first answer that goes wrong says enough.
    const shown = missed[0].turn !== undefined ? missed.slice(0, 1) : all.length > MOST_FACTS_SHOWN ? missed : all;
    const evidence = { expected: expectedOf(shown) || expectedOf(all), printed: this.replyOf(transcript).shown };
    return withEvidence(this.#withItsCause(finding, transcript), { ...evidenceOf(transcript), ...evidence });
  }

  #judgeOne(entry: NamedFact, replyTo: (input: unknown) => Reply): Finding {
    const { name, fact } = entry;
    // A control or a smaller input may expect something that no case of the question does.
    const { habits, judge, isBlind } = this.#entries.has(name) ? this.#lessonOn(name) : this.#learn([entry]);
    const sighting = this.#sightingOf(entry, habits);
    const found = fact.kind ? judge(sighting as Sighting<never>) : fact.holdsIn(sighting.reply, replyTo);
    let finding = typeof found !== "boolean" ? found : found ? PASS : MISSING;
    const { printout, lines } = sighting.reply;
    if (isBlind && (finding.trouble || finding.looksRight) && printout.isWhole && lines.length > 0)
      finding = NOTHING_TO_COMPARE;
    return finding.verdict === "pass" ? finding : withEvidence(finding, { printed: sighting.reply.shown });
  }

  /** A crash excuses an answer that it cut off, but no answer that was given before it. */
  #withItsCause(finding: Finding, transcript: Transcript): Finding {
    const { trouble } = transcript;
    const hasSaidSomething = this.replyOf(transcript).ownLines.length > 0;
    if (!trouble)
      return { ...finding, trouble: finding.verdict === "fail" && !hasSaidSomething ? "silence" : undefined };
    const endsEveryCase = this.#expectations.every((each) => each.transcript.trouble?.cause === trouble.cause);
    const isWrong = finding.verdict === "fail" && !finding.trouble && trouble.trouble !== "hang";
    const wasGiven = isWrong || (endsEveryCase && hasSaidSomething);
    return wasGiven && trouble.verdict === "fail" ? { ...finding, trouble: undefined } : trouble;
  }

  #learn(entries: NamedFact[]): Lesson {
    const isDialogue = entries[0].fact.turn !== undefined;
    const habits = isDialogue
      ? new Habits([...new Set(entries.map((entry) => this.#printoutFor(entry)))], this.#format)
      : this.#habits;
    const all = entries.map((entry) => this.#sightingOf(entry, habits)) as Sighting<never>[];
    const whole = all.filter(({ reply }) => reply.printout.isWhole);
    return { habits, isBlind: answerCount(whole) === 1 && answerCount(all) > 1, ...this.#judgeFor(all) };
  }

  #judgeFor(all: Sighting<never>[]): Pick<Lesson, "judge" | "numbers"> {
    switch ((all[0].fact as Fact).kind) {
      case "number": {
        const nameOf = (called: string) => `number ${called} 0`;
        const numbers = new NumberJudge(all, (called) =>
          this.#entries.has(nameOf(called)) ? this.#lessonOn(nameOf(called)).numbers : undefined,
        );
        return { numbers, judge: (sighting) => numbers.judge(sighting) };
      }
      case "list":
        return { judge: judgeLists(all) };
      case "text":
        return { judge: judgeTexts(all) };
      case "choice":
        return { judge: judgeChoices(all) };
      case "whether":
        return { judge: judgeWhether(all) };
      case "sequence":
        return { judge: ({ fact, reply }) => judgeSequence(fact, reply) };
      default:
        return { judge: ({ fact, reply }) => judgeDrawing(fact, reply) };
    }
  }

  #sightingOf(entry: NamedFact, habits: Habits): Sighting {
    const { fact, expectation } = entry;
    const all = this.#facts.get(expectation.transcript) ?? expectation.facts;
    const siblings = fact.turn === undefined ? all : all.filter(({ turn }) => turn === fact.turn);
    return { reply: habits.read(this.#printoutFor(entry)), fact, siblings };
  }

  #printoutFor({ expectation: { transcript, facts }, fact: { turn } }: NamedFact): Printout {
    if (turn === undefined) return this.#printoutOf(transcript);
    const scenes = this.#scenes(transcript);
    const dueTurns = () => (this.#facts.get(transcript) ?? facts).flatMap((fact) => fact.turn ?? []);
    const scene = scenes.get(turn) ?? sceneOf(transcript, turn, dueTurns());
    scenes.set(turn, scene);
    return scene;
  }
}

function entriesOf(expectation: Expectation): NamedFact[] {
  const entries: (NamedFact & { kin: string })[] = [];
  for (const fact of expectation.facts) {
    if (fact.kind === "aside") continue;
    const kin = `${fact.kind} ${fact.called ?? kinOf(fact) ?? expectation.origin}`;
    const before = entries.filter((each) => each.kin === kin && each.fact.turn === fact.turn);
    entries.push({ name: `${kin} ${before.length}`, kin, fact, expectation });
  }
  return entries;
}

/** Choices between the same words are one choice, whichever check asks for them. */
function kinOf(fact: Fact): string | undefined {
  if (fact.kind === "whether") return `${fact.words[0]} ${fact.opposites[0]} ${fact.about?.[0]}`;
  return fact.kind === "choice" ? Object.keys(fact.options).join() : undefined;
}

/** Most fair readings expect the same of most cases. */
function distinct(facts: Fact[]): Fact[] {
  const keyOf = (fact: Fact) =>
    fact.kind === "number"
      ? `${fact.called} ${fact.words} ${fact.turn} ${fact.value}`
      : fact.kind === "aside"
        ? `${fact.words[0]} ${fact.turn} ${fact.values}`
        : fact;
  return [...new Map(facts.map((fact) => [keyOf(fact), fact])).values()];
}

function answerCount(sightings: Sighting[]): number {
  return new Set(sightings.map(({ fact }) => (fact.kind === "whether" ? fact.isSo : fact.expected))).size;
}

function expectedOf(facts: Fact[]): string {
  return [...new Set(facts.flatMap((fact) => fact.expected || []))].join(", ");
}
