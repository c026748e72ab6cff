import { expect, test } from "vitest";
import { parseSource } from "../../src/java/source.ts";
import { judgeUse, uses } from "../../src/marking/syntax-checks.ts";

async function judged(construct, ...texts) {
  const sources = await Promise.all(texts.map((text, at) => parseSource(`F${at}.java`, text)));
  return judgeUse(construct, { source: sources[0], sources });
}

const inMain = (body, parameter = "String[] args") => `class A { public static void main(${parameter}) { ${body} } }`;

test.each([
  ...["String[] args", "String args[]", "String... args", "final String [] args"].map((parameter) => [
    "fail",
    inMain("System.out.println(args[0]); // int[] all", parameter),
  ]),
  ["pass", inMain("int[] all;")],
  ["pass", inMain("int all[] = {1};")],
  ["pass", inMain("var all = new int[3];")],
  ["pass", inMain('var words = "a b".split(" ");')],
  ["pass", inMain('var letters = "ab".toCharArray();')],
  ["pass", inMain('String first = "a b".split(" ")[0];')],
  ["pass", "class A { int sum(int... all) { return 0; } }"],
  ["review", inMain('for (String word : "a b".split(" ")) show(word);')],
])("array: %s for %s", async (verdict, text) => {
  expect((await judged("array", text)).verdict).toBe(verdict);
});

test.each([
  ["pass", "class A { int f(int n) { return n < 2 ? 1 : n * f(n - 1); } }"],
  ["pass", "class A { static int f(int n) { return A.f(n - 1); } }"],
  ["pass", "class A { int f(int n) { return f(n, 1); } int f(int n, int all) { return this.f(n - 1, all); } }"],
  ["pass", "class A { boolean odd(int n) { return even(n - 1); } boolean even(int n) { return odd(n - 1); } }"],
  ["pass", "class Node<T> { Node<T> next; int size() { return 1 + this.next.size(); } }"],
  ["pass", "class Node { Node[] kids; void show() { for (Node kid : kids) kid.show(); } }"],
  ["pass", "class Node { Node left() { return null; } int depth() { return left().depth(); } }"],
  ["pass", "int f(int n) { return f(n - 1); } void main() { f(3); }"],
  ["fail", "class A { int f(int n) { return f(n, 1); } int f(int n, int all) { return g(); } int g() { return 1; } }"],
  ["fail", "class A { List<String> all; int size() { return all.size(); } }"],
  ["fail", "class A extends B { public String toString() { return super.toString(); } }"],
  ["fail", "class A { int max(int a, int b) { return Math.max(a, b); } }"],
  ["review", 'class A { void show(int n) { show("" + n); } void show(String text) {} }'],
  [
    "review",
    "interface Term { int value(); } class Neg implements Term { Term of; int value() { return -of.value(); } }",
  ],
])("recursion: %s for %s", async (verdict, text) => {
  expect((await judged("recursion", text)).verdict).toBe(verdict);
});

test.each([
  ["extends", "pass", "class A extends B {}"],
  ["extends", "pass", "interface A extends B {}"],
  ["extends", "fail", "class A<T extends B> implements C { List<? extends B> all; }"],
  ["implements", "pass", "record A() implements B {}"],
  ["implements", "fail", "class A extends B {} // implements C"],
  ["switch", "fail", inMain("switch (1) { case 1: break; }")],
  ["switch", "pass", inMain("int n = switch (1) { default -> 2; };")],
])("%s: %s for %s", async (construct, verdict, text) => {
  expect((await judged(construct, text)).verdict).toBe(verdict);
});

test("a failure names every file that was searched", async () => {
  expect((await judged("loop", "class A {}", "class B {}")).evidence.problem).toBe("F0.java, F1.java have no loop.");
});

test("an unknown construct is refused with the known ones", () => {
  expect(() => uses("toString")).toThrow(/none of if, switch/);
});
