import { Failure } from "../../failure.ts";
import { type Cases, eachCase, namingCheck } from "../cases.ts";
import { CASES, IS, requireShape } from "../definition.ts";
import { type Finding, fail, PASS, review, troubleIn, withEvidence, worstOf } from "../finding.ts";
import type { Fact } from "../reading/facts.ts";
import type { Reply } from "../reading/reply.ts";
import type { Check, Criterion } from "../rubric.ts";
import { GREETING, PROMPT, textLines } from "../style/banner.ts";
import type { Program } from "./program.ts";

export interface Answers<Input> extends Cases<Input> {
  /** What the reply must convey. The program is there for facts that compare one reply with another. */
  expect(input: Input, program: Program<Input>): Fact | Fact[] | Promise<Fact | Fact[]>;
}

/** A check that types each input and looks for facts in the reply. */
export function answers<Input>(check: Answers<Input>): Check<Program<Input>> {
  requireShape("answers", check, { ...CASES, expect: IS.function });
  const factsFor = async (program: Program<Input>, input: Input) => {
    const facts = [await check.expect(input, program)].flat();
    if (facts.every((fact) => typeof fact?.holdsIn === "function")) return facts;
    throw new Failure(`"expect" must give a fact, such as number(3) or phrase("yes"), or a list of them.`);
  };

  const judgeFact = async (fact: Fact, reply: Reply, program: Program<Input>): Promise<Finding> => {
    const holds = fact.holdsIn(reply);
    if (typeof holds === "boolean") return holds ? PASS : fail({});
    if (!holds.looksRight) return holds;
    const ofSamples = await Promise.all(program.samples.map((sample) => factsFor(program, sample)));
    if (!ofSamples.every((facts) => facts.some(({ expected }) => expected === fact.expected))) return holds;
    return review(
      `Every sample of the assignment has the answer "${fact.expected}", so it cannot be told from a banner.`,
    );
  };

  const tryCase = async (program: Program<Input>, input: Input) => {
    const facts = await factsFor(program, input);
    const reply = await program.reply(input);
    const finding = worstOf(await Promise.all(facts.map((fact) => judgeFact(fact, reply, program))));
    const trouble = troubleIn(reply.exchange.outcome);
    if (finding.verdict === "pass") {
      // A program is judged on what it printed, even if it goes wrong afterwards.
      if (trouble?.trouble && program.notes.size < 3) {
        program.notes.add(`${program.source.path} goes wrong after it has answered. ${trouble.evidence?.problem}`);
      }
      return PASS;
    }
    const expected = facts.map((fact) => fact.expected).join(", ");
    return withEvidence(trouble ?? finding, { input: program.inputOf(reply.exchange), expected, printed: reply.shown });
  };
  return {
    ...eachCase(check, tryCase),
    accepts: async (program, input) =>
      (await namingCheck(check.label, tryCase(program, input as Input))).verdict === "pass",
  };
}

/** A greeting that is a prompt as well: "Hello, give me a letter". */
const ASKS = /[:?>]$|\b(enter|type|give|write|tell|choose|pick|provide|insert|please)\b/i;
/** A prompt with hardly a word in it: "n: ", "N = ", "> ". */
const BARE_PROMPT = /([:?]|\w ?=|(^|\n)>{1,3})\s*$/;

/** The criterion that a program prompts, takes the handout's input and answers without crashing. */
export function takesInput<Input>(id: string, points: number, inputs: readonly Input[]): Criterion<Program<Input>> {
  requireShape("takesInput", { id, points, inputs }, { id: IS.name, points: IS.points, inputs: IS.inputs });
  const prompts: Check<Program<Input>> = {
    label: "It prompts for its input",
    hint: "Tell the user what to type before you read it.",
    async judge(program) {
      const { opening, outcome } = (await program.reply(inputs[0])).exchange;
      const lines = textLines(opening).filter((line) => !GREETING.test(line) || ASKS.test(line));
      const evidence = { expected: "a prompt", printed: opening.trim().slice(-500) || "(nothing)" };
      const hasRead = outcome.turns.length > 1;
      if (!hasRead) return withEvidence(troubleIn(outcome) ?? fail("It reads no input."), evidence);
      if (BARE_PROMPT.test(opening)) return PASS;
      if (lines.some((line) => PROMPT.test(line)) || (lines.length > 0 && !opening.endsWith("\n"))) return PASS;
      const isOnlyWelcome = textLines(opening).every((line) => /welcome/i.test(line));
      return isOnlyWelcome ? fail(evidence) : review({ ...evidence, problem: "Is there a prompt in this?" });
    },
  };
  const label = "It takes the handout's input and answers without crashing";
  const reads = eachCase({ label, inputs }, async (program: Program<Input>, input) => {
    const reply = await program.reply(input);
    const unread = program.hasReadAll(reply.exchange) ? undefined : fail("It ends without reading all of its input.");
    const finding = troubleIn(reply.exchange.outcome) ?? unread ?? PASS;
    return withEvidence(finding, { input: program.inputOf(reply.exchange), printed: reply.shown });
  });
  return { id, title: "Prompts and reads the input", points, checks: [prompts, reads] };
}
