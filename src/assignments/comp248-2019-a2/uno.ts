import {
  type Answer,
  answers,
  consoleQuestion,
  criterion,
  type Fact,
  fail,
  lineOf,
  oneOf,
  PASS,
  review,
  type SyntaxNode,
  sameAs,
  usesOf,
  whether,
} from "../../marking/index.ts";
import { UNO_CARDS, UNO_COLOURS, UNO_VALUES, type UnoCard } from "../../programs/uno/rules.ts";

const drawing = (count: number) => ["draw", "plus", "+", "pick up", "pick", "take"].map((verb) => `${verb} ${count}`);
const byName = (names: string[]) => Object.fromEntries(names.map((name) => [name, [name]]));
const VALUES = {
  ...byName(Object.values(UNO_VALUES)),
  "Draw 2": drawing(2),
  "Wild Draw 4": [...drawing(4), "wild 4"],
  Wild: [],
};
const COLOURS = { ...byName(Object.values(UNO_COLOURS)), none: [] };
const TERMS = [...Object.values({ ...VALUES, ...COLOURS }).flat(), "wild"];
const REJECTIONS = [
  ..."invalid error incorrect wrong unknown illegal unrecogni reject fail bad sorry".split(" "),
  "too long",
  "try again",
];

/** A colour or a value, or the "null" that stands for one, hints that the input was taken for a card. */
const isCard = (isSo: boolean, expected: string) =>
  whether(isSo, ["valid", "correct", "legal"], {
    opposite: REJECTIONS,
    hints: [...TERMS, "null"],
    mayGoUnsaid: isSo,
    expected,
  });

function description(code: string): Fact[] {
  const { value, colour } = UNO_CARDS.find((card) => card.code === code.toUpperCase()) as UnoCard;
  const wild = value === "Wild" ? [oneOf("Wild", { Wild: ["wild"] })] : [];
  return [oneOf(value, VALUES), ...wild, oneOf(colour ?? "none", COLOURS), isCard(true, "")];
}

const describing = (label: string, pattern: RegExp) => {
  const inputs = UNO_CARDS.map(({ code }) => code).filter((code) => pattern.test(code));
  return answers({
    label,
    inputs,
    expect: description,
    hint: "Name the card's value and its colour. Does each case end in a break?",
  });
};
const rejecting = (label: string, hint: string, codes: string) =>
  answers({
    label,
    hint,
    inputs: codes.split(" "),
    expect: (code) => isCard(false, `a message that ${code} is no card`),
  });
const likeCapitals = (label: string, codes: string) =>
  answers({
    label,
    inputs: codes.split(" "),
    expect: (code) => sameAs(code.toUpperCase(), [...TERMS, ...REJECTIONS]),
    hint: "Upper and lower case are the same card. Convert the input once, with toUpperCase().",
  });

export const uno = consoleQuestion<string>({
  id: "uno",
  title: "Uno",
  clues: [/wild/i, /reverse/i, /skip/i, /yellow/i],
  samples: ["5R", "DG", "SB", "8Y"],
  criteria: [
    criterion("uno.switch", "Uses a switch", 2, [
      {
        label: "A switch decides the value or the colour",
        hint: "Use a switch where you can, not nested ifs.",
        judge: switches,
      },
    ]),
    criterion("uno.invalid", "Recognises an invalid card", 1, [
      rejecting("One character that is not W is rejected", "Only W is a card on its own.", "5 R D X"),
      rejecting("An unknown value or colour is rejected", "Both must exist.", "5X XR AB 55 RR SS DZ"),
      rejecting("A wild card with a colour is rejected", "W and W4 are the only wild cards.", "WR WY W5"),
    ]),
    criterion("uno.format", "Recognises an incorrect format", 1, [
      rejecting("Three characters are rejected", "A card has two characters at most.", "5RR 10R W4R DGX"),
      rejecting("Longer input is rejected", "A card has two characters at most.", "5RRR 7B7B7B W4W4"),
    ]),
    criterion("uno.case", "Accepts upper and lower case", 1, [
      likeCapitals("Lower case answers as upper case does", "0r 1b 2g 3y 4r 5b 6g 7y 8r 9b dg sy vr db sg vy w w4"),
      likeCapitals("Mixed case answers as upper case does", "dR Db sG Sy vB Vg"),
    ]),
    criterion("uno.description", "Describes the card", 2, [
      describing("Number cards are described", /^\d/),
      describing("Draw 2, Skip and Reverse are described", /^[DSV]/),
      describing("Wild and Wild Draw 4 are described", /^W/),
    ]),
  ],
});

/** A switch decides the card if it has cases for the card's symbols, or if its cases name values or colours. */
function switches(answer: Answer) {
  const labelsOf = (node: SyntaxNode) =>
    node
      .all("switch_label")
      .filter((label) => label.within("switch_expression") === node)
      .flatMap(({ children }) => children.map(({ text }) => text));
  const namesTerm = (arm: SyntaxNode) =>
    arm.all("string_literal").some(({ text }) => TERMS.some((term) => text.toLowerCase().includes(term.toLowerCase())));
  const isOnLength = (node: SyntaxNode) =>
    /length|len\b|size/i.test(node.child("condition")?.text ?? "") &&
    labelsOf(node).every((label) => /^[0-4]$/.test(label));
  const isOnAgain = (node: SyntaxNode) => labelsOf(node).every((label) => /^\W(y|n|yes|no|q)\W$/i.test(label));
  const candidates = usesOf("switch", answer).filter((node) => !isOnLength(node) && !isOnAgain(node));
  const decides = (node: SyntaxNode) =>
    labelsOf(node).filter((label) => /^\W?[\dDSVWRBGY][4RBGY]?\W?$/i.test(label)).length >= 2 ||
    (node.child("body")?.children.filter(namesTerm).length ?? 0) >= 2;
  if (candidates.some(decides)) return PASS;
  if (candidates.length === 0) return fail(`${answer.source.path} has no switch on the value or the colour.`);
  return review({
    problem: "Does this switch decide the value or the colour?",
    source: lineOf(answer.source, candidates[0].line),
  });
}
