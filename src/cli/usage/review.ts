import type { Command } from "commander";
import { examples } from "../options.ts";

/** The command that finishes a marked class in the browser. */
export function addReviewTool(program: Command): void {
  program
    .command("review")
    .description("settle a marked class's doubts in the browser, and see who copied")
    .argument("<folder>", "the --out folder of mark")
    .option("--no-open", "only print the page's address")
    .addHelpText("after", examples("review marks"))
    .action(async (folder, options) => (await import("../tools/review.ts")).review(folder, options));
}
