import {
  DRILLS,
  type Drill,
  type DrillAnswer,
  formatDrillResult,
  isRejected,
  parseArray,
  parseDrill,
  runDrill,
} from "../../programs/index.ts";
import { Answer } from "../parts/answer.tsx";
import { Choice } from "../parts/choice.tsx";
import { Field } from "../parts/field.tsx";
import { problemOf } from "../parts/problem.tsx";
import { Question } from "../parts/question.tsx";
import { printout } from "../printout.ts";
import type { Form, Inputs, Program } from "../program.ts";
import { ArrayRow } from "./array-row.tsx";
import { rowsFor } from "./drill-rows.ts";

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
  const { answer, firstProblem, secondProblem } = drill ? solve(drill, form.inputs) : {};
  return (
    <>
      <Question form={form}>
        <Choice
          form={form}
          name="drill"
          label="Drill"
          options={DRILL_OPTIONS}
          chosen={drill?.name}
          problem={problemOf(parsed)}
        />
        <Field form={form} name="array" label="Array" problem={firstProblem} />
        {drill?.arrays === 2 && <Field form={form} name="second" label="Second array" problem={secondProblem} />}
      </Question>
      <Answer answer={answer && printout(formatDrillResult(answer.result))}>
        {drill && (
          <p>
            <b>{drill.name}</b>: {drill.rule}.
          </p>
        )}
        {answer && rowsFor(answer).map((row) => <ArrayRow key={row.label} {...row} />)}
      </Answer>
    </>
  );
}

function solve(drill: Drill, inputs: Inputs): { answer?: DrillAnswer; firstProblem?: string; secondProblem?: string } {
  const first = parseArray(inputs.array);
  if (isRejected(first)) return { firstProblem: first.reason };
  // Running the first array against itself keeps its faults beside its own field.
  const alone = runDrill(drill, Array(drill.arrays).fill(first));
  if (isRejected(alone)) return { firstProblem: alone.reason };
  if (drill.arrays === 1) return { answer: alone };

  const second = parseArray(inputs.second);
  const answer = isRejected(second) ? second : runDrill(drill, [first, second]);
  return isRejected(answer) ? { secondProblem: answer.reason } : { answer };
}
