import { withCommas } from "../../text.ts";
import type { Game, Step } from "../background/cards.ts";
import { useJob } from "../background/use-job.ts";
import { Answer } from "../parts/answer.tsx";
import { Field } from "../parts/field.tsx";
import { Question } from "../parts/question.tsx";
import type { Form, Program } from "../program.ts";

export const cards: Program = {
  id: "cards",
  title: "Cards",
  handout: "CSE 110 · Assignment 7 · Part 2",
  summary: "Deal a list of cards, then flip, shift, shuffle and change it.",
  samples: ["a 5 b c d e 3", "a 6 b b", "a 8 d d", "a 5 e 9"].map((commands) => ({
    label: commands,
    inputs: { commands, seed: "1" },
  })),
  View: CardsView,
};

const MOVES = { "Deal 5": "a 5", Flip: "b", Shift: "c", Shuffle: "d", "Change 3": "e 3" };

function CardsView({ form }: { form: Form }) {
  const { result: { game, commandsProblem, seedProblem } = {}, busy } = useJob("cards", form.inputs);
  const add = (command: string) => form.change({ commands: `${form.inputs.commands.trim()} ${command}`.trim() });
  return (
    <>
      <Question form={form}>
        <Field
          form={form}
          name="commands"
          label="Commands"
          hint="“a 5” deals five cards, “b” flips, “c” shifts, “d” shuffles, “e 3” changes the first three."
          problem={commandsProblem}
        />
        <fieldset>
          <legend>Add a command</legend>
          <div class="row">
            {Object.entries(MOVES).map(([label, command]) => (
              <button key={command} type="button" onClick={() => add(command)}>
                {label}
              </button>
            ))}
          </div>
        </fieldset>
        <Field
          form={form}
          name="seed"
          label="Seed"
          hint="Another seed deals other cards."
          problem={seedProblem}
          numeric
        />
      </Question>
      <Answer answer={game?.answer} busy={busy}>
        {game && <History game={game} />}
      </Answer>
    </>
  );
}

function History({ game: { steps, size } }: { game: Game }) {
  return (
    <>
      <h2 class="caption">History</h2>
      {steps[0].number > 1 && <p class="hint">Only the last {steps.length} steps are drawn.</p>}
      <ol class="steps">
        {steps.map((step) => (
          <StepRow key={step.number} step={step} size={size} />
        ))}
      </ol>
      <p class="hint">A dot marks a place whose face has changed since the step before. 0 stands for ten.</p>
    </>
  );
}

function StepRow({ step, size }: { step: Step; size: number }) {
  const hidden = size - step.cards.length;
  return (
    <li>
      <p>
        <small>{withCommas(step.number)}</small> {step.operation}
      </p>
      <ol class="hand">
        {step.cards.map(({ face, differs }, place) => (
          <li key={place} class={differs ? "playing-card differs" : "playing-card"} data-face={face}>
            {face}
            {differs && <span class="spoken"> changed</span>}
          </li>
        ))}
        {hidden > 0 && <li class="gap">{withCommas(hidden)} more</li>}
      </ol>
    </li>
  );
}
