// Right programs of other shapes than the handout's: none may lose a point.
import { expect, test } from "vitest";
import { edited, lost, mark, RIGHT_2019, RIGHT_2020, RIGHT_CARDS } from "../support/marking.js";

const QUANTITIES = /System.out.print\("Please enter the quantities[\s\S]*?seafood = keyboard.nextInt\(\);/;
const ITEM_MENU = `int[] counts = new int[6];
  while (true) {
    System.out.print("1 Fruit, 2 Cheese, 3 Dairy, 4 Meat, 5 Seafood, 6 Pay: ");
    int item = keyboard.nextInt();
    if (item == 6) break;
    System.out.print("How many? ");
    counts[item] += keyboard.nextInt();
  }
  fruit = counts[1]; cheese = counts[2]; dairy = counts[3]; meat = counts[4]; seafood = counts[5];`;
const behaviour = async (work) =>
  Object.entries(lost(await mark(work))).filter(([id]) => !/^(comments|style)/.test(id));

test.each([
  [
    "much before the answer",
    RIGHT_2019,
    [
      'System.out.println("Translated',
      'for (int i = 0; i < 900; i++) System.out.println("Working on it, step " + i);\n$&',
    ],
  ],
  ["an item menu", RIGHT_2020, [QUANTITIES, ITEM_MENU]],
  [
    "asking again for an empty basket",
    RIGHT_2020,
    [QUANTITIES, "do { $& } while (fruit + cheese + dairy + meat + seafood == 0);"],
  ],
  [
    "a number in French",
    RIGHT_2020,
    [/\+ (totalPrice|points) \+/g, '+ String.format(java.util.Locale.CANADA_FRENCH, "%,.2f", 1.0 * $1) +'],
  ],
  [
    "what a non-member would have earned",
    RIGHT_2020,
    [
      'totalPrice + ".");',
      'totalPrice + ". You would have earned " + Math.round(totalPrice * pointMultiplier) + " points.");',
    ],
  ],
  ["a turn of phrase with even in it", RIGHT_2020, ["5, and 7.", "5 or even 7."]],
  [
    "a driver that asks for a size first",
    RIGHT_CARDS,
    ["CardList list = null;", 'System.out.print("Size? "); CardList list = new CardList(scan.nextInt());'],
  ],
  [
    "a driver that pauses",
    RIGHT_CARDS,
    [/scan.next\(\)/, "scan.nextLine()"],
    [/scan.nextInt\(\)/g, "Integer.parseInt(scan.nextLine())"],
    ["} while (command", "if (command != 'q') { System.out.print(\"Enter to go on\"); scan.nextLine(); }\n$&"],
  ],
  [
    "a driver that calls through a wrapper",
    RIGHT_CARDS,
    [/list\.(flip|shift|shuffle)\(\)/g, "list.obey(command)"],
    [
      "public String getHistory",
      "void obey(char c) { if (c == 'b') flip(); else if (c == 'c') shift(); else shuffle(); }\n$&",
    ],
  ],
  ["longer names for the methods", RIGHT_CARDS, [/\b(flip|shift|shuffle|change)\(/g, "$1Cards("]],
  ["draws seeded by the clock", RIGHT_CARDS, ["new Random()", "new Random(System.currentTimeMillis())"]],
  [
    "an overloaded helper",
    RIGHT_CARDS,
    [
      /sum13\(int\[\] nums\) \{[\s\S]*?return sum;/,
      "sum13(int[] nums) { return sum13(nums, 0); }\n int sum13(int[] nums, int at) { return at >= nums.length ? 0 : (nums[at] == 13 || at > 0 && nums[at - 1] == 13 ? 0 : nums[at]) + sum13(nums, at + 1);",
    ],
  ],
])("%s", async (_, right, ...edits) => {
  expect(await behaviour(edited(right, ...edits))).toEqual([]);
});

test("one program with a menu answers several questions", async () => {
  const [uno, ubbi] = ["UnoCard.java", "UbbiDubbi.java"].map((name) =>
    RIGHT_2019.files[name].replace("void main", "void play"),
  );
  const menu = `class Menu { public static void main(String[] args) { System.out.print("1 Uno, 2 Ubbi: ");
    if (new java.util.Scanner(System.in).nextInt() == 1) UnoCard.play(args); else UbbiDubbi.play(args); } }`;
  expect(
    await behaviour({ ...RIGHT_2019, files: { "UnoCard.java": uno, "UbbiDubbi.java": ubbi, "Menu.java": menu } }),
  ).toEqual([]);
});

test("a goodbye may come before a wait for Enter", async () => {
  expect(lost(await mark(edited(RIGHT_2019, ["keyboard.close();", "keyboard.nextLine();"])))).toEqual({});
});

test("fix34 is held to CodingBat's rows, and a fault on another array is a note", async () => {
  const report = await mark(
    edited(RIGHT_CARDS, [
      "e) public int[] fix34(int[] nums) {",
      "$& if (nums.length == 5 && nums[2] == 4) return nums;",
    ]),
  );
  expect(lost(report)).toEqual({});
  expect(report.notes).toContainEqual(expect.stringMatching(/fix34 goes wrong on \[3, \d, 4/));
});

test("a file whose main is misspelt is named in a review", async () => {
  const files = {
    ...RIGHT_2019.files,
    "UnoCard.java": RIGHT_2019.files["UnoCard.java"].replace("void main", "void mian"),
  };
  const [, invalid] = (await mark({ ...RIGHT_2019, files })).criteria;
  expect(invalid).toMatchObject({
    verdict: "review",
    checks: [{ evidence: { problem: expect.stringContaining("UnoCard.java, which has no main") } }],
  });
});
