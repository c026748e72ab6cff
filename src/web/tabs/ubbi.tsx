import { decodeUbbi, encodeUbbi, UBBI_RULES, type UbbiPiece, type UbbiRule } from "../../programs/index.ts";
import { addsUb } from "../../programs/ubbi/rules.ts";
import { MOST_CHARACTERS_EXPLAINED } from "../background/ubbi.ts";
import { useWorker } from "../background/use-worker.ts";
import { AnswerPanel } from "../parts/answer-panel.tsx";
import { Choice } from "../parts/choice.tsx";
import { InputPanel } from "../parts/input-panel.tsx";
import { TextField } from "../parts/text-field.tsx";
import type { Tab, TabForm } from "../tab.ts";

const SENTENCES = ["I speak one secret language", "hello", "zoom steak", "one", "one.", "me 42"];

export const ubbi: Tab = {
  id: "ubbi",
  title: "Ubbi dubbi",
  handout: "COMP 248 (2019) · Assignment 2 · Question 2",
  summary: "Put ub before each vowel sound, or take it out again.",
  samples: [
    ...SENTENCES.map((text) => ({ label: text, inputs: { direction: "encode", text } })),
    { label: "hubellubo", inputs: { direction: "decode", text: "hubellubo" } },
  ],
  View: UbbiView,
};

const DIRECTIONS = [
  { value: "encode", label: "Encode" },
  { value: "decode", label: "Decode" },
];

/** In the order of the handout's rules 1 to 4. Every character without a mark is a non-vowel. */
const MARKED_RULES: UbbiRule[] = ["vowel", "vowel-run", "short-word", "final-e"];

function UbbiView({ form }: { form: TabForm }) {
  const { result, busy } = useWorker("ubbi", form.inputs);
  const { direction, text } = form.inputs;
  return (
    <>
      <InputPanel form={form}>
        <Choice
          form={form}
          name="direction"
          label="Direction"
          options={DIRECTIONS}
          chosen={direction}
          problem={result?.problem}
          alsoSets={(chosen) => ({ text: carriedOver(text, chosen) })}
        />
        <TextField form={form} name="text" label="Sentence" rows={3} />
      </InputPanel>
      <AnswerPanel answer={result?.answer} busy={busy}>
        <h2 class="caption">Rule by rule</h2>
        {result?.followsTheRules === false && (
          <p class="note">
            Your sentence is not quite Ubbi dubbi. By the rules, the answer would be written like this.
          </p>
        )}
        <p class="pieces">{result?.pieces?.map(drawPiece)}</p>
        {result?.explainedInFull === false && (
          <p class="hint">Only the first {MOST_CHARACTERS_EXPLAINED} characters are explained.</p>
        )}
        <ul class="rules">
          {MARKED_RULES.map((rule) => (
            <li key={rule}>
              <span>
                <Mark rule={rule} text={addsUb(rule) ? "ub" : "e"} />
              </span>
              {UBBI_RULES[rule]}
            </li>
          ))}
        </ul>
        <p class="hint">{UBBI_RULES["non-vowel"]}</p>
      </AnswerPanel>
    </>
  );
}

/** A change of direction carries the translation over, unless the text is in the right language for it already. */
function carriedOver(text: string, direction: string): string {
  const decoded = decodeUbbi(text);
  const isUbbiDubbi = encodeUbbi(decoded) === text;
  if (direction === "decode") return isUbbiDubbi ? text : encodeUbbi(text);
  return isUbbiDubbi ? decoded : text;
}

function drawPiece({ ub, character, rule }: UbbiPiece) {
  if (ub) return [<Mark key="ub" rule={rule} text={ub} />, character];
  return MARKED_RULES.includes(rule) ? <Mark rule={rule} text={character} /> : character;
}

function Mark({ rule, text }: { rule: UbbiRule; text: string }) {
  return (
    <mark class={rule} title={UBBI_RULES[rule]}>
      {text}
      <sup>
        <span class="spoken"> rule </span>
        {MARKED_RULES.indexOf(rule) + 1}
      </sup>
    </mark>
  );
}
