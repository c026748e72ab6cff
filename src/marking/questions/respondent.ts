// Joins the rooms for a console question: it runs all the cases, and hands their transcripts to one reader.
import { Failure } from "../../failure.ts";
import type { Finding } from "../finding.ts";
import type { Fact } from "../judging/facts.ts";
import { Reader } from "../judging/reader.ts";
import type { Reply } from "../reading/reply.ts";
import type { CaseCheck, Criterion } from "../rubric.ts";
import type { Transcript } from "../transcript.ts";

/** A check whose cases are judged by the facts that it expects of them. */
export interface FactCheck<Input> extends CaseCheck<Responding<Input>> {
  factsFor(input: Input): Fact[];
  /** The author's function. Checks that share one expect the same kind of value. */
  expect: unknown;
}

/** What the checks of a console question need of their subject. */
export interface Responding<Input> {
  respondent: Respondent<Input>;
}

/** A case's transcript, with the means to read and judge it. */
export interface Hearing<Seen extends Transcript = Transcript> {
  transcript: Seen;
  reply: Reply;
  judge(check: { expect: unknown }, facts: Fact[]): Finding;
}

export function checksOf<Input>(criteria: Criterion<never>[]): {
  all: CaseCheck<never, Input>[];
  ofFacts: FactCheck<Input>[];
} {
  const checks = criteria.flatMap(({ checks, otherReadings = [] }) => [checks, ...otherReadings].flat());
  const all = checks.filter((check): check is CaseCheck<never, Input> => check.observe !== undefined);
  return { all, ofFacts: checks.filter((check): check is FactCheck<Input> => "factsFor" in check) };
}

export class Respondent<Input, Seen extends Transcript = Transcript> {
  readonly #transcripts = new Map<string, Promise<Seen>>();
  readonly #known = new Map<string, Seen>();
  readonly #checks: ReturnType<typeof checksOf<Input>>;
  #reader: Promise<Reader> | undefined;

  constructor(
    private readonly run: (input: Input) => Promise<Seen>,
    private readonly samples: readonly Input[],
    criteria: Criterion<never>[],
  ) {
    this.#checks = checksOf(criteria);
  }

  transcriptOf(input: Input): Promise<Seen> {
    const key = keyOf(input);
    const transcript = this.#transcripts.get(key) ?? this.run(input);
    this.#transcripts.set(key, transcript);
    return transcript;
  }

  async hear(input: Input): Promise<Hearing<Seen>> {
    this.#reader ??= this.#learn();
    const [transcript, reader] = await Promise.all([this.transcriptOf(input), this.#reader]);
    const replyTo = (other: unknown) => {
      const known = this.#known.get(keyOf(other));
      if (!known) throw new Failure(`${keyOf(other)} is none of the question's inputs.`);
      return reader.replyOf(known);
    };
    return {
      transcript,
      reply: reader.replyOf(transcript),
      judge: (check, facts) => reader.judge({ transcript, facts, origin: this.#originOf(check) }, replyTo),
    };
  }

  async #learn(): Promise<Reader> {
    const { all, ofFacts } = this.#checks;
    const inputs = new Map(
      [...this.samples, ...all.flatMap((check) => check.inputs)].map((input) => [keyOf(input), input]),
    );
    await Promise.all([...inputs].map(async ([key, input]) => this.#known.set(key, await this.transcriptOf(input))));
    const transcriptOf = (key: string) => this.#known.get(key) as Seen;
    const expectations = ofFacts.flatMap((check) =>
      (check.inputs as Input[]).map((input) => ({
        transcript: transcriptOf(keyOf(input)),
        facts: check.factsFor(input),
        origin: this.#originOf(check),
      })),
    );
    return new Reader([...inputs.keys()].map(transcriptOf), expectations);
  }

  #originOf({ expect }: { expect: unknown }): string {
    return String(this.#checks.ofFacts.findIndex((check) => check.expect === expect));
  }
}

export function keyOf(input: unknown): string {
  return typeof input === "string" ? `"${input}"` : JSON.stringify(input);
}
