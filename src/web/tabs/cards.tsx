import { isRejected } from "../../programs/index.ts";
import { parseWholeNumber } from "../../programs/numbers.ts";
import { nextSeed, SEED } from "../../programs/random.ts";
import { withCommas } from "../../text.ts";
import type { Game, HistoryLine } from "../background/cards.ts";
import { useWorker } from "../background/use-worker.ts";
import { AnswerPanel } from "../parts/answer-panel.tsx";
import { InputPanel } from "../parts/input-panel.tsx";
import { TextField } from "../parts/text-field.tsx";
import type { Tab, TabForm } from "../tab.ts";

export const cards: Tab = {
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

const MOVES = { Flip: "b", Shift: "c", Shuffle: "d", "Change 3": "e 3" };

function CardsView({ form }: { form: TabForm }) {
  const { result: { game, commandsProblem, seedProblem } = {}, busy } = useWorker("cards", form.inputs);
  const add = (command: string) => {
    // Nothing after a "q" is played.
    const [beforeQuit] = form.inputs.commands.split(/(?<!\S)q(?!\S)/i, 1);
    form.change({ commands: `${beforeQuit.trim()} ${command}`.trim() });
  };
  const deal = () => {
    const seed = parseWholeNumber(form.inputs.seed, SEED);
    form.change({ commands: "a 5", seed: String(isRejected(seed) ? 1 : nextSeed(seed)) });
  };
  return (
    <>
      <InputPanel form={form}>
        <TextField
          form={form}
          name="commands"
          label="Commands"
          hint="“a 5” deals five cards, “b” flips, “c” shifts, “d” shuffles, “e 3” changes the first three."
          problem={commandsProblem}
        />
        <fieldset>
          <legend>Play</legend>
          <div class="row">
            <button type="button" onClick={deal}>
              Deal 5
            </button>
            {Object.entries(MOVES).map(([label, command]) => (
              <button key={command} type="button" onClick={() => add(command)}>
                {label}
              </button>
            ))}
          </div>
        </fieldset>
        <TextField
          form={form}
          name="seed"
          label="Seed"
          hint="Another seed deals other cards."
          problem={seedProblem}
          numeric
        />
      </InputPanel>
      <AnswerPanel answer={game?.answer} busy={busy}>
        {game && <History game={game} />}
      </AnswerPanel>
    </>
  );
}

function History({ game: { lines, size } }: { game: Game }) {
  return (
    <>
      <h2 class="caption">History</h2>
      {lines[0].number > 1 && <p class="hint">Only the last {lines.length} steps are drawn.</p>}
      <ol class="steps">
        {lines.map((line) => (
          <HistoryRow key={line.number} line={line} size={size} />
        ))}
      </ol>
      <p class="hint">A dot marks a place whose face has changed since the step before. 0 stands for ten.</p>
    </>
  );
}

function HistoryRow({ line, size }: { line: HistoryLine; size: number }) {
  const hidden = size - line.cards.length;
  return (
    <li>
      <p>
        <small>{withCommas(line.number)}</small> {line.operation}
      </p>
      <ol class="hand">
        {line.cards.map(({ face, differs }, place) => (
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
