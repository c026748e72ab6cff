import { plantFaults } from "../../models/audit.ts";
import { expectationsAsText, trialsAsText } from "../../models/audit-text.ts";
import { definitionAt } from "../assignment.ts";
import { withMarker } from "../marker.ts";
import { learnFrom } from "../model.ts";
import { write } from "../output.ts";

export function audit(path: string, options: { faults: boolean; sandbox: boolean }): Promise<void> {
  return withMarker(options.sandbox, async (marker) => {
    const { plan, key, assignment } = await learnFrom(definitionAt(path), marker);
    write(`${expectationsAsText(key).join("\n")}\n`);
    if (options.faults) write(`${trialsAsText(await plantFaults(plan, key, assignment, await marker())).join("\n")}\n`);
  });
}
