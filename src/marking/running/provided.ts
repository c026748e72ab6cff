import { nameOf, packageOf, parseSource, type Source } from "../../java/source.ts";
import type { Assignment } from "../rubric.ts";

/**
 * An editor puts a provided class in the student's package, where the copy that replaces it must then stand too.
 * That is the package of the student's copy, or else the one that all their files are in.
 */
export async function withProvidedMoved(assignment: Assignment, handedIn: Source[]): Promise<Assignment> {
  const { provided } = assignment;
  if (!provided) return assignment;
  const [common, another] = new Set(handedIn.map(packageOf));
  const firstName = ({ types }: Source) => types[0] && nameOf(types[0]);
  const moved = provided.sources.map((source) => {
    const copy = handedIn.find((each) => firstName(each) === firstName(source));
    const home = copy ? packageOf(copy) : packageOf(source) || (another === undefined && common) || "";
    if (home === packageOf(source)) return source;
    const [declared] = source.tree.childrenOf("package_declaration");
    const rest = declared ? source.text.slice(0, declared.start) + source.text.slice(declared.end) : source.text;
    return parseSource(source.path, home ? `package ${home}; ${rest}` : rest);
  });
  return { ...assignment, provided: { ...provided, sources: await Promise.all(moved) } };
}
