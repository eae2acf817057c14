// Loads the files of the bundled command from bytecode that the build has stored beside them. Compiling them
// would take a fifth of a short command's time, and Node has no such cache of its own before 22.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

/** Code that comes from bytecode cannot use `import()`, so the build has it call this instead. */
export const IMPORT_NAME: string = "importOutside";
const PARAMETERS: string = `exports, require, module, __filename, __dirname, ${IMPORT_NAME}`;

export function bytecodeFile(file: string): string {
  return `${file}.bytecode`;
}

/** V8 passes over bytecode that another version made, or made under other flags, and compiles the source. */
export function compileChunk(file: string, cachedData?: Buffer): Script {
  const source = `(function (${PARAMETERS}) {${readFileSync(file, "utf8")}\n})`;
  return new Script(source, { filename: file, cachedData });
}

/** A `require` that loads the folder's own files itself, and leaves the rest to Node. */
export function chunkLoader(folder: string): (name: string) => unknown {
  const requireOutside = createRequire(join(folder, "/"));
  const loaded = new Map<string, { exports: unknown }>();
  const importOutside = (name: string): Promise<unknown> => import(name);

  function load(name: string): unknown {
    if (!name.startsWith("./")) return requireOutside(name);
    let chunk = loaded.get(name);
    if (chunk === undefined) {
      const file = join(folder, name);
      const cachedData = existsSync(bytecodeFile(file)) ? readFileSync(bytecodeFile(file)) : undefined;
      chunk = { exports: {} };
      loaded.set(name, chunk);
      const run = compileChunk(file, cachedData).runInThisContext();
      run(chunk.exports, load, chunk, file, folder, importOutside);
    }
    return chunk.exports;
  }
  return load;
}
