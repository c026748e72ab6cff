import { isRejected, type LetterFacts, letterFacts, letterSentences } from "../../programs/index.ts";
import { LETTER_DIVISORS } from "../../programs/letter/rules.ts";
import { Answer } from "../parts/answer.tsx";
import { Choice } from "../parts/choice.tsx";
import { Field } from "../parts/field.tsx";
import { problemOf } from "../parts/problem.tsx";
import { Question } from "../parts/question.tsx";
import { printout } from "../printout.ts";
import type { Form, Program } from "../program.ts";

export const letter: Program = {
  id: "letter",
  title: "Letter",
  handout: "COMP 248 (2020) · Assignment 2 · Question 1",
  summary: "Find a letter's ASCII number, and what divides it.",
  samples: ["x", "e", "a"].map((letter) => ({ label: letter, inputs: { text: letter } })),
  View: LetterView,
};

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => {
  const { code } = letterFacts(letter) as LetterFacts;
  const picture = (
    <>
      {letter}
      <small>{code}</small>
    </>
  );
  return { value: letter, label: `${letter} ${code}`, picture };
});

function LetterView({ form }: { form: Form }) {
  const outcome = letterFacts(form.inputs.text);
  const facts = isRejected(outcome) ? undefined : outcome;
  const problem = form.inputs.text === "" ? undefined : problemOf(outcome);
  return (
    <>
      <Question form={form}>
        <Field form={form} name="text" label="A letter from a to z" problem={problem} />
      </Question>
      <Answer answer={facts && printout(letterSentences(facts).join("\n"))}>
        {facts && <Divisions {...facts} />}
        <Choice
          form={form}
          name="text"
          label="Pick a letter"
          look="alphabet"
          options={ALPHABET}
          chosen={facts?.letter}
        />
      </Answer>
    </>
  );
}

function Divisions({ letter, code, parity, divisors }: LetterFacts) {
  return (
    <>
      <p class="letter-code">
        <b>{letter}</b> is <b>{code}</b>, an {parity} number
      </p>
      <ul class="tiles">
        {LETTER_DIVISORS.map((divisor) => (
          <li key={divisor} class={divisors.includes(divisor) ? "applies" : undefined}>
            <b>
              {code} % {divisor} = {code % divisor}
            </b>{" "}
            {divisors.includes(divisor) ? "✓ a multiple" : "not a multiple"}
          </li>
        ))}
      </ul>
    </>
  );
}
