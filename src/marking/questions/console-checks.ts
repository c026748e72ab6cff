import { Failure } from "../../failure.ts";
import { CASES, IS, requireShape } from "../definition.ts";
import { type Finding, fail, PASS, review, withEvidence } from "../finding.ts";
import type { Fact } from "../judging/facts.ts";
import { namingCheck } from "../mark-criterion.ts";
import { linesOf } from "../reading/tokens.ts";
import { type Cases, type Check, type Criterion, eachCase } from "../rubric.ts";
import { isOnlyGreeting, PROMPT } from "../style/banner.ts";
import { evidenceOf, openingOf, type Transcript } from "../transcript.ts";
import { type FactCheck, type Hearing, keyOf, type Responding } from "./respondent.ts";

export interface Answers<Input> extends Cases<Input> {
  /** What the reply must convey. */
  expect(input: Input): Fact | Fact[];
}

/** A check that types each input and looks for facts in the reply. */
export function answers<Input>(definition: Answers<Input>): Check<Responding<Input>> {
  requireShape("answers", definition, { ...CASES, expect: IS.function });
  // Every student's program is held to the same facts.
  const known = new Map<string, Fact[]>();
  const check: FactCheck<Input> = {
    ...definition,
    factsFor(input) {
      const facts =
        known.get(keyOf(input)) ?? namingCheck(definition.label, input, () => requireFacts(definition.expect(input)));
      known.set(keyOf(input), facts);
      return facts;
    },
    observe: ({ respondent }, input: Input) => respondent.hear(input),
    judge: (hearing: Hearing, input: Input) => hearing.judge(check, check.factsFor(input)),
  };
  return check;
}

function requireFacts(given: Fact | Fact[]): Fact[] {
  const facts = [given].flat();
  if (facts.every((fact) => typeof fact?.expected === "string" && (fact.kind || typeof fact.holdsIn === "function")))
    return facts;
  throw new Failure(`"expect" must give a fact, such as number(3) or phrase("yes"), or a list of them.`);
}

/** The criterion that a program prompts, takes the handout's input and answers without crashing. */
export function takesInput<Input>(id: string, points: number, inputs: readonly Input[]): Criterion<Responding<Input>> {
  requireShape("takesInput", { id, points, inputs }, { id: IS.name, points: IS.points, inputs: IS.inputs });
  const observe = ({ respondent }: Responding<Input>, input: Input) => respondent.hear(input);
  const prompts = eachCase({
    label: "It prompts for its input",
    hint: "Tell the user what to type before you read it.",
    inputs: inputs.slice(0, 1),
    observe,
    judge: ({ transcript }) => judgePrompt(transcript),
  });
  const reads = eachCase({
    label: "It takes the handout's input and answers without crashing",
    inputs,
    observe,
    judge({ transcript, reply }) {
      // A program may answer early, as when an empty basket needs no membership.
      const isUnread = !transcript.hasReadAll && (reply.ownLines.length === 0 || transcript.turns.length === 1);
      const finding = transcript.trouble ?? (isUnread ? fail("It ends without reading all of its input.") : PASS);
      return finding.verdict === "pass"
        ? PASS
        : withEvidence(finding, { ...evidenceOf(transcript), printed: reply.shown });
    },
  });
  return { id, title: "Prompts and reads the input", points, checks: [prompts, reads] };
}

/** In any language, a prompt is what a program prints last before it waits. Only a greeting or a frame is none. */
function judgePrompt(transcript: Transcript): Finding {
  const opening = openingOf(transcript);
  const evidence = { expected: "a prompt", printed: opening.trim().slice(-500) || "(nothing)" };
  if (transcript.turns.length === 1) return withEvidence(transcript.trouble ?? fail("It reads no input."), evidence);
  const lines = linesOf(opening).filter((line) => /\p{L}|[:?]|^>+$/u.test(line));
  if (lines.length === 0) return fail(evidence);
  if (!opening.endsWith("\n") || lines.some((line) => /[:?>]$/.test(line))) return PASS;
  const others = lines.filter((line) => !isOnlyGreeting(line));
  if (others.length === 0) return fail(evidence);
  const isTitle = (line: string) => /^[^\p{L}\d\s]{2}|^[^\p{Ll}]+$/u.test(line);
  return others.every((line) => isTitle(line) && !PROMPT.test(line))
    ? review({ ...evidence, problem: "Is there a prompt in this?" })
    : PASS;
}
