import { fileURLToPath } from "node:url";

/** A file in dist. This module runs from one folder inside it, or, in tests, from its source. */
export function builtFile(path: string): string {
  const dist = new URL(import.meta.url.endsWith(".ts") ? "../dist/" : "../", import.meta.url);
  return fileURLToPath(new URL(path, dist));
}
