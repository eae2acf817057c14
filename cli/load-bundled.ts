// Loads the bundle's files with the bytecode that the build left beside them, since compiling is much of a short
// command's time.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

interface Module {
  exports: unknown;
}

const loaded: Map<string, Module> = new Map();
const requirePackage: (name: string) => unknown = createRequire(import.meta.url);

/** V8 checks only its own version number, which releases of Node with different patches share. */
export function bytecodeFileOf(file: string): string {
  return `${file}.${process.version}-${process.platform}-${process.arch}`;
}

/** A script that is made from bytecode cannot `import()`, so the bundle calls `importModule`. */
export function scriptOf(file: string): Script {
  const source = readFileSync(file, "utf8");
  const bytecode = bytecodeFileOf(file);
  return new Script(
    `(function (module, exports, require, importModule, __filename, __dirname) {${source}\n})`,
    {
      filename: file,
      cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
    },
  );
}

/** Stands for `require` inside the bundle, whose own files all lie in one folder. */
export function load(name: string): unknown {
  if (!name.startsWith("./")) return requirePackage(name);
  let module = loaded.get(name);
  if (module === undefined) {
    module = { exports: {} };
    loaded.set(name, module);
    const file = fileURLToPath(new URL(name, import.meta.url));
    try {
      const run = scriptOf(file).runInThisContext();
      run(module, module.exports, load, (url: string) => import(url), file, dirname(file));
    } catch (error) {
      loaded.delete(name);
      throw error;
    }
  }
  return module.exports;
}
