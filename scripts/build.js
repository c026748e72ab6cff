// Builds dist/. Everything is bundled, so the package installs with no dependencies and starts fast.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { buildPage } from "./build-page.js";

const forNode = { bundle: true, platform: "node", target: "node20", metafile: true, logLevel: "warning" };

/** Keeps the tools out of the command's own file: it loads one only to run it. */
const toolsApart = {
  name: "tools-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.?\/tools\// }, ({ path }) => ({
      path: `./${basename(path, ".ts")}.js`,
      external: true,
    }));
  },
};

/** Commander loads child_process for a feature that we do not use, and that costs milliseconds. */
const noChildProcess = {
  name: "no-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes("commander") ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

const tools = readdirSync("src/cli/tools").map((file) => [basename(file, ".ts"), `src/cli/tools/${file}`]);

rmSync("dist", { recursive: true, force: true });
const bundles = await Promise.all([
  // CommonJS, because Node starts it sooner than an ES module.
  build({
    ...forNode,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/answerkey.cjs",
    format: "cjs",
    minify: true,
    supported: { "dynamic-import": true },
    banner: { js: "#!/usr/bin/env node" },
    plugins: [toolsApart, noChildProcess],
  }),
  build({
    ...forNode,
    entryPoints: { ...Object.fromEntries(tools), marking: "src/marking/index.ts" },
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
chmodSync("dist/answerkey.cjs", 0o755);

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
