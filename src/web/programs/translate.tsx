import { isRejected, parseSentence, restate, type Stay } from "../../programs/index.ts";
import { parseWholeNumber } from "../../programs/numbers.ts";
import { CURRENT_YEAR } from "../../programs/translate/rules.ts";
import { count } from "../../text.ts";
import { Answer } from "../parts/answer.tsx";
import { Field } from "../parts/field.tsx";
import { problemOf } from "../parts/problem.tsx";
import { Question } from "../parts/question.tsx";
import { printout } from "../printout.ts";
import type { Form, Program } from "../program.ts";

const SENTENCES = {
  Robin: "Robin came to Montreal, Canada in 2009.",
  Lucy: "Lucy came to Berlin, Germany in 2000.",
  "Mary Ann": "Mary Ann came to Washington, D.C., United States in 2015",
};

export const translate: Program = {
  id: "translate",
  title: "Translate",
  handout: "COMP 248 (2020) · Assignment 2 · Question 3",
  summary: "Take a sentence apart, and say it another way.",
  samples: Object.entries(SENTENCES).map(([label, sentence]) => ({ label, inputs: { sentence, year: "2020" } })),
  View: TranslateView,
};

function TranslateView({ form }: { form: Form }) {
  const year = form.inputs.year.trim() === "" ? undefined : parseWholeNumber(form.inputs.year, CURRENT_YEAR);
  const outcome = isRejected(year) ? undefined : parseSentence(form.inputs.sentence, { year });
  const stay = isRejected(outcome) ? undefined : outcome;
  return (
    <>
      <Question form={form}>
        <Field
          form={form}
          name="sentence"
          label="Sentence"
          hint="Name came to City, Country in Year."
          problem={problemOf(outcome)}
          rows={3}
        />
        <Field
          form={form}
          name="year"
          label="Count the years to"
          hint="The handout counts to 2020. Leave it empty for this year."
          problem={problemOf(year)}
          numeric
        />
      </Question>
      <Answer answer={stay && printout(restate(stay))}>{stay && <Parts {...stay} />}</Answer>
    </>
  );
}

function Parts({ name, city, country, year, years }: Stay) {
  return (
    <>
      <h2 class="caption">The four parts</h2>
      <p class="parts">
        <Part part="name" text={name} /> came to <Part part="city" text={city} />,{" "}
        <Part part="country" text={country} /> in <Part part="year" text={String(year)} />.
      </p>
      <p>
        {year + years} − {year} = <b>{count(years, "year")}</b>
      </p>
    </>
  );
}

function Part({ part, text }: { part: string; text: string }) {
  return (
    <mark class={part}>
      <bdi>{text}</bdi> <small>{part}</small>
    </mark>
  );
}
