// Judges a program's transcripts against the facts that are expected of them, having first seen them all together.
import { type Finding, PASS, withEvidence, worstOf } from "../finding.ts";
import { bestFormat, type NumberFormat } from "../reading/number-formats.ts";
import { grouped } from "../reading/number-slots.ts";
import { Habits, type Printout, type Reply } from "../reading/reply.ts";
import { evidenceOf, openingOf, printedIn, type Transcript } from "../transcript.ts";
import { agrees } from "./agreement.ts";
import { MISSING } from "./binding.ts";
import { judgeChoices } from "./choices.ts";
import { type Fact, type Judge, ofKind, type Sighting } from "./facts.ts";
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

const MOST_FACTS_SHOWN = 3;
const MOST_LINES_ECHOED = 3;

export class Reader {
  readonly #expectations: Expectation[];
  readonly #siblings: Map<Transcript, Fact[]>;
  readonly #format: NumberFormat;
  readonly #habits: Habits;
  readonly #printouts = new Map<Transcript, Map<string, Printout>>();
  readonly #pools: Map<string, { expectation: Expectation; fact: Fact }[]>;
  readonly #learnt = new Map<string, { habits: Habits; judge: Judge<never>; numbers?: NumberJudge }>();

  /** `transcripts` are those of all the question's cases, with or without expectations. */
  constructor(transcripts: Transcript[], expectations: Expectation[]) {
    this.#expectations = expectations;
    const byCase = [...grouped(expectations, ({ transcript }) => transcript)];
    this.#siblings = new Map(
      byCase.map(([transcript, each]) => [transcript, [...new Set(each.flatMap(({ facts }) => facts))]]),
    );
    this.#format = bestFormat(
      [...this.#siblings].map(([transcript, facts]) => ({
        printed: this.#printoutOf(transcript).printed,
        wanted: numberTests(facts),
      })),
    );
    this.#habits = new Habits(
      transcripts.map((transcript) => this.#printoutOf(transcript)),
      this.#format,
    );
    const named = expectations.flatMap((expectation) =>
      namesOf(expectation).map((name, at) => ({ name, expectation, fact: expectation.facts[at] })),
    );
    this.#pools = grouped(named, ({ name }) => name);
  }

  /** All that the program printed after the first line of its input. */
  replyOf(transcript: Transcript): Reply {
    return this.#habits.read(this.#printoutOf(transcript));
  }

  judge(expectation: Expectation, replyTo: (input: unknown) => Reply): Finding {
    const { transcript, facts } = expectation;
    const findings = namesOf(expectation).map((name, at) => {
      const fact = facts[at];
      if (fact.kind === "aside") return PASS;
      if (!fact.kind && fact.turn === undefined) return asFinding(fact.holdsIn(this.replyOf(transcript), replyTo));
      const { habits, judge } = this.#learn(name, { expectation, fact });
      const sighting = this.#sighting(expectation, fact, habits);
      const finding = fact.kind ? judge(sighting as Sighting<never>) : asFinding(fact.holdsIn(sighting.reply, replyTo));
      return finding.verdict === "pass" ? finding : withEvidence(finding, { printed: sighting.reply.shown });
    });
    const finding = findings.find(({ verdict, trouble }) => verdict === "fail" && !trouble) ?? worstOf(findings);
    if (finding.verdict === "pass") return finding;
    const missed = facts.filter((_, at) => findings[at].verdict === finding.verdict);
    // In a dialogue, the first answer that goes wrong says enough.
    const shown = missed[0].turn !== undefined ? missed.slice(0, 1) : facts.length > MOST_FACTS_SHOWN ? missed : facts;
    const expectedOf = (some: Fact[]) => [...new Set(some.flatMap((fact) => fact.expected || []))].join(", ");
    const expected = expectedOf(shown) || expectedOf(facts);
    return withEvidence(this.#blame(finding, transcript), {
      ...evidenceOf(transcript),
      expected,
      printed: this.replyOf(transcript).shown,
    });
  }

  /** A crash excuses an answer that it cut off, but no answer that was given before it. */
  #blame(finding: Finding, transcript: Transcript): Finding {
    const { trouble } = transcript;
    const reply = this.replyOf(transcript);
    if (!trouble)
      return reply.ownLines.length === 0 && finding.verdict === "fail"
        ? { ...finding, trouble: "silence" }
        : { ...finding, trouble: undefined };
    const alike = this.#expectations.filter((each) => each.transcript.trouble?.cause === trouble.cause);
    const alwaysFollowsAnswer = alike.length === this.#expectations.length && reply.ownLines.length > 0;
    const wasGiven = finding.verdict === "fail" && !finding.trouble && trouble.verdict === "fail";
    return wasGiven || (alwaysFollowsAnswer && trouble.verdict === "fail")
      ? { ...finding, trouble: undefined }
      : trouble;
  }

  #learn(name: string, newcomer?: { expectation: Expectation; fact: Fact }) {
    let learnt = this.#learnt.get(name);
    if (learnt) return learnt;
    const pool = this.#pools.get(name) ?? (newcomer ? [newcomer] : []);
    const scenes = new Set(pool.map(({ expectation, fact }) => this.#sceneOf(expectation, fact)));
    const habits = pool[0].fact.turn === undefined ? this.#habits : new Habits([...scenes], this.#format);
    learnt = {
      habits,
      ...this.#judgeFor(pool.map(({ expectation, fact }) => this.#sighting(expectation, fact, habits))),
    };
    if (this.#pools.has(name)) this.#learnt.set(name, learnt);
    return learnt;
  }

  #judgeFor(all: Sighting[]): { judge: Judge<never>; numbers?: NumberJudge } {
    const sightings = all as Sighting<never>[];
    switch (all[0].fact.kind) {
      case "number": {
        const judgeOf = (called: string) =>
          this.#pools.has(`number ${called} 0`) ? this.#learn(`number ${called} 0`).numbers : undefined;
        const numbers = new NumberJudge(sightings, judgeOf);
        return { numbers, judge: (sighting) => numbers.judge(sighting) };
      }
      case "list":
        return { judge: judgeLists(sightings) };
      case "text":
        return { judge: judgeTexts(sightings) };
      case "choice":
        return { judge: judgeChoices(sightings) };
      case "whether":
        return { judge: judgeWhether(sightings) };
      case "sequence":
        return { judge: ({ fact, reply }) => judgeSequence(fact, reply) };
      default:
        return { judge: ({ fact, reply }) => judgeDrawing(fact, reply) };
    }
  }

  #sighting(expectation: Expectation, fact: Fact, habits: Habits): Sighting {
    const all = this.#siblings.get(expectation.transcript) ?? expectation.facts;
    const siblings = fact.turn === undefined ? all : all.filter(({ turn }) => turn === fact.turn);
    return { reply: habits.read(this.#sceneOf(expectation, fact)), fact, siblings };
  }

  /** In a dialogue, what was printed from a fact's turn up to the next turn that has one. */
  #sceneOf({ transcript, facts }: Expectation, { turn }: Fact): Printout {
    if (turn === undefined) return this.#printoutOf(transcript);
    const later = (this.#siblings.get(transcript) ?? facts).flatMap((fact) =>
      fact.turn !== undefined && fact.turn > turn ? fact.turn : [],
    );
    const offset = Math.max(0, transcript.start - 1);
    return this.#printoutOf(transcript, turn === 0 ? 0 : offset + turn, offset + Math.min(...later));
  }

  #printoutOf(transcript: Transcript, from = transcript.start, to = Number.POSITIVE_INFINITY): Printout {
    const known = this.#printouts.get(transcript) ?? new Map<string, Printout>();
    this.#printouts.set(transcript, known);
    const { given, turns, trouble, isWaiting } = transcript;
    const reachesEnd = to >= turns.length;
    // A turn of a dialogue echoes the lines that were typed last.
    const latest = [
      ...new Set(
        turns
          .slice(0, from + 1)
          .flatMap(({ typed }) => typed ?? [])
          .reverse(),
      ),
    ];
    const isScene = given.length > 0 && (from > transcript.start || !reachesEnd);
    const printout = known.get(`${from} ${to}`) ?? {
      given: isScene ? latest.slice(0, MOST_LINES_ECHOED) : given,
      printed: printedIn(turns.slice(from, to)),
      isWhole: !(trouble && reachesEnd),
      opening: isWaiting && reachesEnd ? openingOf(transcript) : undefined,
    };
    known.set(`${from} ${to}`, printout);
    return printout;
  }
}

/** The name under which each fact is bound with its like in other cases. */
function namesOf({ facts, origin }: Expectation): string[] {
  const counts = new Map<string, number>();
  return facts.map((fact) => {
    const words =
      fact.kind === "whether"
        ? `${fact.words}/${fact.about}`
        : fact.kind === "choice"
          ? Object.keys(fact.options).join()
          : origin;
    const name = `${fact.kind} ${fact.called ?? words}`;
    const count = counts.get(`${name} ${fact.turn}`) ?? 0;
    counts.set(`${name} ${fact.turn}`, count + 1);
    return `${name} ${count}`;
  });
}

function numberTests(facts: Fact[]): ((value: number) => boolean)[] {
  const wanted = [
    ...ofKind("number", facts).map((fact) => ({ ...fact, values: [fact.value] })),
    ...ofKind("list", facts),
  ];
  return wanted.flatMap(({ values, within, decimals }) =>
    values.map(
      (expected) => (value: number) =>
        agrees({ value }, expected, { within: within ?? (decimals ? 0.51 * 10 ** -Math.min(2, decimals) : 0) }),
    ),
  );
}

function asFinding(holds: boolean | Finding): Finding {
  return typeof holds === "boolean" ? (holds ? PASS : MISSING) : holds;
}
