import { DRILLS, isRejected, parseDrill } from "../../programs/index.ts";
import { useWorker } from "../background/use-worker.ts";
import { AnswerPanel } from "../parts/answer-panel.tsx";
import { Choice } from "../parts/choice.tsx";
import { InputPanel } from "../parts/input-panel.tsx";
import { TextField } from "../parts/text-field.tsx";
import type { Inputs, Tab, TabForm } from "../tab.ts";
import { ArrayRow } from "./array-row.tsx";

const SAMPLES: Inputs[] = [
  { drill: "swapEnds", array: "[1, 2, 3, 4]" },
  { drill: "commonEnd", array: "[1, 2, 3]", second: "[7, 3]" },
  { drill: "countEvens", array: "[2, 1, -2, 3, 0]" },
  { drill: "sum13", array: "[1, 2, 13, 2, 5]" },
  { drill: "fix34", array: "[1, 3, 1, 4, 4, 3, 1]" },
];

export const arrays: Tab = {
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

function ArraysView({ form }: { form: TabForm }) {
  const parsed = parseDrill(form.inputs.drill);
  const drill = isRejected(parsed) ? undefined : parsed;
  const { result: { answer, rows, problems } = {}, busy } = useWorker("arrays", form.inputs);
  return (
    <>
      <InputPanel form={form}>
        <Choice
          form={form}
          name="drill"
          label="Drill"
          options={DRILL_OPTIONS}
          chosen={drill?.name}
          problem={problems?.drill}
        />
        <TextField form={form} name="array" label="Array" problem={problems?.array} />
        {drill?.arrays === 2 && <TextField form={form} name="second" label="Second array" problem={problems?.second} />}
      </InputPanel>
      <AnswerPanel answer={answer} busy={busy}>
        {drill && (
          <p>
            <b>{drill.name}</b>: {drill.rule}.
          </p>
        )}
        {rows?.map((row) => (
          <ArrayRow key={row.label} {...row} />
        ))}
      </AnswerPanel>
    </>
  );
}
