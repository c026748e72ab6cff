import { describe, expect, test } from "vitest";
import { parseSource } from "../../src/java/source.ts";
import { similarityCsv } from "../../src/reports/similarity-csv.ts";
import { fingerprintsOf } from "../../src/similarity/fingerprints.ts";
import { similarPairs } from "../../src/similarity/pairs.ts";
import { labelledSources } from "../support/sources.js";
import { DISGUISES, disguised } from "./disguises.js";

const student = (id, sources) => ({ id, fingerprints: fingerprintsOf(sources) });
const studentsOf = (submissions) => submissions.map(({ id, sources }) => student(id, sources));
const named = (pairs) => pairs.map(({ one, other }) => `${one} ${other}`);

const UNO = await labelledSources("comp248-2019-a2");
const STARTER = (await labelledSources("cse110-a7")).slice(0, 2).flatMap(({ sources }) => sources);
const withStarter = ({ id, sources }) => student(id, [...STARTER, ...sources]);

describe.each(["comp248-2019-a2", "comp248-2020-a2", "cse110-a7"])("%s", async (assignment) => {
  const submissions = await labelledSources(assignment);
  const students = studentsOf(submissions);

  test("separate work is not alike", () => {
    expect(similarPairs(students).filter(({ similarity }) => similarity > 0.35)).toEqual([]);
  });

  test("each submission's copy comes first, under every disguise at once", async () => {
    for (const { id, sources } of submissions) {
      const copy = student("copy", await disguised(sources, ...Object.values(DISGUISES)));
      const [first] = similarPairs([...students, copy]);
      expect(first).toMatchObject({ one: id, other: "copy" });
      expect(first.similarity, id).toBeGreaterThan(0.8);
    }
  });
});

test("a class of two can hold a copy", () => {
  const pairs = similarPairs([student("a", UNO[0].sources), student("b", UNO[0].sources)]);
  expect(pairs).toMatchObject([{ one: "a", other: "b", similarity: 1 }]);
});

test("one copied program of two is found, and its passages are in that program", () => {
  const copied = UNO[0].sources[0];
  const [first] = similarPairs([...studentsOf(UNO), student("half", [{ ...copied, path: "Mine.java" }, STARTER[0]])]);
  expect(named([first])).toEqual([`${UNO[0].id} half`]);
  expect(new Set(first.passages.map(({ one, other }) => `${one.file} ${other.file}`))).toEqual(
    new Set([`${copied.path} Mine.java`]),
  );
});

test("every pair of a ring of five is listed", () => {
  const ring = [..."abcd"].map((id) => student(id, UNO[0].sources));
  expect(similarPairs([...studentsOf(UNO), ...ring]).filter(({ similarity }) => similarity === 1)).toHaveLength(10);
});

test("provided code does not count, however few hand it in", () => {
  const students = [...UNO.slice(0, 2).map(withStarter), ...studentsOf(UNO.slice(2))];
  expect(named(similarPairs(students))).toEqual([`${UNO[0].id} ${UNO[1].id}`]);
  expect(similarPairs(students, STARTER)).toEqual([]);
});

test("what much of the class shares does not count, and hides no copy", () => {
  const students = [...UNO.slice(0, 10).map(withStarter), ...studentsOf(UNO.slice(10))];
  const pairs = similarPairs([...students, withStarter({ ...UNO[0], id: "copy" })]);
  expect(pairs).toMatchObject([{ one: UNO[0].id, other: "copy", similarity: 1 }]);
});

test("empty and tiny programs are not copies", async () => {
  const tiny = [await parseSource("A.java", "class A { void main() { int n = new Scanner(System.in).nextInt(); } }")];
  expect(similarPairs([student("a", tiny), student("b", tiny), student("c", []), student("d", [])])).toEqual([]);
});

test("reordered methods are matched line to line", async () => {
  const sum = `int sum(int[] all) {
    int total = 0;
    for (int i = 0; i < all.length; i++)
      if (all[i] % 2 == 0) total += all[i] * all[i];
    return total > 9 ? total / 2 : -total;
  }`;
  const tidy = `String tidy(String text) {
    while (text.startsWith(" ") || text.endsWith(" "))
      text = text.trim().replace('a', 'b');
    switch (text.charAt(0)) { case 'x': text = null; break; default: text += text.length(); }
    return text.substring(1, text.indexOf('c')).toUpperCase();
  }`;
  const of = async (id, ...methods) => student(id, [await parseSource(id, `class A {\n${methods.join("\n")}\n}`)]);
  const [{ passages }] = similarPairs([await of("a", sum, tidy), await of("b", tidy, sum)]);
  const shifts = passages.map(({ one, other }) => [other.from - one.from, other.to - one.to, one.to - one.from >= 3]);
  expect(shifts.sort()).toEqual([
    [-6, -6, true],
    [6, 6, true],
  ]);
});

test("a long list is cut, but keeps each student's closest", () => {
  const students = studentsOf(UNO).flatMap((one) => [...Array(20).keys()].map((at) => ({ ...one, id: one.id + at })));
  const pairs = similarPairs(students);
  expect(pairs.length).toBeLessThanOrEqual(500 + students.length);
  expect(new Set(pairs.flatMap(({ one, other }) => [one, other])).size).toBe(students.length);
});

test("similarity.csv tells two students of one name apart, and holds no formula", () => {
  const results = ["Ana Li", "Ana Li", "=1+1"].map((name, at) => ({ student: name, id: `moodle-${at}` }));
  const pairs = [
    { one: "moodle-0", other: "moodle-1", similarity: 1 },
    { one: "moodle-1", other: "moodle-2", similarity: 0.4 },
  ];
  expect(similarityCsv(pairs, results).trim().split("\n")).toEqual([
    "student,other,similarity",
    "Ana Li (moodle-0),Ana Li (moodle-1),1.00",
    "Ana Li (moodle-1),'=1+1,0.40",
  ]);
});
