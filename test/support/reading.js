// Reading and judging without a JVM: functions stand in for students' programs.
import { Reader } from "../../src/marking/judging/reader.ts";

/** `reply` is what was printed, or that with the `trouble` that ended it. */
export function transcriptOf(input, reply) {
  const { printed = reply, trouble } = reply;
  const turns = [{ printed: "Go: " }, { typed: String(input), printed }];
  return { input: String(input), given: [String(input)], turns, start: 1, hasReadAll: true, isWaiting: false, trouble };
}

/** The verdicts that a program gets on these inputs, or on the `judged` ones, each once, in the order of the alphabet. */
export function verdictsOf(program, inputs, factsFor, { judged = inputs } = {}) {
  const cases = inputs.map((input) => ({
    transcript: transcriptOf(input, program(input)),
    facts: [factsFor(input)].flat(),
    origin: "",
  }));
  const reader = new Reader(
    cases.map(({ transcript }) => transcript),
    cases,
  );
  return [...new Set(judged.map((input) => reader.judge(cases[inputs.indexOf(input)]).verdict))].sort().join();
}
