// Compiles each kernel/assembly/NAME/index.ts to dist/kernel/NAME.wasm, then the TypeScript, and bundles it.
// A module's asconfig.json, where it has one, adds compiler options.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const SOURCES = "kernel/assembly";

// TypeScript's grammar, and so Biome, has no decorators on functions or constants.
// The kernels write them as a comment line, `// @inline`, which becomes the decorator here.
const COMMENTED_DECORATOR = /^([ \t]*)\/\/ (@(?:inline|lazy|external\(.*\)))[ \t]*$/gm;

/**
 * @param {string} file
 * @param {string} folder
 * @returns {string | null}
 */
function readSource(file, folder) {
  const path = resolve(folder, file);
  return existsSync(path) ? readFileSync(path, "utf8").replace(COMMENTED_DECORATOR, "$1$2") : null;
}

/**
 * @param {string} entry
 * @param {string} output
 * @param {string} config
 * @returns {Promise<void>}
 */
async function compileKernel(entry, output, config) {
  const { main } = await import("assemblyscript/asc");
  const { error } = await main(
    [
      ...[entry, "--outFile", output, "-O3", "--noAssert", "--runtime", "stub", "--enable", "simd"],
      ...(existsSync(config) ? ["--config", config] : []),
    ],
    { readFile: readSource, stdout: process.stderr, stderr: process.stderr },
  );
  if (error) {
    console.error(`${entry}: ${error.message}`);
    process.exit(1);
  }
}

/**
 * When a kernel last changed: its own folder, and whatever its files import from beside it.
 * @param {string} name
 * @param {Set<string>} seen
 * @returns {number}
 */
function lastChange(name, seen = new Set()) {
  const path = join(SOURCES, name);
  if (seen.has(name)) return 0;
  seen.add(name);
  const inside = existsSync(path) ? readdirSync(path, { recursive: true, encoding: "utf8" }) : undefined;
  const files = (inside?.map((file) => join(path, file)) ?? [`${path}.ts`]).filter(
    (file) => existsSync(file) && statSync(file).isFile(),
  );
  return Math.max(
    0,
    ...files.flatMap((file) => [
      statSync(file).mtimeMs,
      ...[...readFileSync(file, "utf8").matchAll(/from "(?:\.\.?\/)+([\w-]+)/g)].map(([, other]) =>
        lastChange(other, seen),
      ),
    ]),
  );
}

for (const name of existsSync(SOURCES) ? readdirSync(SOURCES) : []) {
  const entry = join(SOURCES, name, "index.ts");
  const output = `dist/kernel/${name}.wasm`;
  if (!existsSync(entry) || (existsSync(output) && statSync(output).mtimeMs > lastChange(name))) continue;
  await compileKernel(entry, output, join(SOURCES, name, "asconfig.json"));
}

const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: ["ignore", 2, 2] });
if (tsc.status !== 0) process.exit(1);
await bundle();
chmodSync("dist/bundle/nimber.cjs", 0o755);
