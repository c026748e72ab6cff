import { nameOf } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";

interface Call {
  node: SyntaxNode;
  from: string;
  to: string;
}

const NAMED_VALUES = ["variable_declarator", "formal_parameter", "enhanced_for_statement", "method_declaration"];

/**
 * The calls that lead into a circle of methods. A call is "certain" if its class, its name and its number of arguments
 * fit one method alone. It is "possible" if an overload or a subclass may be meant: only the compiler knows which.
 */
export function recursiveCalls(trees: SyntaxNode[], sureness: "certain" | "possible"): SyntaxNode[] {
  const all = (...types: string[]) => trees.flatMap((tree) => tree.all(...types));
  const classes = enclosing(all(), /^(class|interface|enum|record)_declaration$/);
  const callers = enclosing(all(), /^method_declaration$/);
  const classOf = (node: SyntaxNode) => classes.get(node)?.child("name")?.text ?? "";
  const methods = all("method_declaration").filter((method) => method.child("body"));
  const types = new Map(all(...NAMED_VALUES).map((value) => [`${classOf(value)}.${nameOf(value)}`, typeOf(value)]));
  const inherited = all("superclass", "super_interfaces").flatMap((list) => list.all("type_identifier"));
  const supertypes = new Set(inherited.map(({ text }) => text));
  const keyOf = (owner: string, node: SyntaxNode) =>
    sureness === "certain" ? `${owner}.${nameOf(node)}/${arity(node)}` : `${nameOf(node)}/${arity(node)}`;

  const overloads = new Map<string, number>();
  for (const key of methods.map((method) => keyOf(classOf(method), method))) {
    overloads.set(key, (overloads.get(key) ?? 0) + 1);
  }
  const calls = all("method_invocation").flatMap((node) => {
    const caller = callers.get(node);
    const receiver = receiverOf(node, classOf(node), types);
    const to = keyOf(receiver, node);
    const isPossible = receiver === classOf(node) || supertypes.has(receiver);
    const counts = sureness === "certain" ? overloads.get(to) === 1 : isPossible;
    return caller && counts ? { node, from: keyOf(classOf(caller), caller), to } : [];
  });
  return withoutDeadEnds(calls).map(({ node }) => node);
}

/** The class whose method a call names, as far as the declarations show. */
function receiverOf(call: SyntaxNode, home: string, types: Map<string, string>): string {
  let object = call.child("object");
  if (!object || object.type === "this") return home;
  object = object.child("array") ?? object;
  const name = (object.child("field") ?? object.child("name") ?? object.child("type") ?? object).text;
  return types.get(`${home}.${name}`) ?? name;
}

/** Takes away the calls of methods that call nothing further, until only circles and the ways into them are left. */
function withoutDeadEnds(calls: Call[]): Call[] {
  const outgoing = new Map<string, number>();
  const incoming = new Map<string, Call[]>(calls.map(({ to }) => [to, []]));
  for (const call of calls) {
    outgoing.set(call.from, (outgoing.get(call.from) ?? 0) + 1);
    incoming.get(call.to)?.push(call);
  }
  const deadEnds = new Set([...incoming.keys()].filter((method) => !outgoing.has(method)));
  for (const method of deadEnds) {
    for (const { from } of incoming.get(method) ?? []) {
      outgoing.set(from, (outgoing.get(from) ?? 0) - 1);
      if (outgoing.get(from) === 0) deadEnds.add(from);
    }
  }
  return calls.filter(({ to }) => !deadEnds.has(to));
}

/** For each of the nodes, which come in source order, the nearest one of a type at or above it. */
function enclosing(nodes: SyntaxNode[], type: RegExp): Map<SyntaxNode | undefined, SyntaxNode | undefined> {
  const nearest = new Map<SyntaxNode | undefined, SyntaxNode | undefined>();
  for (const node of nodes) nearest.set(node, type.test(node.type) ? node : nearest.get(node.parent));
  return nearest;
}

/** Without its type arguments and its brackets. */
function typeOf(value: SyntaxNode): string {
  return (value.child("type") ?? value.parent?.child("type"))?.text.split(/[<[]/)[0] ?? "";
}

function arity(node: SyntaxNode): number {
  const list = node.child("parameters") ?? node.child("arguments");
  return list?.children.filter((child) => !child.isComment).length ?? 0;
}
