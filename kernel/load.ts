import { wasmBytes } from "./wasm-bytes.js";

const compiled: Map<string, WebAssembly.Module> = new Map();

function compile(name: string): WebAssembly.Module {
  let module = compiled.get(name);
  if (module === undefined) {
    module = new WebAssembly.Module(wasmBytes(name));
    compiled.set(name, module);
  }
  return module;
}

/** A fresh instance of kernel/assembly/NAME. A failed check inside it throws, so it never yields a value. */
export function instantiate<Exports>(name: string, env: WebAssembly.ModuleImports = {}): Exports {
  const abort = (_message: number, _file: number, line: number): never => {
    throw new Error(`the ${name} kernel failed a check on line ${line}`);
  };
  return new WebAssembly.Instance(compile(name), { env: { abort, ...env } }).exports as Exports;
}
