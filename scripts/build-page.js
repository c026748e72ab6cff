// Builds the two pages that run in a browser.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** The page is posted apart from the package, so it carries these licences itself. */
const LIBRARIES = ["preact", "pure-rand"];

const bundle = (entry) =>
  build({ entryPoints: [entry], bundle: true, minify: true, target: "es2022", write: false, metafile: true });
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Gives the results of bundling their scripts. */
export const buildPage = () => Promise.all([buildProgramsPage(), buildReviewPage()]);

/** The files that `answerkey review` serves. */
async function buildReviewPage() {
  const result = await build({
    entryPoints: ["main.tsx", "styles/index.css"].map((file) => ({ in: `src/review/page/${file}`, out: "page" })),
    outdir: "dist/assets/review",
    bundle: true,
    minify: true,
    target: "es2022",
    metafile: true,
  });
  cpSync("src/review/page/index.html", "dist/assets/review/index.html");
  return result;
}

/** One file, with its style and its script inside. */
async function buildProgramsPage() {
  const results = await Promise.all(["src/web/main.tsx", "src/web/styles/index.css"].map(bundle));
  const [script, style] = results.map((result) => result.outputFiles[0].text);
  const policy = [
    "default-src 'none'",
    `script-src ${hash(script)}`,
    `style-src ${hash(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const licences = LIBRARIES.map((name) => `${name}\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
  const slots = {
    "policy and style": `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<style>${style}</style>`,
    script: `<script>${script}</script>\n<!--\n${licences.join("\n")}-->`,
  };
  const page = readFileSync("src/web/page.html", "utf8").replace(/<!-- (.+) -->/g, (_, name) => slots[name]);
  mkdirSync("dist/assets", { recursive: true });
  writeFileSync("dist/assets/answerkey.html", page);
  return results[0];
}
