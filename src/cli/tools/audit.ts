import { plantFaults } from "../../models/audit.ts";
import { expectationsAsText, trialsAsText } from "../../models/audit-text.ts";
import { definitionAt } from "../assignment.ts";
import { withModel } from "../model.ts";
import { write } from "../output.ts";

export function audit(path: string, options: { faults: boolean; sandbox: boolean }): Promise<void> {
  return withModel(definitionAt(path), options.sandbox, async ({ plan, key, assignment, marker }) => {
    write(`${expectationsAsText(key).join("\n")}\n`);
    if (options.faults) write(`${trialsAsText(await plantFaults(plan, assignment, marker)).join("\n")}\n`);
  });
}
