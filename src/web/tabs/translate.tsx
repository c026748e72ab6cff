import type { Stay } from "../../programs/index.ts";
import { count, withCommas } from "../../text.ts";
import { MOST_SENTENCES_DRAWN } from "../background/translate.ts";
import { useWorker } from "../background/use-worker.ts";
import { AnswerPanel } from "../parts/answer-panel.tsx";
import { InputPanel } from "../parts/input-panel.tsx";
import { TextField } from "../parts/text-field.tsx";
import type { Tab, TabForm } from "../tab.ts";

const ROBIN = "Robin came to Montreal, Canada in 2009.";
const SENTENCES = {
  Robin: ROBIN,
  Lucy: "Lucy came to Berlin, Germany in 2000.",
  "Mary Ann": "Mary Ann came to Washington, D.C., United States in 2015",
};

export const translate: Tab = {
  id: "translate",
  title: "Translate",
  handout: "COMP 248 (2020) · Assignment 2 · Question 3",
  summary: "Take a sentence apart, and say it another way.",
  samples: [
    ...Object.entries(SENTENCES).map(([label, sentence]) => ({ label, inputs: { sentence, year: "" } })),
    { label: "Robin, counted to 2020", inputs: { sentence: ROBIN, year: "2020" } },
  ],
  View: TranslateView,
};

function TranslateView({ form }: { form: TabForm }) {
  const { result: { answer, stays, total = 0, sentenceProblem, yearProblem } = {}, busy } = useWorker(
    "translate",
    form.inputs,
  );
  return (
    <>
      <InputPanel form={form}>
        <TextField
          form={form}
          name="sentence"
          label="Sentence"
          hint="Name came to City, Country in Year. Put each sentence on a line of its own."
          problem={sentenceProblem}
          rows={3}
        />
        <TextField
          form={form}
          name="year"
          label="Count the years to"
          hint="The handout counts to 2020. Leave it empty for this year."
          problem={yearProblem}
          numeric
        />
      </InputPanel>
      <AnswerPanel answer={answer} busy={busy}>
        {total > 0 && <h2 class="caption">The four parts</h2>}
        {stays?.map((stay, at) => (
          <MarkedSentence key={at} {...stay} />
        ))}
        {total > MOST_SENTENCES_DRAWN && (
          <p class="hint">
            Only the first {MOST_SENTENCES_DRAWN} of {withCommas(total)} sentences are drawn.
          </p>
        )}
      </AnswerPanel>
    </>
  );
}

function MarkedSentence({ name, city, country, year, years }: Stay) {
  return (
    <>
      <p class="parts">
        <MarkedPart part="name" text={name} /> came to <MarkedPart part="city" text={city} />,{" "}
        <MarkedPart part="country" text={country} /> in <MarkedPart part="year" text={String(year)} />.
      </p>
      <p>
        {year + years} − {year} = <b>{count(years, "year")}</b>
      </p>
    </>
  );
}

function MarkedPart({ part, text }: { part: string; text: string }) {
  return (
    <mark class={part}>
      <bdi>{text}</bdi> <small>{part}</small>
    </mark>
  );
}
