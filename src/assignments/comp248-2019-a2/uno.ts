import {
  type Answer,
  answers,
  consoleQuestion,
  fail,
  lineOf,
  PASS,
  review,
  type SyntaxNode,
  usesOf,
} from "../../marking/index.ts";
import { UNO_CARDS } from "../../programs/uno/rules.ts";
import { answersAsInCapitals, describes, namesACard, rejects } from "./uno-facts.ts";
import { termsIn } from "./uno-terms.ts";

const codes = (pattern: RegExp) => UNO_CARDS.map((card) => card.code).filter((code) => pattern.test(code));
const SMALL = "0r 1b 2g 3y 4r 5b 6g 7y 8r 9b dg sy vr db sg vy w w4".split(" ");
const MIXED = "dR Db sG Sy vB Vg".split(" ");

const describing = (label: string, inputs: string[]) =>
  answers({
    label,
    inputs,
    expect: describes,
    hint: "Name the card's value and its colour. Does each case end in a break?",
  });
const rejecting = (label: string, hint: string, inputs: string[]) => answers({ label, hint, inputs, expect: rejects });
const likeCapitals = (label: string, inputs: string[]) =>
  answers<string>({
    label,
    inputs,
    hint: "Upper and lower case are the same card. Convert the input once, with toUpperCase().",
    expect: answersAsInCapitals,
  });

export const uno = consoleQuestion<string>({
  id: "uno",
  title: "Uno",
  clues: [/wild/i, /reverse/i, /skip/i, /yellow/i],
  samples: ["5R", "DG", "SB", "8Y"],
  recognise: namesACard,
  criteria: [
    {
      id: "uno.switch",
      title: "Uses a switch",
      points: 2,
      readsSource: true,
      checks: [
        {
          label: "A switch decides the value or the colour",
          hint: "Use a switch where you can, not nested ifs.",
          judge: switches,
        },
      ],
    },
    {
      id: "uno.invalid",
      title: "Recognises an invalid card",
      points: 1,
      checks: [
        rejecting("One character that is not W is rejected", "Only W is a card on its own.", ["5", "R", "D", "X"]),
        rejecting("An unknown value or colour is rejected", "Both the value and the colour must exist.", [
          "5X",
          "XR",
          "AB",
          "55",
          "RR",
          "SS",
          "R5",
        ]),
        rejecting("A wild card with a colour is rejected", "W and W4 are the only wild cards.", ["WR", "WY", "W5"]),
      ],
    },
    {
      id: "uno.format",
      title: "Recognises an incorrect format",
      points: 1,
      checks: [
        rejecting("Three characters are rejected", "A card is two characters long at most.", [
          "5RR",
          "10R",
          "W4R",
          "DGX",
        ]),
        rejecting("Longer input is rejected", "A card is two characters long at most.", ["5RRR", "7B7B7B", "W4W4"]),
      ],
    },
    {
      id: "uno.case",
      title: "Accepts upper and lower case",
      points: 1,
      checks: [
        likeCapitals("Lower case answers as upper case does", SMALL),
        likeCapitals("Mixed case answers as upper case does", MIXED),
      ],
    },
    {
      id: "uno.description",
      title: "Describes the card",
      points: 2,
      checks: [
        describing("Number cards are described", codes(/^\d/)),
        describing("Draw 2, Skip and Reverse are described", codes(/^[DSV]/)),
        describing("Wild and Wild Draw 4 are described", codes(/^W/)),
      ],
    },
  ],
});

function switches(answer: Answer) {
  const all = usesOf("switch", answer);
  if (all.some(decidesTheCard)) return PASS;
  const unclear = all.find((node) => !isOnSomethingElse(node));
  if (!unclear) return fail(`${answer.source.path} has no switch on the value or the colour.`);
  return review({
    problem: "Does this switch decide the value or the colour?",
    source: lineOf(answer.source, unclear.line),
  });
}

function decidesTheCard(node: SyntaxNode): boolean {
  if (isOnSomethingElse(node)) return false;
  const labels = labelsOf(node);
  const arms = node.child("body")?.children ?? [];
  const namingArms = arms.filter((arm) =>
    arm.all("string_literal").some((literal) => termsIn(literal.text).length > 0),
  );
  return labels.filter((label) => /^[\dDSVWRBGY][4RBGY]?$/i.test(label)).length >= 2 || namingArms.length >= 2;
}

/** On the length of the input, or on the answer to "again?". */
function isOnSomethingElse(node: SyntaxNode): boolean {
  const labels = labelsOf(node);
  return (
    /length|\blen\b|size/i.test(node.child("condition")?.text ?? "") ||
    labels.every((label) => /^(y|n|yes|no|q)$/i.test(label))
  );
}

function labelsOf(node: SyntaxNode): string[] {
  const own = node.all("switch_label").filter((label) => label.within("switch_expression") === node);
  return own.flatMap((label) => label.children.map((value) => value.text.replace(/['"]/g, "")));
}
