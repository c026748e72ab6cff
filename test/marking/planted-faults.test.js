// One fault at a time in a right submission: exactly one criterion must fail.
import { describe, expect, test } from "vitest";
import { edited, evidenceOf, lost, mark, RIGHT_2019, RIGHT_2020, RIGHT_CARDS } from "../support/marking.js";

const asIfs = (_, subject, cases) => cases.replace(/case ('.'): (.*) break;/g, `if (${subject} == $1) $2`);
const shortNames = (names) =>
  names.split(" ").map((name, at) => [new RegExp(`\\b${name}\\b(?=[^"]*("[^"]*"[^"]*)*$)`, "g"), `v${at}`]);

const STYLE = [
  ["comments.program", "no header", [/^(\/\/.*\n)+/, ""]],
  ["comments.variables", "bare declarations", [/; +\/\/.*/g, ";"], [/^ +\/\/ (true|Seafood).*\n/gm, ""]],
  ["comments.algorithm", "no comment on any step", [/^ +\/\/.*\n/gm, ""]],
  ["style.indentation", "flush left", [/^ +/gm, ""]],
  ["style.banner", "no closing message", [/.*Thank.*\n/, ""]],
  ["style.banner", "no welcome", [/.*(=====|-----"|Welcome|For example|Values :|Colours:|No colour:).*\n/g, ""]],
];

const FAULTS_2019 = [
  ["uno.switch", "a switch on the length only", [/switch \((card.charAt\(\d\))\) \{([^}]*)\}/g, asIfs]],
  ["uno.invalid", "an unknown colour passes", [" || colourName.isEmpty()", ""]],
  ["uno.invalid", "a wild takes a colour", ["case 'V':", `case 'W': valueName = "Wild"; break;\ncase 'V':`]],
  ["uno.format", "three characters pass", ["case 2:", "case 3:\n            case 2:"]],
  ["uno.case", "capitals only", ["entry.toUpperCase()", "entry"]],
  ["uno.description", "a missing break", ['"Six"; break;', '"Six";']],
  ["uno.description", "two colours swapped", ['colourName = "Blue"', 'colourName = "Green"']],
  ["uno.description", "W4 as a plain wild", ['println("Wild Draw 4")', 'println("Wild")']],
  ["uno.description", "a value that falls through to the next", ['"Six"; break;', '"Six"; System.out.print("Six ");']],
  ["ubbi.vowel", "u is no vowel", ['"aeiou"', '"aeio"']],
  ["ubbi.vowel", "a first letter is skipped", ["indexOf(letter) >= 0", "indexOf(letter) >= 0 && position > 0"]],
  ["ubbi.vowel", "only the first word is read", ["sentence = keyboard.nextLine()", "sentence = keyboard.next()"]],
  ["ubbi.vowel-run", "each vowel of a run", ["!followsVowel && ", ""]],
  ["ubbi.vowel-run", "a run at the start of a word", ["position > 0 &&", "position > 1 &&"]],
  ["ubbi.short-word", "two characters are not short", ["word.length() <= 2", "word.length() < 2"]],
  ["ubbi.short-word", "three characters are short", ["word.length() <= 2", "word.length() <= 3"]],
  ["ubbi.short-word", "not in the middle", ["word.length() <= 2", "word.length() <= 2 && wordIndex != 2"]],
  ["ubbi.final-e", "a final e gets ub", [" && !isFinalE", ""]],
  ["ubbi.final-e", "only in the last word", ["letter == 'e' &&", "letter == 'e' && wordIndex == words.length - 1 &&"]],
  ["ubbi.non-vowel", "y is a vowel", ['"aeiou"', '"aeiouy"']],
  ["ubbi.non-vowel", "punctuation is dropped", ['sentence.split(" ")', 'sentence.replaceAll("[.,!]", "").split(" ")']],
  [
    "style.names",
    "numbered names",
    ...shortNames("entry card valueName colourName sentence translation words word letter"),
  ],
  ...STYLE,
];

const FAULTS_2020 = [
  ["letter.input", "no prompt", [/.*Please enter a letter.*\n/, ""]],
  [
    "letter.if-switch",
    "a switch only in a comment",
    [/switch \(asciiNumber % 2\) \{[^}]*\}/, 'parity = asciiNumber % 2 == 0 ? "even" : "odd"; // switch'],
  ],
  ["letter.result", "the wrong number", ["(int) letter", "(int) letter - 32"]],
  ["letter.result", "odd for even", ['parity = "even"', 'parity = "odd"']],
  ["letter.result", "7 is missed", ["asciiNumber % 7 == 0", "asciiNumber % 7 == 7"]],
  ["letter.result", "5 is always named", ["asciiNumber % 5 == 0", "asciiNumber % 5 >= 0"]],
  ["letter.result", "the tests are inverted", [/== 0\) \{/g, "!= 0) {"]],
  [
    "grocery.input",
    "a crash on an empty basket",
    ["double seafoodCost", "int each = 1 / (fruit + cheese + dairy + meat + seafood);\n        double seafoodCost"],
  ],
  ["grocery.total", "a wrong price", ["13.99", "13.90"]],
  [
    "grocery.total",
    "seafood is discounted",
    ["otherCost * (1 - discountRate) + seafoodCost", "basketCost * (1 - discountRate)"],
  ],
  ["grocery.total", "a price that tips a basket over $500", ["56.99", "59.99"]],
  ["grocery.total", "the wrong discount", ["0.15", "0.12"]],
  ["grocery.points", "never triple", ["pointMultiplier = 3", "pointMultiplier = 2"]],
  ["grocery.points", "rounded down", ["Math.round(", "(long) ("]],
  ["grocery.points", "for non-members too", ['membership.equalsIgnoreCase("Y")', "true"]],
  [
    "translate.input",
    "a crash on a short name",
    ["name = sentence.substring(0, cameIndex);", "name = sentence.substring(0, cameIndex); name.charAt(2);"],
  ],
  ["translate.keywords", "the city loses a letter", ["cameIndex + 9", "cameIndex + 10"]],
  ["translate.keywords", "the city keeps its to", ["cameIndex + 9", "cameIndex + 6"]],
  ["translate.result", "a year too few", ["CURRENT_YEAR - arrivalYear", "CURRENT_YEAR - arrivalYear - 1"]],
  ["translate.result", "the country is in the city", ['city + " is in " + country', 'country + " is in " + city']],
  [
    "style.names",
    "numbered names",
    ...shortNames(
      "letter asciiNumber parity fruit cheese dairy meat seafood membership discountRate pointMultiplier otherCost seafoodCost basketCost totalPrice sentence name city country arrivalYear cameIndex commaIndex inIndex",
    ),
  ],
  ...STYLE,
];

const FAULTS_CARDS = [
  ["arrays.swapEnds", "the first is lost", ["= first;\n *", "= nums[0];\n *"]],
  ["arrays.commonEnd", "both ends must match", ["b[0] ||", "b[0] &&"]],
  ["arrays.countEvens", "negative odds count", ["nums[i] % 2 == 0", "nums[i] % 2 != 1"]],
  ["arrays.sum13", "the follower counts", [" && (i == 0 || nums[i - 1] != 13)", ""]],
  ["arrays.sum13", "a syntax error", ["return sum;", "return sum"]],
  ["arrays.fix34", "a placed 4 is taken", [" && (j == 0 || nums[j - 1] != 3)", ""]],
  ["cards.constructor", "no king", ["rand.nextInt(FACES.length())", "rand.nextInt(12)"]],
  ["cards.constructor", "a draw that crashes now and then", [/rand.nextInt\(FACES.length\(\)\)/g, "rand.nextInt(14)"]],
  ["cards.flip", "flipped twice", ["i < cards.length / 2", "i < cards.length"]],
  ["cards.shift", "the first card is lost", ["cards[cards.length - 1] = first;", ""]],
  ["cards.shuffle", "cards are overwritten", ["Arrays.copyOf(cards, cards.length)", "cards"]],
  [
    "cards.derangement",
    "the last card may stay",
    [/i < output.length; i\+\+\) \{(?=\s+if)/, "i < output.length - 1; i++) {"],
  ],
  ["cards.shuffle", "a hang now and then", ["char[] old =", "while (pos[0] == 1 && pos.length > 2) {}\n$&"]],
  ["cards.change", "one card too many", ["i < num;", "i <= num;"]],
  ["cards.change", "all the cards", ["num < cards.length", "num <= cards.length"]],
  [
    "cards.change",
    "an invalid n is recorded",
    ["if (num > 0 &&", 'if (num <= 0) history += Arrays.toString(cards) + ": Change\\n";\n$&'],
  ],
  [
    "cards.change",
    "an invalid n is recorded without a label",
    ["if (num > 0 &&", 'if (num <= 0) history += Arrays.toString(cards) + "\\n";\n$&'],
  ],
  ["cards.history", "a shift wipes it", [/history \+=(?=.*Shift)/, "history ="]],
  ["cards.history", "a flip is not recorded", [/.*": Flip.*\n/, ""]],
  ["cards.history", "it doubles at each step", [/history \+=/g, "history += history +"]],
  ["cards.driver", "c flips", ["list.shift()", "list.flip()"]],
  ["cards.driver", "q does not quit", ["command != 'q'", "command != 'x'"]],
];

describe.each([
  ["comp248-2019-a2", RIGHT_2019, FAULTS_2019],
  ["comp248-2020-a2", RIGHT_2020, FAULTS_2020],
  ["cse110-a7", RIGHT_CARDS, FAULTS_CARDS],
])("%s", (_, right, faults) => {
  test("without a fault it earns full marks, and every criterion has a fault below", async () => {
    const { points, max, criteria } = await mark(right);
    expect(points).toBe(max);
    expect(new Set(faults.map(([id]) => id))).toEqual(new Set(criteria.map(({ id }) => id)));
  });

  test.each(faults)("%s: %s", async (id, _, ...edits) => {
    expect(lost(await mark(edited(right, ...edits)))).toEqual({ [id]: "fail" });
  });
});

test("a failure shows the smallest input, what was expected and what was printed", async () => {
  const report = await mark(edited(RIGHT_2019, [" && !isFinalE", ""]));
  expect(evidenceOf(report, "ubbi.final-e")).toEqual({
    input: "one",
    expected: "ubone",
    printed: "ubonube",
    hint: expect.stringContaining("last character"),
    terminal: [
      { text: expect.stringContaining("Please enter a sentence") },
      { text: "one\n", isTyped: true },
      { text: expect.stringContaining("ubonube") },
    ],
  });
});

test("a crash shows the exception and the student's own line", async () => {
  const report = await mark(
    edited(RIGHT_2019, ['if (card.equals("W"))', 'if (card.equals("W") || card.charAt(1) == 0)']),
  );
  expect(lost(report)).toEqual({ "uno.invalid": "fail" });
  expect(evidenceOf(report, "uno.invalid")).toMatchObject({
    problem: expect.stringContaining("StringIndexOutOfBoundsException"),
    source: { file: "UnoCard.java", line: 40, text: expect.stringContaining("card.charAt(1)") },
  });
});
