import type { Command } from "commander";
import { examples } from "../options.ts";

/** The commands for writing an assignment. */
export function addInstructorTools(program: Command): void {
  program
    .command("new")
    .description("start an assignment of your own, from a small working example")
    .argument("<name>", "the folder to write")
    .addHelpText("after", examples("new demo", "check demo/solution --assignment demo/assignment.ts"))
    .action(async (name) => (await import("../tools/new.ts")).create(name));
}
