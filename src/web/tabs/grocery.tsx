import { parseMembership } from "../../programs/grocery/notation.ts";
import { QUANTITY } from "../../programs/grocery/rules.ts";
import { billSentence, GROCERY_ITEMS, isRejected, priceBasket } from "../../programs/index.ts";
import { parseWholeNumber } from "../../programs/numbers.ts";
import { AnswerPanel } from "../parts/answer-panel.tsx";
import { Choice } from "../parts/choice.tsx";
import { InputPanel } from "../parts/input-panel.tsx";
import { problemOf } from "../parts/problem.tsx";
import { TextField } from "../parts/text-field.tsx";
import { shownText } from "../shown-text.ts";
import type { Sample, Tab, TabForm } from "../tab.ts";
import { Bands, Receipt } from "./receipt.tsx";

const FIELDS = GROCERY_ITEMS.map(({ name }) => ({ name: name.toLowerCase(), label: name }));

function basket(quantities: number[], member: string, note?: string): Sample {
  const fields = FIELDS.map(({ name }, at) => [name, String(quantities[at])]);
  return { label: `${quantities.join(" ")} ${member}`, inputs: { ...Object.fromEntries(fields), member }, note };
}

export const grocery: Tab = {
  id: "grocery",
  title: "Grocery",
  handout: "COMP 248 (2020) · Assignment 2 · Question 2",
  summary: "Price a basket, with its discount and its points.",
  samples: [
    basket([1, 2, 0, 1, 1], "Y"),
    basket([5, 3, 1, 1, 0], "N", "The handout prints $219.92 here. That is 20% off, against its own flyer."),
    basket([0, 0, 0, 0, 0], "Y"),
    basket([4, 4, 2, 4, 3], "Y"),
  ],
  View: GroceryView,
};

const MEMBERSHIP = [
  { value: "Y", label: "Yes" },
  { value: "N", label: "No" },
];

function GroceryView({ form }: { form: TabForm }) {
  const quantities = FIELDS.map(({ name }) => parseWholeNumber(form.inputs[name], QUANTITY));
  const member = parseMembership(form.inputs.member);
  const isPriceable = quantities.every((quantity) => typeof quantity === "number") && !isRejected(member);
  const bill = isPriceable ? priceBasket(quantities, member) : undefined;
  return (
    <>
      <InputPanel form={form}>
        <fieldset class="basket">
          <legend>Quantities</legend>
          {FIELDS.map((field, at) => (
            <TextField key={field.name} form={form} {...field} problem={problemOf(quantities[at])} numeric />
          ))}
        </fieldset>
        <Choice
          form={form}
          name="member"
          label="Do you have a membership?"
          options={MEMBERSHIP}
          chosen={MEMBERSHIP.find(({ value }) => parseMembership(value) === member)?.value}
          problem={problemOf(member)}
        />
      </InputPanel>
      <AnswerPanel answer={bill && shownText(billSentence(bill))}>
        {bill && <Receipt bill={bill} />}
        {bill && <Bands bill={bill} />}
      </AnswerPanel>
    </>
  );
}
