// Joins the command's and the solver thread's many small modules into a few CommonJS files in dist/bundle.
// Loading them one by one, as ES modules, would be most of the time of a short command.
// The library, dist/index.js, stays as tsc wrote it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { build } from "rolldown";

/**
 * For each bundle, the files that it writes and the modules that they stand for.
 * @type {Record<string, Record<string, string>>}
 */
const BUNDLES = {
  launch: { nimber: "dist/cli/launch.js" },
  main: { main: "dist/cli/main.js" },
  // The fault tests reach a thread's own copy of the families through the second file.
  thread: { thread: "dist/worker/thread.js", families: "dist/games/families/registry.js" },
};

/** A command waits for these before it can start any work. */
const PACKAGES_TAKEN_IN = ["yargs", "yargs-parser", "bullmq", "ioredis", "zod"];
/** Those packages look for these, and do without. */
const OPTIONAL_PACKAGES = ["msgpackr-extract"];

/**
 * Code that finds its parts by file name, as in import(`./commands/${file}`), gets a table of them instead.
 * @param {string} code
 * @param {string} file
 * @returns {string}
 */
function withListedImports(code, file) {
  return code.replace(/import\((`(\.[\w./-]*\/)\$\{[\w.]+\}(?:\.js)?`)\)/g, (_, target, folder) => {
    const paths = readdirSync(join(dirname(file), folder))
      .filter((name) => name.endsWith(".js"))
      .map((name) => JSON.stringify(folder + name));
    const table = paths.map((path) => `${path}: () => import(${path})`).join(", ");
    return `({ ${table} }[${target}]?.() ?? Promise.reject(new Error("no module " + ${target})))`;
  });
}

/**
 * yargs lays out its help at every start, and string-width loads Unicode tables to measure it. Our help has
 * no wide characters and no colours.
 * @param {string} file
 * @returns {string | undefined}
 */
function plainStringWidth(file) {
  return /[\\/]string-width[\\/]index\.js$/.test(file) ? "export default (text) => text.length;" : undefined;
}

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
 * Readies the command's files for cli/chunks.ts.
 * @param {string[]} files
 * @returns {Promise<void>}
 */
async function storeBytecode(files) {
  /** @type {typeof import("../cli/chunks.js")} */
  const { bytecodeFile, compileChunk, IMPORT_NAME } = await import(pathToFileURL("dist/cli/chunks.js").href);
  for (const file of files) {
    const source = readFileSync(file, "utf8").replace(/^#!.*\n/, "");
    writeFileSync(file, source.replace(/(?<![\w.])import\(/g, `${IMPORT_NAME}(`));
    // Bytecode holds only the functions that have been compiled, and is stamped with the flags of when it is taken.
    setFlagsFromString("--no-lazy");
    const script = compileChunk(file);
    setFlagsFromString("--lazy");
    writeFileSync(bytecodeFile(file), script.createCachedData());
  }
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
      plugins: [{ name: "nimber", load: plainStringWidth, transform: withListedImports }],
      output: {
        dir: "dist/bundle",
        format: "cjs",
        entryFileNames: "[name].cjs",
        chunkFileNames: `${name}-[name].cjs`,
      },
    });
    if (name === "main") await storeBytecode(output.map((file) => join("dist/bundle", file.fileName)));
    modules.push(...output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])));
  }
  writeFileSync("dist/bundle/LICENSES.txt", licencesOf(modules));
}
