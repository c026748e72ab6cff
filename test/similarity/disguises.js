// What a student does to hide a copy. Each disguise takes a submission's sources and gives their new texts.
import { applyEdits, nameOf, parseSource } from "../../src/java/source.ts";

const edit = (editsOf) => (sources) => sources.map((source) => applyEdits(source.text, editsOf(source, sources)));
const replace = ({ start, end }, text) => ({ start, end, text });
const DECLARED = ["variable_declarator", "formal_parameter", "method_declaration", "class_declaration"];

export const DISGUISES = {
  renaming: edit(({ tree }, sources) => {
    const names = sources.flatMap((source) => source.tree.all(...DECLARED).map(nameOf));
    const methods = sources.flatMap((source) => source.tree.all("method_declaration").map(nameOf));
    const isOfLibrary = ({ text, field, parent }) =>
      field === "field"
        ? parent.child("object").text !== "this"
        : field === "name" && parent.child("arguments") && !methods.includes(text);
    return tree
      .all("identifier", "type_identifier")
      .filter((node) => node.text !== "main" && names.includes(node.text) && !isOfLibrary(node))
      .map((node) => replace(node, `name${names.indexOf(node.text)}`));
  }),
  "new comments": edit(({ tree, comments }) => [
    ...comments.map((comment) => replace(comment, "")),
    ...tree.all("if_statement").map(({ start }) => ({ start, end: start, text: "/* My own\n idea. */ " })),
  ]),
  "new strings": edit(({ tree }) => tree.all("string_literal").map((node, at) => replace(node, `"Text\\t${at}"`))),
  "longer messages": edit(({ tree }) =>
    tree
      .all("expression_statement")
      .filter(({ text, parent }) => text.startsWith("System.out") && parent.type === "block")
      .map(({ end }) => ({ start: end, end, text: '\nSystem.out.printf("%n" + "--");' })),
  ),
  "reordered methods": edit(({ tree }) => {
    const methods = tree.all("method_declaration").filter(({ parent }) => parent.parent?.parent === tree);
    return methods.map((method, at) => replace(method, methods.at(-1 - at).text));
  }),
};

export async function disguised(sources, ...disguises) {
  for (const disguise of disguises) {
    sources = await Promise.all(disguise(sources).map((text, at) => parseSource(`Copy${at}.java`, text)));
  }
  return sources.toReversed();
}
