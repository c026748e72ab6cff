import { describeUnoCard, parseUnoCard, UNO_CARDS, type UnoCard, unoDeck, unoSentence } from "../../programs/index.ts";
import { Answer } from "../parts/answer.tsx";
import { Choice } from "../parts/choice.tsx";
import { Field } from "../parts/field.tsx";
import { Question } from "../parts/question.tsx";
import { printout } from "../printout.ts";
import type { Form, Program } from "../program.ts";
import { UnoCardPicture } from "./uno-card.tsx";

export const uno: Program = {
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

function UnoView({ form }: { form: Form }) {
  const answer = parseUnoCard(form.inputs.card);
  const sentence = answer.input === "" ? "" : unoSentence(answer);
  const card = answer.kind === "card" ? answer.card : undefined;
  const problem = answer.kind !== "card" && sentence ? `${sentence}. ${answer.hint ?? ""}` : undefined;
  return (
    <>
      <Question form={form}>
        <Field
          form={form}
          name="card"
          label="What is your card?"
          hint="A value (0 to 9, D, S, V) and then a colour (R, B, G, Y). W and W4 take no colour."
          problem={problem}
        />
      </Question>
      <Answer answer={printout(sentence)}>
        {card && <ChosenCard card={card} />}
        <Choice form={form} name="card" label="Pick a card" look="deck" options={CARD_OPTIONS} chosen={card?.code} />
      </Answer>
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
