import { describeUnoCard, parseUnoCard, UNO_CARDS, type UnoCard, unoDeck, unoSentence } from "../../programs/index.ts";
import { AnswerPanel } from "../parts/answer-panel.tsx";
import { Choice } from "../parts/choice.tsx";
import { InputPanel } from "../parts/input-panel.tsx";
import { TextField } from "../parts/text-field.tsx";
import { shownText } from "../shown-text.ts";
import type { Tab, TabForm } from "../tab.ts";
import { UnoCardPicture } from "./uno-card.tsx";

export const uno: Tab = {
  id: "uno",
  title: "Uno",
  handout: "COMP 248 (2019) · Assignment 2 · Question 1",
  summary: "Name a card from its shorthand.",
  samples: ["5r", "DG", "w", "W4", "R5", "5rR"].map((card) => ({ label: card, inputs: { card } })),
  View: UnoView,
};

const DECK = unoDeck();
const CARD_OPTIONS = UNO_CARDS.map((card) => ({
  value: card.code,
  label: `${describeUnoCard(card)}, ${card.code}`,
  picture: <UnoCardPicture card={card} />,
}));

function UnoView({ form }: { form: TabForm }) {
  const answer = parseUnoCard(form.inputs.card);
  const sentence = answer.input === "" ? "" : unoSentence(answer);
  const card = answer.kind === "card" ? answer.card : undefined;
  const problem = answer.kind !== "card" && sentence ? `${sentence}. ${answer.hint ?? ""}` : undefined;
  return (
    <>
      <InputPanel form={form}>
        <TextField
          form={form}
          name="card"
          label="What is your card?"
          hint="A value (0 to 9, D, S, V) and then a colour (R, B, G, Y). W and W4 take no colour."
          problem={problem}
        />
      </InputPanel>
      <AnswerPanel answer={shownText(sentence)}>
        {card && <ChosenCard card={card} />}
        <Choice form={form} name="card" label="Pick a card" look="deck" options={CARD_OPTIONS} chosen={card?.code} />
      </AnswerPanel>
    </>
  );
}

function ChosenCard({ card }: { card: UnoCard }) {
  const copies = DECK.filter(({ code }) => code === card.code).length;
  return (
    <div class="chosen-card">
      <UnoCardPicture card={card} />
      <dl>
        <dt>Value</dt>
        <dd>{card.value}</dd>
        <dt>Colour</dt>
        <dd>{card.colour ?? "None"}</dd>
        <dt>In the deck</dt>
        <dd>
          {copies} of {DECK.length}
        </dd>
      </dl>
    </div>
  );
}
