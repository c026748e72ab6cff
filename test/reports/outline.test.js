import { expect, test } from "vitest";
import { forStudents, totals } from "../../src/marking/report.ts";
import { studentPage } from "../../src/reports/student-page.tsx";
import { reportAsText } from "../../src/reports/terminal.ts";
import { marked } from "../support/results.js";

const failed = (label, evidence) => ({ label, verdict: "fail", evidence });
const crash = (input, line = 7) => ({
  input,
  problem: `It crashes: NumberFormatException: For input string: "${input}"`,
  source: { file: "A.java", line, text: "parse(word);" },
});

function criterion(id, question, ...checks) {
  return { id, title: "Reads the input", question, verdict: "fail", points: 0, max: 1, checks };
}

/** What the student reads, in the terminal and on their page. */
function textsOf(...criteria) {
  const result = { ...marked("Ana", "a"), ...totals(criteria), criteria };
  const page = studentPage(result).replace(/<style>.*<\/style>|<[^>]*>/gs, "");
  return [reportAsText(forStudents(result), (_, text) => text), page];
}

const times = (text, part) => text.split(part).length - 1;

test("criteria stand under their questions, with their ids", () => {
  const criteria = [criterion("a.in", "Letters"), criterion("a.out", "Letters"), criterion("b.in", "Bill")];
  for (const text of textsOf(...criteria, criterion("style"))) {
    expect(text).toMatch(/Letters.*a\.in.*a\.out.*Bill.*b\.in.*The whole submission.*style/s);
    expect(times(text, "Letters")).toBe(1);
  }
  for (const text of textsOf(criterion("a.in"))) expect(text).not.toContain("whole submission");
});

test("one crash is shown once, whatever the input, and another crash is shown too", () => {
  const texts = textsOf(
    criterion("a.in", "A", failed("One", crash("x")), failed("Two", crash("y"))),
    criterion("a.sum", "A", failed("Three", crash("z"))),
    criterion("a.last", "A", failed("Four", crash("z", 9))),
  );
  for (const text of texts) {
    expect(times(text, "It crashes")).toBe(2);
    expect(text).toMatch(/a\.sum.*or the reason under a\.in.*Four/s);
  }
});

test("faults that differ are all shown", () => {
  const wrong = (input) => failed(`Adds ${input}`, { input, expected: "3", printed: "4" });
  for (const text of textsOf(criterion("a", "A", wrong("1 2"), wrong("2 1")))) expect(times(text, "Adds")).toBe(2);
});

test("a run that several checks judge is shown once, with what each of them expected", () => {
  const run = { input: "Jo, Lima", printed: "Robin, Quito", hint: "Split at the comma." };
  const checks = [failed("Name", { ...run, expected: "name Jo" }), failed("City", { ...run, expected: "city Lima" })];
  for (const text of textsOf(criterion("a", "A", ...checks))) {
    expect(text).toMatch(/name Jo.*City \(in the same run\).*city Lima/s);
    expect([times(text, run.printed), times(text, run.hint)]).toEqual([1, 1]);
  }
});

test("the terminal keeps the end of a long run, where the fault is", () => {
  const terminal = [{ text: `${"A line of the menu\n".repeat(30)}${[...Array(12).keys()].join("\n")}\n` }];
  const [text] = textsOf(criterion("a", "A", failed("One", { input: "b", terminal })));
  expect(text).toMatch(/\[… 27 more lines …\](\s+A line of the menu){3}\s+0\s+1\s.*11/s);
});

test("once a person has decided, the student's page keeps the evidence and drops the marker's question", () => {
  const evidence = { input: "1", expected: "$24.29", printed: "$26.99", problem: "Which is its answer?" };
  const doubt = criterion("a", "A", { label: "Total", verdict: "review", evidence });
  expect(textsOf({ ...doubt, verdict: "review" })[1]).toContain(evidence.problem);
  const [, page] = textsOf({ ...doubt, decision: { by: "person", was: "review" } });
  expect(page).toMatch(/\$24.29.*\$26.99/s);
  expect(page).not.toContain(evidence.problem);
});

test("a check that was not tried is no fault", () => {
  const skipped = { label: "Rounds", verdict: "skipped", evidence: { problem: "Wrong total." } };
  for (const text of textsOf(criterion("a", "A", skipped))) {
    expect(text).toMatch(/not tried, because of another fault: Rounds/i);
    expect(text).not.toMatch(/failed:|unsure|Wrong total/i);
  }
});

test("a crash that a hidden criterion met first is shown where the student may see it", () => {
  const hidden = { ...criterion("a.secret", "A", failed("Secret", crash("sesame"))), hidden: true };
  for (const text of textsOf(hidden, criterion("a.in", "A", failed("One", crash("x"))))) {
    expect(times(text, "It crashes")).toBe(1);
    expect(text).not.toMatch(/sesame|Secret/);
  }
});

test("long input keeps its start and its end", () => {
  const lines = [...Array(1000).keys()].join("\n");
  for (const text of textsOf(criterion("a", "A", failed("One", { input: lines, printed: `a${"😀".repeat(9999)}z` })))) {
    expect(text).toMatch(/6\s+\[… 986 more lines …\]\s+993/);
    expect(text).toMatch(/a(😀){99} \[… 9801 more characters …\] (😀){99}z/u);
  }
});
