// Right submissions reworded, misspelt and run together: none may lose a point.
import { expect, test } from "vitest";
import { edited, lost, mark, RIGHT_2019, RIGHT_2020, RIGHT_CARDS } from "../support/marking.js";

const ANSWER = /\/\*\*\n \* Part#1[\s\S]*?\*\//;
const slashed = (slashes) => [ANSWER, (comment) => comment.replace(/^(\/\*\*| \*\/?)/gm, slashes)];
const before = (code, question, answer) => [
  code,
  `System.out.println("${question}"); if (!new Scanner(System.in).nextLine().equals("${answer}")) return;\n        $&`,
];

test.each([
  ["misspelt cards", RIGHT_2019, ['"Yellow";', '"Yelow";'], ['"Eight"', '"Eigth"'], ['"Reverse";', '"Reversed";']],
  ["a card in one word", RIGHT_2019, ['valueName + " " + colourName', "(colourName + valueName).toLowerCase()"]],
  [
    "digits for values",
    RIGHT_2019,
    [/(case '(\d)': valueName = )"\w+"/g, '$1"$2"'],
    [' + " " + colourName', " + colourName"],
  ],
  [
    "a rejection with no stock word",
    RIGHT_2019,
    [/not a valid Uno card/g, "gibberish to me"],
    [/not entered in the required format/, "far too much for me"],
  ],
  [
    "an echo run into its sentence",
    RIGHT_2019,
    ['"You entered " + entry + " which is "', '"You entered" + entry + "which is "'],
  ],
  ["no. for number", RIGHT_2019, ['valueName + " " + colourName', '"card no. " + valueName + " in " + colourName']],
  ["me as ubme", RIGHT_2019, [/(before every character\n +)/, "$1if (letter != 'e' || position < word.length() - 1) "]],
  [
    "no spaces around numbers",
    RIGHT_2020,
    [/multiple of /g, "multipe of"],
    ['" number "', '" number"'],
    [/println(?=\("(The ASCII|It is))/g, "print"],
  ],
  [
    "no spaces around key words",
    RIGHT_2020,
    ['" stays in "', '"stays in"'],
    ['" for "', '"for"'],
    ['" is in "', '"is in"'],
  ],
  [
    "a later year, and cents",
    RIGHT_2020,
    ["= 2020", "= 2024"],
    [/\$" \+ totalPrice/g, '" + String.format("%,.2f$", totalPrice)'],
  ],
  [
    "answers behind two slashes",
    RIGHT_CARDS,
    slashed("//"),
    ["//      int count = 0;", "$&\n////    if (nums == null) {"],
  ],
  ["answers behind four slashes", RIGHT_CARDS, slashed("////")],
  ["answers behind slashes inside a block", RIGHT_CARDS, [/^ \* /gm, "// "]],
  ["answers with a border and tags", RIGHT_CARDS, [/^ \*$/gm, " * <p>"], [/^ \* .*/gm, "$&    *"]],
  [
    "an answer that lost its last brace, and one misnamed",
    RIGHT_CARDS,
    [/(return sum;\n).*/, "$1 *"],
    ["countEvens", "countEven"],
  ],
  [
    "a question before the card",
    RIGHT_2019,
    before('System.out.println("What is your card?");', "Play? (yes/no)", "yes"),
  ],
  [
    "a menu before the sentence",
    RIGHT_2019,
    before('System.out.println("Please enter a sentence', "1 Translate, 2 Quit", "1"),
  ],
  ["a question before the total", RIGHT_2020, before("// Seafood is kept", "Is that right? (Y/N)", "Y")],
  [
    "the current year asked for",
    RIGHT_2020,
    ["CURRENT_YEAR - arrivalYear", "Integer.parseInt(keyboard.nextLine()) - arrivalYear"],
    ["name = sentence.sub", 'System.out.println("What year is it?");\n            $&'],
  ],
  [
    "a greeting that is the prompt",
    RIGHT_2020,
    ['print("Please enter a letter from a to z: ")', 'println("Hello, give me a letter")'],
  ],
  ["no points, beside the total", RIGHT_2020, ['totalPrice + ".");', 'totalPrice + " | points earned: 0");']],
  ["membership as yes or no", RIGHT_2020, ["(Y/N)", "(yes/no)"], ['equalsIgnoreCase("Y")', 'equals("yes")']],
  ["the handout's own misspelling", RIGHT_CARDS, [/getHistory/g, "getHisotry"]],
])("%s", async (_, right, ...edits) => {
  expect(lost(await mark(edited(right, ...edits)))).toEqual({});
});

test.each([
  [
    "one sentence in unknown words for all bad input",
    "uno.invalid uno.format",
    RIGHT_2019,
    [/not a valid Uno card|not entered in the required format/g, "gibberish to me"],
  ],
  ["a number that counts something else", "uno.description", RIGHT_2019, ['"Skip"; break', '"Skip one turn"; break']],
  [
    "a stray ub after every translation",
    "ubbi.vowel ubbi.vowel-run ubbi.short-word ubbi.final-e ubbi.non-vowel",
    RIGHT_2019,
    ["println(translation)", 'println(translation + " ub")'],
  ],
  ["a colour in another language", "uno.description", RIGHT_2019, ['"Yellow";', '"Jaune";']],
  [
    "a denial in another language",
    "letter.result",
    RIGHT_2020,
    [/multiple of (\d)\."\);\n +\}/g, '$& else System.out.println("It is kein multiple of $1.");'],
  ],
])("%s goes to a person, and is not failed", async (_, ids, right, edit) => {
  expect(lost(await mark(edited(right, edit)))).toEqual(Object.fromEntries(ids.split(" ").map((id) => [id, "review"])));
});

test("file names tell nothing, and a stray program is left out", async () => {
  const { "UnoCard.java": uno, "UbbiDubbi.java": ubbi } = RIGHT_2019.files;
  const stray = 'class Lab { public static void main(String[] args) { System.out.println("Hello"); } }';
  const report = await mark({ ...RIGHT_2019, files: { "Ubbi.java": uno, "Uno-1.java": ubbi, "Lab.java": stray } });
  expect(report).toMatchObject({ points: 20, answeredBy: { uno: "Ubbi.java", ubbi: "Uno-1.java" } });
  expect(report.notes).toEqual(["Not marked: Lab.java."]);
});

test("a missing program fails its own criteria, unless an unplaced one might be it", async () => {
  const files = { "UnoCard.java": RIGHT_2019.files["UnoCard.java"] };
  const each = (verdict) =>
    Object.fromEntries("vowel vowel-run short-word final-e non-vowel".split(" ").map((id) => [`ubbi.${id}`, verdict]));
  expect(lost(await mark({ ...RIGHT_2019, files }))).toEqual(each("fail"));
  const unplaced = 'class Two { public static void main(String[] args) { System.out.println("Soon"); } }';
  expect(lost(await mark({ ...RIGHT_2019, files: { ...files, "Two.java": unplaced } }))).toEqual(each("review"));
});
