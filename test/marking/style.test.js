import { describe, expect, test } from "vitest";
import { mainMethodOf, parseSource, withDependencies } from "../../src/java/source.ts";
import { worstOf } from "../../src/marking/finding.ts";
import { describesSteps, describesVariables, namesAuthor, statesPurpose } from "../../src/marking/style/comments.ts";
import { isIndented } from "../../src/marking/style/indentation.ts";
import { hasMeaningfulNames } from "../../src/marking/style/names.ts";
import { labelledSources } from "../support/sources.js";

const program = (body, header = "") =>
  `${header}\nimport java.util.Scanner;\n\nclass Main {\n  public static void main(String[] args) {\n${body}\n  }\n}`;
const parsed = (...texts) => Promise.all(texts.map((text, at) => parseSource(`F${at}.java`, text)));
const commented = (text) => text.replace(/^(?=.)/gm, "// ");
const BODY = 'System.out.println("Welcome to the Tip Calculator");';

test.each([
  ["pass", "pass", "Written by: Noor Haddad 40000001\nWorks out the tip on a bill."],
  ["pass", "pass", "written by noor haddad\nthis program calculates tips"],
  ["pass", "pass", "Noor Haddad\nPurpose: calculates tips"],
  ["pass", "pass", "Noor Haddad, COMP 101, May 3rd\nTHIS PROGRAM WORKS OUT THE TIP ON A BILL"],
  ["pass", "pass", "Noor Haddad (40000001) - Assignment 2 - works out the tip on a bill"],
  ["pass", "pass", "@author nhaddad\nName the tip that is owed on a bill."],
  ["pass", "pass", "Written by:\n  Noor Haddad\nStudent grades are averaged and then shown."],
  ["pass", "pass", "Auteur : Éloïse d'Arcy\nCe programme calcule le pourboire."],
  ["pass", "pass", "Author: 李明\n这个程序计算账单的小费并显示结果"],
  ["pass", "pass", "Tip Calculator by Noor Haddad\nAsks for a bill;\nprints what to leave."],
  ["pass", "pass", "Name(s) and ID(s): Wei Zhang\nQ1 - works out the tip on a bill (e.g. 10 => 2);"],
  ["pass", "pass", "Written by: Will May\nTotals the lunch orders of a school"],
  ["pass", "review", "Written by: An Le\nConverts Celsius to Fahrenheit"],
  ["fail", "pass", "Translates a sentence written by the user into another language"],
  ["fail", "fail", "Object Oriented Programming I\nSummer 2019"],
  ["pass", "fail", "Noor Haddad, Northfield University"],
  ["pass", "fail", "noor,40000001"],
  ["review", "fail", "An Le"],
  ["fail", "fail", "Assignment 2\nDue Monday, Main Campus"],
  ["pass", "fail", "Assignment 2\nWritten by: Noor Haddad 40000001\nFor COMP 101 Section AA - Summer 2019"],
  ["pass", "fail", "Name: Noor Haddad\nDue date: Monday the 3rd of May at midnight\nTip Calculator"],
  ["pass", "fail", "Name: Noor Haddad\nDescription:"],
  ["pass", "fail", "Name: Noor Haddad\nDescription: (describe your program here)"],
  ["pass", "fail", "Name: Noor Haddad\n\nimport the Scanner class to read from the keyboard"],
  ["pass", "review", "Name: Noor Haddad\n\nbring in the class that reads the keyboard"],
  ["pass", "review", "Name: Noor Haddad\nPurpose: tips"],
  ["pass", "review", "Name: Noor Haddad\nI promise that this is my own work and that nobody helped me"],
  ["fail", "pass", "Works out the tip on a bill."],
  ["fail", "pass", "Works out the tip on a bill typed by the user, up to 1000000\ndollars."],
  [
    "fail",
    "pass",
    "Assignment (include number)\nWritten by: (include your name(s) and student id(s))\nShows a bill's tip.",
  ],
  ["fail", "pass", "Author:\nDate: 20190722\nFile name: Main.java\nWorks out the tip on a bill."],
  ["fail", "pass", "@author user\nInstructor: Sam Roy\nWorks out the tip on a bill."],
  ["fail", "fail", ""],
  ["fail", "fail", "Northfield University, Department of Computer Science\nJuly 22, 2019"],
  ["fail", "fail", "AUTHOR: your name\nFILENAME: title of the source file\nSPECIFICATION: description of the program"],
  [
    "fail",
    "fail",
    "Write a description of class Main here.\n@author (your name)\n@version (a version number or a date)",
  ],
  ["review", "pass", "noor haddad\nWorks out the tip on a bill."],
  ["review", "pass", "Tip Calculator\nWorks out the tip on a bill."],
  ["review", "pass", "Noor Haddad wrote this to work out the tip on a bill."],
])("author: %s, purpose: %s, for %j", async (author, purpose, header) => {
  const sources = await parsed(program(BODY, commented(header)));
  expect([namesAuthor(sources).verdict, statesPurpose(sources).verdict]).toEqual([author, purpose]);
});

