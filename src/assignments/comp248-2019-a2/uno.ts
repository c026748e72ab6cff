import type { Fact, Switch } from "../../marking/index.ts";
import { answers, consoleQuestion, criterion, oneOf, sameAs, switchOn, whether } from "../../marking/index.ts";
import { UNO_CARDS, UNO_COLOURS, UNO_VALUES, type UnoCard } from "../../programs/uno/rules.ts";

const drawing = (count: number) => ["draw", "plus", "+", "pick up", "pick", "take"].map((verb) => `${verb} ${count}`);
const named = (table: Record<string, string>) => Object.fromEntries(Object.values(table).map((name) => [name, [name]]));
const VALUES = { ...named(UNO_VALUES), "Draw 2": drawing(2), "Wild Draw 4": [...drawing(4), "wild 4"], Wild: [] };
const COLOURS = { ...named(UNO_COLOURS), none: [] };
const TERMS = [...Object.values<string[]>({ ...VALUES, ...COLOURS }).flat(), "wild"];
const REJECTIONS = "invalid,error,incorrect,wrong,unknown,illegal,unrecogni,reject,too long,try again";
/** A colour or a value, or the "null" that stands for one, hints that the input was taken for a card. */
const WORDS = { opposite: REJECTIONS.split(","), objections: ["sorry", "fail", "bad"], hints: [...TERMS, "null"] };

const isCard = (isSo: boolean, expected = "") =>
  whether(isSo, ["valid", "correct", "legal"], { ...WORDS, mayGoUnsaid: isSo, expected });

function description(code: string): Fact[] {
  const { value, colour } = UNO_CARDS.find((card) => card.code === code) as UnoCard;
  const wild = value === "Wild" ? [oneOf("Wild", ["Wild"])] : [];
  return [oneOf(value, VALUES), ...wild, oneOf(colour ?? "none", COLOURS), isCard(true)];
}

function describing(label: string, pattern: RegExp) {
  const inputs = UNO_CARDS.map(({ code }) => code).filter((code) => pattern.test(code));
  return answers({ label, inputs, expect: description, hint: "Name the card's value and its colour." });
}

function rejecting(label: string, hint: string, codes: string) {
  return answers({ label, hint, inputs: codes.split(" "), expect: (code) => isCard(false, `that ${code} is no card`) });
}

function likeCapitals(label: string, codes: string) {
  const expect = (code: string) => sameAs(code.toUpperCase(), [...TERMS, ...WORDS.opposite]);
  return answers({ label, inputs: codes.split(" "), expect, hint: "Convert the input once, with toUpperCase()." });
}

/** Undefined where a person must look. A switch on the input's length, or on the answer to "again?", decides nothing. */
function decidesTheCard({ subject, labels, strings }: Switch): boolean | undefined {
  if (/length|len\b|size/i.test(subject) && labels.every((label) => /^[0-4]$/.test(label))) return false;
  if (labels.every((label) => /^(y|n|yes|no|q)$/i.test(label))) return false;
  const symbols = labels.filter((label) => /^[\dDSVWRBGY][4RBGY]?$/i.test(label));
  const names = strings.filter((text) => TERMS.some((term) => text.toLowerCase().includes(term.toLowerCase())));
  return symbols.length >= 2 || names.length >= 2 || undefined;
}

export const uno = consoleQuestion<string>({
  id: "uno",
  title: "Uno",
  clues: [/wild/i, /reverse/i, /skip/i, /yellow/i],
  samples: ["5R", "DG", "SB", "8Y"],
  criteria: [
    criterion("uno.switch", "Uses a switch", 2, [switchOn("the value or the colour", decidesTheCard)]),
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
