// Joins the command's and the solver thread's many small modules into a few CommonJS files in dist/bundle.
// Loading them one by one, as ES modules, would be most of the time of a short command. Each gets its bytecode beside it,
// for cli/load-bundled.ts.
// The explorer's page and its worker become one script each, for a browser.
// The library, dist/index.js, stays as tsc wrote it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { build } from "rolldown";

/**
 * For each bundle, the files that it writes and the modules that they stand for.
 * @type {Record<string, Record<string, string>>}
 */
const BUNDLES = {
  main: { nimber: "dist/cli/main.js" },
  // The fault tests reach a thread's own copy of the families through the second file.
  thread: { thread: "dist/worker/thread.js", families: "dist/games/families/registry.js" },
};

const LOADER = "dist/cli/load-bundled.js";

/** A command waits for these before it can start any work. yargs 18 would add 0.1 s, to load its Unicode tables. */
const PACKAGES_TAKEN_IN = ["yargs", "bullmq", "ioredis", "zod"];
/** Those packages look for these, and do without. */
const OPTIONAL_PACKAGES = ["msgpackr-extract"];

/**
 * @param {string} target
 * @param {string | undefined} importer
 * @returns {boolean}
 */
function staysOutside(target, importer) {
  if (target.startsWith(".") || isAbsolute(target)) return false;
  if (isBuiltin(target) || OPTIONAL_PACKAGES.includes(target)) return true;
  return !(PACKAGES_TAKEN_IN.includes(target) || importer?.includes("node_modules"));
}

/**
 * The licence of each package that was taken in.
 * @param {string[]} modules
 * @returns {string}
 */
function licencesOf(modules) {
  const folders = new Set(
    modules.flatMap((file) => file.match(/^.*node_modules(?:[\\/]@[^\\/]+)?[\\/][^\\/]+/) ?? []),
  );
  return [...folders]
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^licen[cs]e/i.test(name))
        .map((name) => `${basename(folder)}\n\n${readFileSync(join(folder, name), "utf8")}`),
    )
    .join("\n\n");
}

/**
 * Stands for kernel/wasm-bytes.ts where there are no files.
 * @returns {string}
 */
function embeddedKernels() {
  const kernels = readdirSync("dist/kernel")
    .filter((file) => file.endsWith(".wasm"))
    .map((file) => [basename(file, ".wasm"), readFileSync(join("dist/kernel", file), "base64")]);
  return `const KERNELS = ${JSON.stringify(Object.fromEntries(kernels))};
export const wasmBytes = (name) => Uint8Array.from(atob(KERNELS[name]), (byte) => byte.charCodeAt(0));`;
}

/**
 * @param {"page" | "worker"} name
 * @returns {Promise<void>}
 */
async function bundleForBrowser(name) {
  await build({
    input: `dist/scripts/explorer/${name}/main.js`,
    platform: "browser",
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    resolve: { alias: { "node:timers/promises": resolve("dist/scripts/explorer/worker/next-turn.js") } },
    plugins: [
      { name: "kernels", load: (file) => (basename(file) === "wasm-bytes.js" ? embeddedKernels() : null) },
    ],
    // Any other module of Node's would fail only when the page is opened.
    onLog: (level, log, usual) => usual(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    output: { file: `dist/bundle/explorer-${name}.js`, format: "iife", minify: true, codeSplitting: false },
  });
}

/**
 * V8 compiles a function at its first call, unless it is told otherwise. Bytecode serves only under the flags with
 * which it was saved, so those are put back first.
 * @param {string} file
 * @returns {Promise<void>}
 */
async function saveBytecode(file) {
  const { bytecodeFileOf, scriptOf } = await import(pathToFileURL(LOADER).href);
  setFlagsFromString("--no-lazy");
  const script = scriptOf(file);
  setFlagsFromString("--lazy");
  writeFileSync(bytecodeFileOf(file), script.createCachedData());
}

/**
 * Reads what tsc has written.
 * @returns {Promise<void>}
 */
export async function bundle() {
  rmSync("dist/bundle", { recursive: true, force: true });
  const modules = [];
  for (const [name, input] of Object.entries(BUNDLES)) {
    const { output } = await build({
      input,
      platform: "node",
      checks: { ineffectiveDynamicImport: false, pluginTimings: false, emptyImportMeta: false },
      external: staysOutside,
      plugins: [
        { name: "imports", renderChunk: (code) => code.replace(/(?<![\w$.])import\(/g, "importModule(") },
      ],
      output: {
        dir: "dist/bundle",
        format: "cjs",
        entryFileNames: `${name}-entry-[name].cjs`,
        chunkFileNames: `${name}-[name].cjs`,
      },
    });
    modules.push(...output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])));
    for (const { fileName } of output) await saveBytecode(join("dist/bundle", fileName));
    for (const entry of Object.keys(input)) {
      const start = `module.exports = require("./load.cjs").load("./${name}-entry-${entry}.cjs");`;
      writeFileSync(`dist/bundle/${entry}.cjs`, `#!/usr/bin/env node\n${start}\n`);
    }
  }
  await build({ input: LOADER, platform: "node", output: { file: "dist/bundle/load.cjs", format: "cjs" } });
  writeFileSync("dist/bundle/LICENSES.txt", licencesOf(modules));
  // The checker of certificates goes into datasets, where it has to be read and run without this package.
  await build({
    input: "dist/scripts/checker/main.js",
    platform: "node",
    output: { file: "dist/bundle/check.mjs", format: "esm" },
  });
  await bundleForBrowser("page");
  await bundleForBrowser("worker");
}
