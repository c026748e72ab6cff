// Points are earned, one fault costs one criterion, and feedback names only faults that the program has.
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/assignments/index.ts";
import { edited, evidenceOf, lost, mark, RIGHT_2019, RIGHT_2020, RIGHT_CARDS } from "../support/marking.js";

const checksOf = ({ criteria }, id) => criteria.find((criterion) => criterion.id === id).checks;
const failedIn = (report, id) =>
  checksOf(report, id).flatMap(({ label, verdict }) => (verdict === "fail" ? label : []));

test.each(BUILT_IN.map(({ id }) => id))("an empty main earns nothing in %s", async (assignment) => {
  const files = { "S.java": "public class S { public static void main(String[] args) {} }" };
  expect(await mark({ assignment, files })).toMatchObject({ points: 0, undecided: 0 });
});

test("empty methods earn nothing", async () => {
  const report = await mark(
    edited(RIGHT_CARDS, [/(void (flip|shift|shuffle|change)\(.*\) \{)/g, "$1 if (true) return;"]),
  );
  const earning = report.criteria.filter(({ id, points }) => id.startsWith("cards.") && points > 0);
  expect(earning.map(({ id, points }) => `${id} ${points}`)).toEqual([
    "cards.constructor 2",
    "cards.history 1",
    "cards.driver 1",
  ]);
});

test.each([
  ["one wrong band", ["0.15", "0.12"], ["The total is right from $250 to $500"]],
  ["one wrong price", ["13.99", "13.90"], ["The total is right under $250"]],
  [
    "discounted seafood",
    ["otherCost * (1 - discountRate) + seafoodCost", "basketCost * (1 - discountRate)"],
    ["The total is right with seafood"],
  ],
])("%s is the only fault named", async (_, edit, labels) => {
  expect(failedIn(await mark(edited(RIGHT_2020, edit)), "grocery.total")).toEqual(labels);
});

test("a heap of every band's total earns nothing", async () => {
  const heap =
    'for (double rate : new double[] {0.9, 0.85, 0.8}) System.out.println("Price " + (otherCost * rate + seafoodCost));\nif (true) return;\n$&';
  const { criteria } = await mark(edited(RIGHT_2020, ["if (membership.equals", heap]));
  expect(criteria.find(({ id }) => id === "grocery.total")).toMatchObject({ verdict: "fail", points: 0 });
});

test("a crash afterwards excuses no wrong answer, and costs no right one", async () => {
  const crash = ['System.out.println("\\nThanks for using the ASCII', '"".charAt(0);\n$&'];
  expect(lost(await mark(edited(RIGHT_2020, crash)))).toMatchObject({ "letter.input": "fail" });
  expect(lost(await mark(edited(RIGHT_2020, crash)))).not.toHaveProperty(["letter.result"]);
  const report = await mark(edited(RIGHT_2020, crash, ["asciiNumber % 7 == 0", "asciiNumber % 7 == 7"]));
  expect(evidenceOf(report, "letter.result")).toMatchObject({
    expected: expect.stringContaining("7"),
    hint: expect.any(String),
  });
});

test("a fault that spoils every case is charged once, and the rest go to a person", async () => {
  const report = await mark(
    edited(RIGHT_2019, ["println(translation)", "println(translation.substring(0, translation.length() - 1))"]),
  );
  expect(Object.values(lost(report))).toEqual(["fail", "review", "review", "review", "review"]);
});

test("a rule that is not kept earns nothing for its finer points, which are skipped", async () => {
  const checks = checksOf(await mark(edited(RIGHT_2019, [" && !isFinalE", ""])), "ubbi.final-e");
  expect(checks.map(({ verdict }) => verdict)).toEqual(["fail", "fail", "skipped", "skipped", "skipped"]);
});

test("a method that exits costs the driver nothing", async () => {
  expect(lost(await mark(edited(RIGHT_CARDS, ["public void flip() {", "$& System.exit(0);"])))).toEqual({
    "cards.flip": "fail",
  });
});

test("operations in a row are all recorded, with no reading between them", async () => {
  const report = await mark(
    edited(
      RIGHT_CARDS,
      [/history \+=/g, "latest ="],
      ["return history;", 'history += latest; latest = ""; return history;'],
      ["private String history;", '$& String latest = "";'],
    ),
  );
  expect(lost(report)).toEqual({ "cards.history": "fail" });
});

test("a fault that shows only now and then says so", async () => {
  const report = await mark(
    edited(RIGHT_CARDS, [/i < output.length; i\+\+\) \{(?=\s+if)/, "i < output.length - 1; i++) {"]),
  );
  expect(evidenceOf(report, "cards.derangement").input).toMatch(/only now and then: in \d+ of 12 tries/);
});

test("every file without a closing message is named", async () => {
  const report = await mark(edited(RIGHT_2019, [/.*Thank.*\n/, ""]));
  expect(evidenceOf(report, "style.banner").problem).toMatch(/UnoCard.java.*UbbiDubbi.java/);
});
