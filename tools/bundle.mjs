// Joins the command's and the solver thread's many small modules into a few CommonJS files in dist/bundle.
// Loading them one by one, as ES modules, would be most of the time of a short command.
// The library, dist/index.js, stays as tsc wrote it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, isAbsolute, join } from "node:path";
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
      output: {
        dir: "dist/bundle",
        format: "cjs",
        entryFileNames: "[name].cjs",
        chunkFileNames: `${name}-[name].cjs`,
      },
    });
    modules.push(...output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])));
  }
  writeFileSync("dist/bundle/LICENSES.txt", licencesOf(modules));
}