test.each([
  ["pass", "// This program works out the tip on a bill."],
  ["review", "// Works out the tip on a bill.\n"],
  ["fail", "// Greet the customer with a friendly message"],
])("purpose: %s for %j at the start of main", async (verdict, comment) => {
  expect(statesPurpose(await parsed(program(`${comment}\n${BODY}`))).verdict).toBe(verdict);
});

const VARIABLES = "double bill;\ndouble tip;\nint guests;";

test.each([
  ["pass", "double bill; // before tax\ndouble tip; // what the waiter gets\nint guests;"],
  ["pass", `// amounts for one table\n${VARIABLES}`],
  ["pass", `/* bill - before tax\n   tip, guests: as typed */\n${BODY}\n${VARIABLES}`],
  ["pass", `// the keyboard, and the bill and tip in dollars\nScanner in;\n${VARIABLES}`],
  ["pass", "Scanner in;\nfor (int i = 0; ; ) {}"],
  ["fail", VARIABLES],
  ["fail", `// variables\n${VARIABLES}`],
  ["fail", `// Declaring and initializing all the variables used in this program\n${VARIABLES}`],
  ["fail", `// TODO Auto-generated method stub\n${VARIABLES}`],
  ["fail", `// double total = 0;\n${VARIABLES}`],
  ["fail", `// reads what the user types\nScanner in;\n${VARIABLES}`],
  ["review", "double bill; // the bill\ndouble tip; // tip\nint guests;"],
  ["review", `int table; // where they sat\n${VARIABLES}`],
])("variables: %s for %j", async (verdict, body) => {
  expect(describesVariables(await parsed(program(body))).verdict).toBe(verdict);
});

test.each([
  ["pass", "// Ask until the bill is positive\nask();\n// Round up, for the waiter\nround();"],
  ["pass", "// read input\nask();\n// compute tip\nround();\n// show result\nshow();"],
  ["pass", "// Algorithm: read the bill, take a fifth,\n// round it up, then print both amounts.\nask();"],
  ["pass", "// Step 1: read the bill\ndouble bill = ask();\n// Step 2: take a fifth\ndouble tip = bill / 5;"],
  ["review", "// Round up, for the waiter\nround();"],
  ["fail", "ask(); // whole thing\nround();"],
  ["fail", "// the bill as typed\ndouble bill = ask();\ndouble tip = bill / 5; // a fifth of the bill"],
  ["fail", "// if (bill > 0)\n// System.out.println(bill);\nask();\n/* did not work\nround();\nshow(); */"],
  ["fail", "// while loop\nwhile (ask()) {\n} // end of the asking loop\n// if statement\nif (ask()) show();"],
])("steps: %s for %j", async (verdict, body) => {
  expect(describesSteps([await parsed(program(body))]).verdict).toBe(verdict);
});

test.each([
  ["pass", "Scanner s; double bill, tip; for (int i = 0; ; ) {}"],
  ["pass", 'double a = ask("Enter a: "), b = ask("b = "), x1 = show("x1 = ");'],
  ["review", "double bill, tip, a, b;"],
  ["fail", 'double a = ask("Enter a bill: "), b, temp2, tip;'],
])("names: %s for %j", async (verdict, body) => {
  expect(hasMeaningfulNames(await parsed(program(body))).verdict).toBe(verdict);
});

test.each([
  [1, "pass", undefined],
  [3, "fail", 0.5],
  [4, "fail", undefined],
])("indentation with %i statements of 10 astray: %s", async (astray, verdict, share) => {
  const lines = [...Array(9).keys()].map((at) => `${at < astray ? "" : "    "}ask();`);
  const finding = isIndented(await parsed(program(lines.join("\n"))));
  expect([finding.verdict, finding.share]).toEqual([verdict, share]);
});

test("a finding names every file at fault, and no other", async () => {
  const bad = program("int a;\nint b;\nint c;\nint d;\nask();");
  const good = program(
    "    // Round up, for the waiter\n    round();\n    // Show it in dollars\n    show();",
    commented("Name: Noor\nWorks out the tip on a bill."),
  );
  const sources = await parsed(bad, good, bad);
  const judges = [namesAuthor, statesPurpose, describesVariables, hasMeaningfulNames, isIndented];
  for (const judge of [...judges, (all) => describesSteps(all.map((source) => [source]))]) {
    expect(judge(sources).evidence.problem.match(/F\d/g)).toEqual(["F0", "F2"]);
  }
});

describe.each(["comp248-2019-a2", "comp248-2020-a2"])("the labelled submissions to %s", (assignment) => {
  test("get their labels, with no review", async () => {
    for (const { id, label, sources } of await labelledSources(assignment)) {
      const mains = sources.filter(mainMethodOf);
      const findings = {
        "comments.program": worstOf([namesAuthor(mains), statesPurpose(mains)]),
        "comments.variables": describesVariables(sources),
        "comments.algorithm": describesSteps(mains.map((main) => withDependencies(main, sources))),
        "style.names": hasMeaningfulNames(sources),
        "style.indentation": isIndented(sources),
      };
      for (const [criterion, { verdict }] of Object.entries(findings)) {
        const labelled = ["fail", "pass"].find((list) => label[list]?.includes(criterion));
        if (labelled) expect(verdict, `${id}: ${criterion}`).toBe(labelled);
      }
    }
  });
});
