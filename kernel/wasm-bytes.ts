// The explorer's bundle has the kernels inside it, in place of this module: see tools/bundle.mjs.
import { readFileSync } from "node:fs";
import { builtFile } from "./built-file.js";

export function wasmBytes(name: string): BufferSource {
  return readFileSync(builtFile(`kernel/${name}.wasm`));
}
