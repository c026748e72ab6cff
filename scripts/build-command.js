// Builds the command's own files: the seven programs and the option parser, without the tools.
import { chmodSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

/** Keeps the tools and the decoder out: the command loads one only to run it. */
const toolsApart = {
  name: "tools-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.?\/(tools\/|encoding\.ts$)/ }, ({ path }) => ({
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

/** Gives the result of bundling. */
export async function buildCommand(forNode) {
  // CommonJS, because Node starts it sooner than an ES module.
  const options = { ...forNode, format: "cjs", minify: true, supported: { "dynamic-import": true } };
  const launcher = { outfile: "dist/answerkey.cjs", banner: { js: "#!/usr/bin/env node" } };
  await build({ ...options, ...launcher, entryPoints: ["src/cli/launch.ts"] });
  chmodSync(launcher.outfile, 0o755);

  const plugins = [toolsApart, noChildProcess];
  const result = await build({ ...options, entryPoints: ["src/cli/main.ts"], plugins, write: false });
  // A script that runs from saved code can neither require nor import, so the launcher passes it both.
  const body = result.outputFiles[0].text.replaceAll('import("', 'importModule("');
  const main = `(function (require, importModule) {${body}})`;
  writeFileSync("dist/main.cjs", main);
  writeFileSync(`dist/main-${process.version}-${process.platform}-${process.arch}.cache`, compileWhole(main));
  return result;
}

/** V8 would otherwise leave each function until its first call. */
function compileWhole(source) {
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  return script.createCachedData();
}
