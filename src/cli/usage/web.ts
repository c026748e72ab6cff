import type { Command } from "commander";
import { examples } from "../options.ts";

/** The command that opens the seven programs as a page. */
export function addWebTool(program: Command): void {
  program
    .command("web")
    .description("open the seven programs as a web page")
    .option("--out <file>", "write the page there instead, to post on a course site")
    .option("--force", "let --out replace a file that is not an answerkey page")
    .addHelpText("after", examples("web", "web --out answerkey.html"))
    .action(async (options) => (await import("../tools/web.ts")).web(options));
}
