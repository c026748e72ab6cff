import { isRejected, type LetterFacts, letterFacts, letterSentences } from "../../programs/index.ts";
import { LETTER_DIVISORS } from "../../programs/letter/rules.ts";
import { AnswerPanel } from "../parts/answer-panel.tsx";
import { Choice } from "../parts/choice.tsx";
import { InputPanel } from "../parts/input-panel.tsx";
import { problemOf } from "../parts/problem.tsx";
import { TextField } from "../parts/text-field.tsx";
import { shownText } from "../shown-text.ts";
import type { Tab, TabForm } from "../tab.ts";

export const letter: Tab = {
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

function LetterView({ form }: { form: TabForm }) {
  const outcome = letterFacts(form.inputs.text);
  const facts = isRejected(outcome) ? undefined : outcome;
  const problem = form.inputs.text === "" ? undefined : problemOf(outcome);
  return (
    <>
      <InputPanel form={form}>
        <TextField form={form} name="text" label="A letter from a to z" problem={problem} />
      </InputPanel>
      <AnswerPanel answer={facts && shownText(letterSentences(facts).join("\n"))}>
        {facts && <Divisions {...facts} />}
        <Choice
          form={form}
          name="text"
          label="Pick a letter"
          look="alphabet"
          options={ALPHABET}
          chosen={facts?.letter}
        />
      </AnswerPanel>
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
