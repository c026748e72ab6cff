// Builds dist/. Everything is bundled, so the package installs with no dependencies and starts fast.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { buildCommand } from "./build-command.js";
import { buildPage } from "./build-page.js";

const forNode = { bundle: true, platform: "node", target: "node20", metafile: true, logLevel: "warning" };

const tools = readdirSync("src/cli/tools").map((file) => [basename(file, ".ts"), `src/cli/tools/${file}`]);

rmSync("dist", { recursive: true, force: true });
const bundles = await Promise.all([
  buildCommand(forNode),
  build({
    ...forNode,
    entryPoints: { ...Object.fromEntries(tools), encoding: "src/encoding.ts", marking: "src/marking/index.ts" },
    outdir: "dist",
    format: "esm",
    splitting: true,
    chunkNames: "shared-[hash]",
    // Bundled CommonJS libraries ask for Node's own modules with `require`.
    banner: {
      js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);',
    },
  }),
  build({
    ...forNode,
    platform: "neutral",
    target: "es2022",
    entryPoints: ["src/programs/index.ts"],
    outfile: "dist/index.js",
  }),
  buildPage(),
]);

// Whatever is in templates/ or in a folder src/*/assets/ is found at run time with `assetPath`.
const assetFolders = ["templates", ...readdirSync("src").map((folder) => `src/${folder}/assets`)];
for (const folder of assetFolders.filter(existsSync)) cpSync(folder, "dist/assets", { recursive: true });
cpSync("src/java/harness", "dist/assets/harness", { recursive: true });
for (const wasm of ["web-tree-sitter/web-tree-sitter.wasm", "tree-sitter-java/tree-sitter-java.wasm"]) {
  cpSync(`node_modules/${wasm}`, `dist/assets/${basename(wasm)}`);
}
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences(bundles.flat()));

function licences(builds) {
  const inputs = builds.flatMap((result) => Object.keys(result.metafile.inputs));
  const bundled = inputs.map((path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]).filter(Boolean);
  return [...new Set([...bundled, "tree-sitter-java"])]
    .sort()
    .map((name) => {
      const file = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
      return `== ${name} ==\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
    })
    .join("\n\n");
}
