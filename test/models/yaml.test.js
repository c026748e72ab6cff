// Reading assignment.yaml, up to the point where the model would run.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readPlan } from "../../src/models/plan.ts";
import { inProject } from "../support/command.js";
import { scratch, writeFolder } from "../support/files.js";

const FILES = { "solution/Main.java": "class Main {}", "data/a.txt": "1", "data/b.txt": "2", "data/secret.txt": "3" };
const withCase = (text, more = "") =>
  `title: Test\ncriteria:\n  - id: one\n    points: 1\n    cases:\n      - ${text}\n${more}`;
const planOf = (yaml) => readPlan(`${writeFolder(scratch(), { ...FILES, "assignment.yaml": yaml })}/assignment.yaml`);
const casesOf = async (yaml, at = 0) => (await planOf(yaml)).questions[0].criteria[at].cases.map(({ given }) => given);

test("values are typed as written", async () => {
  const [{ lines, args }] = await casesOf(withCase('{ input: [007, 1.50, no, ~, 1e3, "", 0x1F], args: 3 +4 }'));
  expect(lines).toEqual(["007", "1.50", "no", "~", "1e3", "", "0x1F"]);
  expect(args).toEqual(["3", "+4"]);
});

test("a file with a byte-order mark and Windows line ends reads the same", async () => {
  const yaml = withCase("input: |\n          a b\n          c");
  expect((await casesOf(`\ufeff${yaml.replaceAll("\n", "\r\n")}`))[0].lines).toEqual(["a b", "c"]);
});

test("times draws from each range, the same every time", async () => {
  const yaml = withCase("{ input: [-2..2 and 0.5..9.50, wait...], args: [7..7], random: [1..6/6], times: 60 }");
  const cases = await casesOf(yaml);
  expect(cases).toEqual(await casesOf(yaml));
  expect(new Set(cases.map(({ lines }) => lines[0].split(" ")[0]))).toEqual(new Set(["-2", "-1", "0", "1", "2"]));
  expect(new Set(cases.map(({ draws }) => draws[0][0])).size).toBe(6);
  for (const { lines, args } of cases) {
    expect([...lines, ...args]).toEqual([expect.stringMatching(/ and \d\.\d\d$/), "wait...", "7"]);
  }
  expect((await casesOf(withCase("input: 1..9")))[0].lines).toEqual(["1..9"]);
});

test("a data file that only hidden cases name is theirs alone", async () => {
  const hidden = "  - { id: two, points: 1, hidden: true, cases: [{ args: [secret.txt] }, { args: [a.txt] }] }\n";
  const yaml = withCase("args: [a.txt]", `${hidden}files: data`);
  expect(Object.keys((await casesOf(yaml))[0].files)).toEqual(["a.txt", "data/a.txt", "b.txt", "data/b.txt"]);
  expect((await casesOf(yaml, 1))[0].files["secret.txt"]).toBe("data/secret.txt");
});

test.each([
  ["", 'line 1: "title" is missing'],
  ["title: Test", 'line 1: "criteria" is missing'],
  [withCase("inptu: 3"), 'line 6: "inptu" is no key here. Did you mean "input"?'],
  [withCase("{ run: f(1, 2); }"), 'line 6: "2);" is no key here. Put text in quotes'],
  [withCase("input: [a: b]"), 'line 6: An item of "input" must be text. Put text in quotes'],
  [withCase("input: [*, 3]"), 'line 6: "- input: [*, 3]" cannot be read as YAML'],
  [withCase("input: [&c]"), 'line 6: "- input: [&c]" cannot be read as YAML'],
  [withCase("random: [1/2, 42]"), 'line 6: An item of "random" must be a draw such as 42/100'],
  [withCase("random: [0/6]"), 'line 6: "random" has "0/6". Outcomes are counted from 1'],
  [withCase("{ input: 9..1, times: 2 }"), 'line 6: "input" has "9..1"'],
  [withCase("times: 1000000"), 'line 6: "times" must be a whole number from 1 to 200'],
  [withCase("writes: ../out.txt"), 'line 6: "writes" names "../out.txt", which is outside'],
  [withCase("{}").replace("points: 1", "points: two"), 'line 4: "points" must be a number above 0, not "two"'],
  [withCase("{}", "    uses: [goto]"), 'line 7: An item of "uses" must be one of if, switch'],
  [withCase("{}", "    needs: later"), 'line 7: "needs" names "later", which is no earlier criterion'],
  [withCase("{}", "  - { id: one, points: 1, manual: true }"), 'line 7: "id" is "one", which another criterion has'],
  [withCase("{}", "  - { id: two, points: 1 }"), 'line 7: "cases" is missing'],
  [withCase("{}", "solution: Gone.java"), 'line 7: "solution" names "Gone.java", which cannot be read'],
  [withCase("{}", "provided: solution"), 'line 7: "provided" holds the whole solution'],
  [withCase("{}", "files: ."), 'line 7: "files" takes in "assignment.yaml", which is no data file'],
])("mistake %# gets the file, the line and the key", async (yaml, message) => {
  await expect(planOf(yaml)).rejects.toThrow(`assignment.yaml, ${message}`);
});

test("the schema for editors has every key that the guide lists, and no other", () => {
  const schema = JSON.parse(readFileSync(inProject("dist/assets/assignment.schema.json"), "utf8"));
  const criterion = schema.properties.criteria.items;
  const keys = [schema, criterion, criterion.properties.cases.items].flatMap((each) => Object.keys(each.properties));
  const [, tables] = /## Keys(.*?)## /s.exec(readFileSync(inProject("docs/authoring.md"), "utf8"));
  const listed = (tables.match(/^\| `[^|]*/gm) ?? []).flatMap((cell) => cell.match(/(?<=`)\w+/g));
  expect(new Set(keys)).toEqual(new Set(listed));
  expect(criterion.properties.points.type).toBe("number");
});
