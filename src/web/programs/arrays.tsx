import { DRILLS, isRejected, parseDrill } from "../../programs/index.ts";
import { useJob } from "../background/use-job.ts";
import { Answer } from "../parts/answer.tsx";
import { Choice } from "../parts/choice.tsx";
import { Field } from "../parts/field.tsx";
import { Question } from "../parts/question.tsx";
import type { Form, Inputs, Program } from "../program.ts";
import { ArrayRow } from "./array-row.tsx";

const SAMPLES: Inputs[] = [
  { drill: "swapEnds", array: "[1, 2, 3, 4]" },
  { drill: "commonEnd", array: "[1, 2, 3]", second: "[7, 3]" },
  { drill: "countEvens", array: "[2, 1, -2, 3, 0]" },
  { drill: "sum13", array: "[1, 2, 13, 2, 5]" },
  { drill: "fix34", array: "[1, 3, 1, 4, 4, 3, 1]" },
];

export const arrays: Program = {
  id: "arrays",
  title: "Arrays",
  handout: "CSE 110 · Assignment 7 · Part 1",
  summary: "Five drills on arrays of whole numbers.",
  samples: SAMPLES.map((inputs) => ({
    label: Object.values(inputs).join(" "),
    inputs: { second: SAMPLES[1].second, ...inputs },
  })),
  View: ArraysView,
};

const DRILL_OPTIONS = DRILLS.map(({ name }) => ({ value: name, label: name }));

function ArraysView({ form }: { form: Form }) {
  const parsed = parseDrill(form.inputs.drill);
  const drill = isRejected(parsed) ? undefined : parsed;
  const { result: { answer, rows, problems } = {}, busy } = useJob("arrays", form.inputs);
  return (
    <>
      <Question form={form}>
        <Choice
          form={form}
          name="drill"
          label="Drill"
          options={DRILL_OPTIONS}
          chosen={drill?.name}
          problem={problems?.drill}
        />
        <Field form={form} name="array" label="Array" problem={problems?.array} />
        {drill?.arrays === 2 && <Field form={form} name="second" label="Second array" problem={problems?.second} />}
      </Question>
      <Answer answer={answer} busy={busy}>
        {drill && (
          <p>
            <b>{drill.name}</b>: {drill.rule}.
          </p>
        )}
        {rows?.map((row) => (
          <ArrayRow key={row.label} {...row} />
        ))}
      </Answer>
    </>
  );
}
