// Builds dist/. Everything is bundled, so the package installs with no dependencies and starts fast.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { createJiti } from "jiti";
import { buildCommand } from "./build-command.js";
import { buildPage } from "./build-page.js";
import { writeLicences } from "./licences.js";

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
const wasmFiles = ["web-tree-sitter", "tree-sitter-java"].map((name) => `node_modules/${name}/${name}.wasm`);
for (const file of wasmFiles) cpSync(file, `dist/assets/${basename(file)}`);
const { jsonSchema } = await createJiti(import.meta.url).import("../src/models/schema.ts");
writeFileSync("dist/assets/assignment.schema.json", `${JSON.stringify(jsonSchema(), null, 2)}\n`);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
writeLicences([...bundles.flat().flatMap((result) => Object.keys(result.metafile.inputs)), ...wasmFiles]);
